// The GAME or FILE operand of `play`, `demo` and `solve`, with `--level` and `--set` applied.
#pragma once

#include "cli/arguments.h"
#include "store/config.h"

struct target {
    struct level level;
    const char *path; // where the operand is a file
    bool campaign;    // it is one of the levels in the menu
    uint64_t seed;
    bool seed_is_fixed;
};

// Returns the exit status. On success the caller frees the level; otherwise it has said why.
int target_load(struct target *target, const struct arguments *arguments, struct config *config);

// Says that the level cannot be started, and returns the exit status.
int target_refuse(const struct target *target, const struct problem *problem);

// Applies `--theme`, `--ascii` and each `--set`; a bare key is for `game` unless that is NULL.
int target_override(const struct arguments *arguments, struct config *config,
                    const struct game *game);

// Says that there is no such game, names those that there are, and returns the exit status.
int target_refuse_game(const char *name);
