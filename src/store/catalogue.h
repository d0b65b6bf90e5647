// The levels on offer for a game: the shipped ones in order, then the player's own.
#pragma once

#include "engine/level.h"
#include "store/fault.h"

struct catalogue_entry {
    char *id;            // for `--level`: "two-rooms"
    char *path;          // of a player's own file; NULL for a shipped level
    const char *text;    // of a shipped level
    struct level level;  // without a game if the file is broken
    struct fault *fault; // then this says why; else NULL
};

struct catalogue {
    struct catalogue_entry *entries;
    int count;
};

struct catalogue catalogue_load(const struct game *game, bool with_own);
void catalogue_free(struct catalogue *catalogue);

// By id or by name, in any letter case, or by a shipped level's number from 1.
// NULL if there is none.
const struct catalogue_entry *catalogue_find(const struct catalogue *catalogue, const char *name);
