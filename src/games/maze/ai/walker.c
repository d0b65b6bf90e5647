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

// Walks straight on until there is a wall at its right hand, or one ahead that it can turn to.
static bool find_wall(struct walker *walker) {
    if (!walker_may_step(walker, direction_right(walker->heading)))
        return true;
    if (walker_may_step(walker, walker->heading))
        return false;
    walker->heading = direction_left(walker->heading);
    return true;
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
