// Lines of sight, for fog and for guards. Walls and doors block them.
#pragma once

#include "games/maze/maze.h"

// Whether `to` is within `range` of `from` with nothing in between. It is the same both ways.
bool sight_clear(const struct map *map, struct point from, struct point to, int range);

// Marks as seen the floor that the player has in sight, and the walls round it.
void sight_reveal(struct maze *maze);
