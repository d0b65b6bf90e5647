// Allocation that cannot fail: every input has a size limit, so running out ends the program.
// The caller owns each result and releases it with free().
#pragma once

#include <stddef.h>

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *block, size_t count, size_t size) __attribute__((returns_nonnull));

// Makes room in a growing array for one element after the first `count`.
void *memory_grow(void *block, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));
