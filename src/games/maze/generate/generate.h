// Makes the map of a level that has none.
#pragma once

#include "games/maze/options.h"

// The order in which a maze was made, for showing it again.
struct carving {
    // For each tile, when it took its last form, or 0 if it always had it. The caller owns the
    // array, and zeroes it first.
    uint16_t *moments;
    int duration;
};

// The most tiles whose carving can be timed.
enum { CARVING_TILE_LIMIT = 1 << 15 };

// The walls and floor that the level's size, generator and loops call for. `carving` may be NULL.
struct map maze_carve(const struct level *level, struct rng *rng, struct carving *carving);

// Gives the level such a map, with a start, an exit and monsters, unless it has its own.
void maze_generate(struct level *level, struct rng *rng);
