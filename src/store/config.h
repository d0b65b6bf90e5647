// The settings in force: built-in defaults, the system's file, the player's file, then `--set`.
#pragma once

#include "engine/level.h"
#include "store/fault.h"

// It owns all that it points to.
struct config {
    struct settings program;    // see engine/preferences.h
    struct settings *games;     // in the order of games[]
    struct settings *overrides; // likewise; only what `--set` has given
    char *path;                 // the player's file, which need not exist
};

// Built-in defaults alone, with no file to keep changes in.
struct config config_defaults(void);

// `path` stands in for the player's file, unless it is NULL; /dev/null means that there is none.
// Free the config either way.
bool config_load(struct config *config, const char *path, struct fault *fault);
void config_free(struct config *config);

// Lays the text of one settings file over the config. Values keep their places in it.
bool config_parse(struct config *config, const char *file, const char *text, size_t length,
                  struct fault *fault);

// Every key of a settings file, in a new table that the caller frees: the version, the program's
// own keys, then a group for each game.
struct option *config_options(void);

// One `--set KEY=VALUE`. KEY is the program's ("theme", "keys.up"), one game's ("snake.speed"), or
// bare ("speed"): then it is for `game`, or where that is NULL for every game that can take it.
bool config_override(struct config *config, const struct game *game, const char *assignment,
                     struct problem *problem);

// Takes over a value, for the program, its keys or a game. The later choice wins: a key is taken
// from the command that had it, a width, height or size drops a map that contradicts it, and a map
// drops them.
void config_put(struct settings *settings, int option, struct value value);

// The same for a copy of whatever is given in a value, which may be a group.
void config_lay_over(struct settings settings, int option, const struct value *value);

// Patches one setting into the player's file as it now is, or out of it if the value is not given.
// `section` is "keys", a game's id or NULL.
bool config_save(const struct config *config, const char *section, const char *key,
                 const struct value *value, struct fault *fault);

// The game as the settings describe it, for play with no level.
struct level config_free_play(const struct config *config, const struct game *game);

// Gives a level the player's preferences where it has none of its own, then every `--set`. False
// if a width, height or size was set that the level's map contradicts.
bool config_apply(const struct config *config, struct level *level, struct problem *problem);
