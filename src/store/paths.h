// Where the player's files are, by the XDG base directory rules.
#pragma once

enum path_kind {
    PATH_CONFIG_FILE,
    PATH_OWN_THEMES,
    PATH_OWN_LEVELS,
    PATH_STATE, // the folder that holds the rest
    PATH_SAVES,
    PATH_GUESTS, // a folder of saves for each guest of a kiosk
    PATH_REPLAYS,
    PATH_SCORES_FILE,
    PATH_SCORES_LOCK,
};

// A new string, never NULL. Nothing is made on disk.
char *paths_get(enum path_kind kind);
