// Finds themes by name: the player's own first, then the shipped ones.
#pragma once

#include "engine/theme.h"
#include "store/fault.h"

// A NULL name is the default. On failure `theme` is still usable: it is the default one.
bool themes_load(const char *name, struct theme *theme, struct fault *fault);

// Every name, each once. The list ends with NULL.
char **themes_list(void);
void themes_list_free(char **names);
