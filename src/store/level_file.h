// Reading levels. On success the caller owns the level, and the game's rules can start it.
#pragma once

#include "engine/level.h"
#include "store/fault.h"

// `file` only names the text in a fault.
bool level_file_parse(const char *file, const char *text, size_t length, struct level *level,
                      struct fault *fault);

// A YAML level or a Micromouse maze. One without a name is named after its file.
bool level_file_load(const char *path, struct level *level, struct fault *fault);
