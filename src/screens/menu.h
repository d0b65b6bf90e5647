// The title screen, with an AI playing beside it.
#pragma once

#include "screens/app.h"

// `seed` is that of every game started from it, if `seed_is_fixed`.
struct screen *menu_screen(uint64_t seed, bool seed_is_fixed);
