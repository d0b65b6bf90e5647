// For a snake that is cut off from its tail, by its own body or by a door one cell wide: winds
// about until it meets its own track again, which makes a loop that it can stay on.
#pragma once

#include "games/snake/ai/scout.h"

// Whether the scout can get to a loop with room for a few more apples. It may miss a tight one.
// The scout must be reset afterwards.
bool survive_is_likely(struct scout *scout, struct rng *rng);

// Leaves in the scout's `path` a way onto a loop, or else the longest that it found.
void survive_search(struct scout *scout, const struct snake *snake, struct rng *rng);
