// The list of games, in the order of the menu.
#pragma once

#include "engine/game.h"

// Ends with NULL.
extern const struct game *const games[];

int games_count(void);

// By id, in any letter case. NULL if there is none.
const struct game *games_find(const char *id);

int games_index(const struct game *game);
