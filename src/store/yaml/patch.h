// Changes values in a YAML text that a person wrote, and leaves everything else as it was typed:
// comments, order, spacing, spelling and line endings. Only UTF-16 does not last; it becomes UTF-8.
//
// Each function returns the new text, which the caller frees, or NULL and the problem. The new
// text is loaded again before it is returned, and is refused unless it gives what was asked for.
#pragma once

#include "engine/level.h"

// Makes a text that loads with the table of `wanted` give those values. A key is changed, added,
// or removed if it is no longer `given`; groups are patched member by member.
char *patch_settings(const char *text, size_t length, const struct settings *wanted,
                     struct problem *problem);

// The same for a level of the same game, which need not be able to start. An empty text gives a
// new file.
char *patch_level(const char *text, size_t length, const struct level *level,
                  struct problem *problem);
