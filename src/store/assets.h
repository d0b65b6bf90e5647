// The files under levels/ and config/themes/, compiled into the program.
#pragma once

#include <stddef.h>

struct asset {
    const char *path; // "levels/snake/01-garden.yaml"
    const char *text; // ends with a zero byte
    size_t length;
};

// Sorted by path, and ending with a NULL one. The Makefile generates it.
extern const struct asset assets[];
