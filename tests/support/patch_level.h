// Writes a level as the editor would, to test that any level can be.
#pragma once

#include "engine/level.h"

// patch_settings for a level of the same game. An empty text gives a new file.
char *patch_level(const char *text, size_t length, const struct level *level,
                  struct problem *problem);
