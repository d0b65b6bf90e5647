// The shortest walk through a whole maze, fetching keys as it needs them.
#pragma once

#include "games/maze/maze.h"

struct quest {
    struct point from;
    unsigned keys;   // held at the outset
    unsigned wanted; // the bit of a key to walk to, held or not; 0 for an exit
};

// Monsters are taken to stand aside, and to hand over their keys where they are now.
// Replaces the contents of `route`, unless that is NULL. False if there is no such walk.
bool route_find(const struct maze *maze, struct quest quest, struct actions *route);

// The keys that can be had on a tile, lying there or carried.
unsigned route_keys_at(const struct maze *maze, struct point tile);
