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

// The same for a document that is open already.
bool level_file_read(const struct document *document, struct level *level, struct problem *problem);

// A YAML level or a Micromouse maze. One without a name is named after its file.
bool level_file_load(const char *path, struct level *level, struct fault *fault);

// Gives a problem that has no place, being about a default, that of a rule which was written.
void level_file_blame(const struct level *level, struct problem *problem);

// The file's name without its folder or ending, as a new string.
char *level_file_stem(const char *path);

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
