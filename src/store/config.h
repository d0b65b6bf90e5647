// The settings in force: built-in defaults, the system's file, the player's file, then `--set`.
#pragma once

#include "engine/level.h"
#include "store/fault.h"

struct config {
    struct settings program; // see engine/preferences.h
    struct settings *games;  // in the order of games[]
};

// `path` stands in for the player's file, unless it is NULL.
bool config_load(struct config *config, const char *path, struct fault *fault);
void config_free(struct config *config);

// One `--set KEY=VALUE`. KEY is the program's ("theme", "keys.up"), one game's ("snake.speed"), or
// bare ("speed"): then it is for `game`, or where that is NULL for every game that can take it.
bool config_override(struct config *config, const struct game *game, const char *assignment,
                     struct problem *problem);

// The game as the settings describe it, for play with no level.
struct level config_free_play(const struct config *config, const struct game *game);

// Gives a level the player's preferences where it has none of its own, then every `--set`.
void config_apply(const struct config *config, struct level *level);
