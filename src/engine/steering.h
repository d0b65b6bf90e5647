// The turns that a player has asked of something that moves by itself. Quick turns wait for
// successive moves; a key for the way it already goes, or straight back, changes nothing.
#pragma once

#include "base/grid.h"

// Enough for a sidestep and a turn. More would be stale by the time they were played.
enum { STEERING_LIMIT = 3 };

// All zeros is empty. In each call, `heading` is the way it is going now.
struct steering {
    enum direction turns[STEERING_LIMIT];
    int count;
};

// The way it will go on the next move, and once every waiting turn is made.
enum direction steering_next(const struct steering *steering, enum direction heading);
enum direction steering_last(const struct steering *steering, enum direction heading);

void steering_ask(struct steering *steering, enum direction heading, enum direction wanted);

// The next move, which leaves the queue.
enum direction steering_take(struct steering *steering, enum direction heading);
