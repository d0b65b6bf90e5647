// The level of the day, which is the same for everyone.
#pragma once

#include "engine/level.h"

#define DAILY_ID "daily"

// The seed is the local date, as in 20270102.
struct level daily_level(const struct game *game, uint64_t *seed);

// Whether a game was started from the daily level of any day.
bool daily_is(const struct level *level, uint64_t seed);
