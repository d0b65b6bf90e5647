// Reading levels. On success the caller owns the level, and the game's rules can start it.
#pragma once

#include "engine/level.h"
#include "store/yaml/document.h"

// `file` only names the text in a fault.
bool level_file_parse(const char *file, const char *text, size_t length, struct level *level,
                      struct fault *fault);

// The same for a level that may be unfinished: its keys and values are sound, but it is not tried.
bool level_file_parse_draft(const char *file, const char *text, size_t length, struct level *level,
                            struct fault *fault);

// A YAML level or a Micromouse maze. One without a name is named after its file.
bool level_file_load(const char *path, struct level *level, struct fault *fault);

// Gives a problem that has no place, being about a default, that of a rule which was written.
void level_file_blame(const struct level *level, struct problem *problem);

// The file's name without its folder or ending, as a new string.
char *level_file_stem(const char *path);

// False if `settings` give a width, height or size that `map` does not have.
bool level_file_fits_map(const struct settings *settings, const struct map *map,
                         struct problem *problem);

// The same for the map in `settings`, if there is one.
bool level_file_fits_own_map(const struct settings *settings, struct problem *problem);

// Whether the option is a width, height or size, and the settings hold a map, which decides it.
bool level_file_map_decides(const struct settings *settings, int option);

// Whether it is one of those and at odds with the map, as after generating or resizing one.
bool level_file_map_contradicts(const struct settings *settings, int option);

// The keys of every level, which come before those of its game.
enum level_key {
    LEVEL_VERSION,
    LEVEL_GAME,
    LEVEL_NAME,
    LEVEL_AUTHOR,
    LEVEL_DESCRIPTION,
    LEVEL_KEY_COUNT,
};

extern const struct option level_options[];

// The game that a mapping names, or NULL and the problem.
const struct game *level_file_game(const struct node *mapping, struct problem *problem);

// All the keys of a level of that game, in a new table that the caller frees.
struct option *level_file_options(const struct game *game);
