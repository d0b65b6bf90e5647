// The one generator that builds walls: it splits an open hall in two, leaves a gap, and does the
// same to each half. Long straight walls and boxes within boxes.
#include "base/memory.h"
#include "games/maze/generate/rooms.h"

static void open_all(const struct rooms *rooms) {
    for (int y = 0; y < rooms->size.height; y++)
        for (int x = 0; x < rooms->size.width; x++)
            rooms->cells[rooms_index(rooms, x, y)] =
                (x + 1 < rooms->size.width ? ROOM_OPEN_RIGHT : 0) |
                (y + 1 < rooms->size.height ? ROOM_OPEN_DOWN : 0);
}

// Along one side of a line of rooms, which runs right or down from the first.
static void build_wall(const struct rooms *rooms, int first, int length, enum direction side,
                       struct rng *rng) {
    const int gap = rng_below(rng, length);
    const int step = rooms->offsets[side == RIGHT ? DOWN : RIGHT];
    for (int i = 0; i < length; i++)
        if (i != gap)
            rooms_toggle(rooms, first + i * step, side);
}

// Leaves the first half in `hall` and returns the second.
static struct rect split(const struct rooms *rooms, struct rect *hall, struct rng *rng) {
    struct rect rest = *hall;
    if (hall->width == hall->height ? rng_percent(rng, 50) : hall->width > hall->height) {
        hall->width = 1 + rng_below(rng, hall->width - 1);
        rest.x += hall->width;
        rest.width -= hall->width;
        build_wall(rooms, rooms_index(rooms, rest.x - 1, rest.y), rest.height, RIGHT, rng);
    } else {
        hall->height = 1 + rng_below(rng, hall->height - 1);
        rest.y += hall->height;
        rest.height -= hall->height;
        build_wall(rooms, rooms_index(rooms, rest.x, rest.y - 1), rest.width, DOWN, rng);
    }
    return rest;
}

void carve_division(struct rooms rooms, struct rng *rng) {
    // Each hall that waits has taken at least a row or a column from the one at hand.
    const int depth = rooms.size.width + rooms.size.height;
    struct rect *waiting = memory_resize(NULL, (size_t)depth, sizeof *waiting);
    int count = 0;
    open_all(&rooms);
    waiting[count++] = (struct rect){0, 0, rooms.size.width, rooms.size.height};
    while (count > 0) {
        struct rect hall = waiting[--count];
        while (hall.width > 1 && hall.height > 1)
            waiting[count++] = split(&rooms, &hall, rng);
    }
    free(waiting);
}
