// Walkers explore a step at a time. They walk through monsters, and a locked door is a wall to
// them, so one that finds a key is replaced by a fresh one.
#pragma once

#include "games/maze/maze.h"

struct walker {
    // Both are set afresh for each use, as the state may be another copy.
    const struct map *map;
    const struct request *request;

    unsigned keys;
    struct point start, at;
    enum direction heading;

    uint8_t *notes; // the walker's own, for each tile

    // For `wall`: where it first had a hand on the wall.
    bool touching;
    struct point first_touch;
    enum direction first_heading;

    struct flood *flood;
};

static inline bool walker_may_step(const struct walker *walker, enum direction heading) {
    return maze_mark_admits(map_tile(walker->map, point_step(walker->at, heading)), walker->keys);
}

// Each sets the heading of the next step, which the caller takes. False if it has run out of ideas.
bool walker_dfs(struct walker *walker);
bool walker_wall(struct walker *walker);
bool walker_flood(struct walker *walker);

void flood_free(struct flood *flood);
