// How fast an AI or a replay runs, from slow motion to flat out.
#pragma once

#include <stdint.h>

#include "screens/app.h"

// Steps from a game's own pace, which is 0.
enum {
    PACE_SLOWEST = -3,
    PACE_BRISK = 2, // the fastest at which each move can be followed
    PACE_FLAT_OUT = 7,
};

// One step faster or slower, within what this player is allowed.
int pace_step(int pace, int step, const struct app *app);

// The time between moves; 0 when flat out.
int64_t pace_interval_us(int pace, int move_ms);

// How much the frames of a game that is watched at this pace matter.
enum urgency pace_urgency(int pace);

const char *pace_name(int pace);

// The player's keys for faster and slower: "+ -".
struct pace_keys {
    char text[16];
};
struct pace_keys pace_keys(const struct app *app);
