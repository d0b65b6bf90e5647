// The levels that the AI shows off: on the demo's tour, and beside the menu.
#pragma once

#include "store/config.h"

// Stop by stop, the games come in turn: first as free play, then on their shipped levels.
struct level tour_level(const struct config *config, int stop, uint64_t seed);

// A small level, for beside the menu.
struct level tour_showcase(const struct game *game);
