// For a snake that is cut off from its tail: winds about until a way out opens.
#pragma once

#include "games/snake/ai/scout.h"

// Leaves in the scout's `path` a way onto the snake's own track, or else the longest that it found.
void survive_search(struct scout *scout, const struct snake *snake, struct rng *rng);
