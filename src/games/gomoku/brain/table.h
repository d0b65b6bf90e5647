// The transposition table: what earlier searches found out about positions, by their keys.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum bound {
    BOUND_UPPER = 1,
    BOUND_LOWER = 2,
    BOUND_EXACT = BOUND_UPPER | BOUND_LOWER,
};

struct entry {
    uint64_t key;
    int16_t score, depth;
    uint16_t move;
    uint8_t bound, age;
};

struct table {
    struct entry *entries;
    size_t mask;
    uint8_t age; // raised for each search, so that old entries give way
};

// Takes at most `bytes`, until table_release().
void table_init(struct table *table, size_t bytes);
void table_release(struct table *table);

// NULL if the position is not there. The entry is valid until the next store.
const struct entry *table_find(const struct table *table, uint64_t key);

// An entry with no move keeps the move that was stored for the same position.
void table_store(struct table *table, struct entry entry);

static inline void table_prefetch(const struct table *table, uint64_t key) {
    __builtin_prefetch(&table->entries[key & table->mask]);
}
