// The levels on offer for a game: the shipped ones in order, then the player's own.
#pragma once

#include <stdatomic.h>

#include "engine/level.h"
#include "store/files.h"

struct catalogue_entry {
    char *id;                // for `--level`: "two-rooms"
    char *path;              // of a player's own file; NULL for a shipped level
    struct file_stamp stamp; // of that file, as it was read
    const char *text;        // of a shipped level
    struct level level;      // without a game if the file is broken
    struct fault *fault;     // then this says why; else NULL
};

struct catalogue {
    struct catalogue_entry *entries;
    int count;
    size_t capacity;
};

struct catalogue catalogue_load(const struct game *game, bool with_own);
void catalogue_free(struct catalogue *catalogue);

// Whether the player may have levels of their own, which can take any time to load.
bool catalogue_has_own(void);

// Adds them. It stops early once `cancel` is set, unless that is NULL.
void catalogue_add_own(struct catalogue *catalogue, const struct game *game,
                       const atomic_bool *cancel);

// Reads a player's file again if it has changed since, and says whether it had.
bool catalogue_refresh(struct catalogue_entry *entry);

// By id or by name, in any letter case, or by a shipped level's number from 1.
// NULL if there is none.
const struct catalogue_entry *catalogue_find(const struct catalogue *catalogue, const char *name);
