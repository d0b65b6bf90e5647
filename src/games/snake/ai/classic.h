// The textbook strategy, `bfs` and `dfs`: go for the apple if the head can still reach the tail
// afterwards, and otherwise follow the tail at a distance.
#pragma once

#include "games/snake/ai/scout.h"

void classic_steer(struct scout *scout, const struct snake *snake, enum scouting how,
                   struct plan *plan);
