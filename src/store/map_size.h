// A game's `width`, `height` and `size` say how large a board is where there is no map. Where there
// is one, it decides, and they may not disagree with it.
#pragma once

#include "engine/options.h"

// False if `settings` give a width, height or size that `map` does not have.
bool map_size_fits(const struct settings *settings, const struct map *map, struct problem *problem);

// The same for the map in `settings`, if there is one.
bool map_size_fits_own(const struct settings *settings, struct problem *problem);

// Whether the option is a width, height or size, and the settings hold a map, which decides it.
bool map_size_decides(const struct settings *settings, int option);

// Whether it is one of those and at odds with the map, as after generating or resizing one.
bool map_size_contradicts(const struct settings *settings, int option);
