// The program's own settings, as opposed to those of a game.
#pragma once

#include "engine/options.h"

enum preference {
    PREFER_THEME,
    PREFER_ASCII,
    PREFER_MOTION,
    PREFER_SOUND,
    PREFER_MOUSE,
    PREFER_NAME,
    PREFER_IDLE_LIMIT,
    PREFER_KEYS, // a group, with a member for each `enum input_kind` that can be bound
};

extern const struct option preference_options[];

// The character that a word under `keys` stands for ("w", "space", "tab"), or 0.
uint32_t preference_key_character(const char *word);
