// Walking distances from one tile to those near it. It is how monsters find their way, and it
// costs the same in the largest maze as in a small one.
#pragma once

#include "engine/map.h"

enum {
    SCENT_RADIUS = 32, // it spreads no further than this across or down
    SCENT_SIDE = 2 * SCENT_RADIUS + 1,
    SCENT_AREA = SCENT_SIDE * SCENT_SIDE,
    SCENT_UNLIMITED = SCENT_AREA,
    SCENT_NONE = -1,
};

struct scent {
    struct point source;
    int16_t distances[SCENT_AREA];
};

// Spreads as monsters walk, for at most `limit` steps, until `nose` and the tiles next to it are
// covered. False if it does not reach `nose`.
bool scent_track(struct scent *scent, const struct map *map, struct point source, struct point nose,
                 int limit);

// Spreads everywhere that a player with these keys can walk without leaving the maze.
void scent_spread(struct scent *scent, const struct map *map, struct point source, unsigned keys);

// A number below SCENT_AREA for each tile in range, else SCENT_NONE.
int scent_slot(const struct scent *scent, struct point tile);

// The steps to the source, or SCENT_NONE.
int scent_distance(const struct scent *scent, struct point tile);

// The way towards the source, from another tile that the scent has reached.
enum direction scent_inward(const struct scent *scent, struct point tile);
