// One game's levels, with a preview, the best result and the options of each.
#pragma once

#include "engine/game.h"
#include "screens/app.h"

// `seed` is that of every game started from it, if `seed_is_fixed`.
struct screen *picker_screen(const struct game *game, uint64_t seed, bool seed_is_fixed);
