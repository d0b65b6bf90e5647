// A priority queue of cells, for small whole keys that never fall below the last one taken.
#pragma once

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "games/snake/rules.h"

struct bucket_entry {
    int cell, next;
};

// It owns its arrays. A key outside its range counts as the nearest one inside.
struct buckets {
    int *firsts; // by key: an index into `entries`, where 0 is none
    struct bucket_entry *entries;
    int count, room; // of entries
    int lowest, highest, key_limit;
};

static inline struct buckets buckets_new(int key_limit) {
    return (struct buckets){
        .firsts = memory_zeroed((size_t)key_limit + 1, sizeof(int)),
        .key_limit = key_limit,
    };
}

static inline void buckets_free(struct buckets *buckets) {
    free(buckets->firsts);
    free(buckets->entries);
}

static inline void buckets_clear(struct buckets *buckets) {
    memset(buckets->firsts, 0, ((size_t)buckets->highest + 1) * sizeof *buckets->firsts);
    buckets->lowest = buckets->highest = buckets->count = 0;
}

static inline void buckets_add(struct buckets *buckets, int key, int cell) {
    key = clamp_int(key, buckets->lowest, buckets->key_limit);
    buckets->highest = max_int(buckets->highest, key);
    if (++buckets->count >= buckets->room) {
        buckets->room = 2 * buckets->count;
        buckets->entries =
            memory_resize(buckets->entries, (size_t)buckets->room, sizeof *buckets->entries);
    }
    buckets->entries[buckets->count] = (struct bucket_entry){cell, buckets->firsts[key]};
    buckets->firsts[key] = buckets->count;
}

// NO_CELL if it is empty. Afterwards `lowest` is the cell's key.
static inline int buckets_take(struct buckets *buckets) {
    while (buckets->lowest <= buckets->highest && buckets->firsts[buckets->lowest] == 0)
        buckets->lowest++;
    if (buckets->lowest > buckets->highest)
        return NO_CELL;
    const struct bucket_entry entry = buckets->entries[buckets->firsts[buckets->lowest]];
    buckets->firsts[buckets->lowest] = entry.next;
    return entry.cell;
}
