// The lanes as the planner reads them: every move, with the cells and posts that it passes.
//
// A post is a point that lanes run round: the middle of a ring, or a corner between rings. The
// whole border counts as one corner, and so does each island of wall. Every cell lies between one
// post of each kind. At a junction, going round keeps the middle and comes to a new corner, and
// going across keeps the corner and comes to a new middle.
#pragma once

#include "base/numbers.h"
#include "games/snake/lanes.h"

// A cell has up to four roads out: first its lanes, by `enum way`, and then the wrong way down each
// lane that enters it.
enum { ROAD_COUNT = 2 * WAY_COUNT };

enum road_kind {
    ROAD_JUNCTION,
    ROAD_ONLY, // the only lane out of its cell
    ROAD_AGAINST,
    ROAD_KIND_COUNT,
};

enum { FLANK_COUNT = 3 };

// Cells and posts are numbered together, as `spots`. One more spot, never visited, is "nothing".
struct road {
    int to;   // NO_CELL if there is no such road
    int post; // the one that it comes to; going the wrong way, the cell that it leaves

    // The other neighbours of `to`. At a junction the first is the partner, on the opposite lane.
    // In place of a wall stands `to` itself, which is free whenever the road is taken.
    uint16_t flanks[FLANK_COUNT];
    uint8_t kind, walls; // `walls` counts the flanks that are not floor
};

_Static_assert(UINT16_MAX >= SNAKE_LARGEST_SIDE * SNAKE_LARGEST_SIDE - 1, "a flank holds any cell");

struct site {
    int posts[WAY_COUNT];
    struct point at;
};

// It owns its lanes and arrays.
struct roads {
    struct lanes lanes;
    bool wraps;
    int cell_count; // on the lanes
    int spot_count;
    struct site *sites;           // by cell
    struct road *out[ROAD_COUNT]; // by the cell that it leaves
    const int *from[ROAD_COUNT];  // by the cell that it enters: the cell that it leaves
};

// Takes over `lanes`.
void roads_build(struct roads *roads, struct lanes lanes, const struct path_grid *grid);
void roads_free(struct roads *roads);

// The road between two cells, or NULL.
const struct road *roads_between(const struct roads *roads, int from, int to);

// The steps between two cells on an empty board.
static inline int roads_distance(const struct roads *roads, int from, int to) {
    const struct point a = roads->sites[from].at;
    const struct point b = roads->sites[to].at;
    const int across = abs(a.x - b.x);
    return abs(a.y - b.y) +
           (roads->wraps ? min_int(across, roads->lanes.size.width - across) : across);
}
