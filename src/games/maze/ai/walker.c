#include "games/maze/ai/walker.h"

#include "base/numbers.h"

enum { ENTERED = 4 }; // a note of `dfs`, plus the direction in which it first came in

bool walker_dfs(struct walker *walker) {
    static const enum direction order[] = {DOWN, RIGHT, LEFT, UP};
    const struct size size = walker->map->size;
    uint8_t *here = &walker->notes[grid_index(size, walker->at)];
    *here |= ENTERED;
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (!walker_may_step(walker, order[i]))
            continue;
        uint8_t *next = &walker->notes[grid_index(size, point_step(walker->at, order[i]))];
        if (!*next) {
            *next = (uint8_t)(ENTERED | order[i]);
            walker->heading = order[i];
            return true;
        }
    }
    walker->heading = direction_reverse((enum direction)(*here - ENTERED));
    return !point_equal(walker->at, walker->start);
}

// Turns to put its right hand on a wall, if it can touch one. Of several it takes the one nearest
// the edge of the map, which is the least likely to be an island.
static bool find_wall(struct walker *walker) {
    const struct point at = walker->at;
    const struct size size = walker->map->size;
    const int to_edge[DIRECTION_COUNT] = {[UP] = at.y,
                                          [RIGHT] = size.width - 1 - at.x,
                                          [DOWN] = size.height - 1 - at.y,
                                          [LEFT] = at.x};
    int nearest = MAZE_TILE_LIMIT;
    for (enum direction side = UP; side <= LEFT; side++) {
        if (!walker_may_step(walker, side) && to_edge[side] < nearest) {
            nearest = to_edge[side];
            walker->heading = direction_left(side);
        }
    }
    return nearest < MAZE_TILE_LIMIT;
}

// Following a wall is a closed circuit, so to leave the first tile in the same direction again is
// to have gone all the way round.
bool walker_wall(struct walker *walker) {
    if (!walker->touching && !find_wall(walker))
        return true;
    enum direction heading = direction_right(walker->heading);
    for (int turns = 0; !walker_may_step(walker, heading); heading = direction_left(heading))
        if (++turns == DIRECTION_COUNT)
            return false;
    walker->heading = heading;
    if (walker->touching)
        return !point_equal(walker->at, walker->first_touch) || heading != walker->first_heading;
    walker->touching = true;
    walker->first_touch = walker->at;
    walker->first_heading = heading;
    return true;
}
