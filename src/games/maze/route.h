// The shortest walk through a whole maze, fetching keys as it needs them. Monsters are taken to
// stand aside, and to hand over their keys where they are now.
#pragma once

#include "games/maze/maze.h"

// Replaces `route` with the steps to an exit, starting with these keys; none if there is no way,
// or if the request, which may be NULL, is cancelled.
void route_find(const struct maze *maze, struct point from, unsigned keys,
                const struct request *request, struct actions *route);

// The keys that can be walked to from the start with only the doors of `keys` open.
unsigned route_keys_in_reach(const struct maze *maze, unsigned keys);

// The keys that can be had on a tile, lying there or carried.
unsigned route_keys_at(const struct maze *maze, struct point tile);
