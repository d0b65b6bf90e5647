// A level: a game, and a value for each of that game's options. It owns all that it points to,
// except the game.
#pragma once

#include "engine/options.h"

struct game;

struct level {
    const struct game *game;
    char *name, *author, *description; // each may be NULL
    struct settings settings;
};

struct level level_defaults(const struct game *game);
struct level level_copy(const struct level *level);
void level_free(struct level *level);

// Its name, or what a level without one is called.
const char *level_title(const struct level *level);

// Whether it can be started, and also whether it can be won, as far as the rules can tell.
bool level_check(const struct level *level, struct problem *problem);

static inline const struct value *level_value(const struct level *level, int option) {
    return &level->settings.values[option];
}

static inline int level_number(const struct level *level, int option) {
    return settings_number(&level->settings, option);
}
