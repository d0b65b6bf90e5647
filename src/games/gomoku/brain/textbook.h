// Strength 1, the player from the textbooks: it scores points by the lines of five through them
// and never looks ahead.
#pragma once

#include "base/rng.h"
#include "games/gomoku/brain/goban.h"

// Returns false if the side to move has no legal point.
bool textbook_choose(const struct goban *goban, struct rng *rng, struct point *move);
