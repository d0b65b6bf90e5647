// Changes values in a YAML text that a person wrote, and leaves everything else as it was typed:
// comments, order, spacing, spelling and line endings. Only UTF-16 does not last; it becomes UTF-8.
#pragma once

#include "engine/options.h"

// Makes a text that loads with the table of `wanted` give those values. A key is changed, added,
// or removed if it is no longer `given`; groups are patched member by member.
//
// Returns the new text, which the caller frees, or NULL and the problem. The new text is loaded
// again before it is returned, and is refused unless it gives what was asked for.
char *patch_settings(const char *text, size_t length, const struct settings *wanted,
                     struct problem *problem);
