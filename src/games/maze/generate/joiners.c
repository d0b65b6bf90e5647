// The generators that merge separate groups of rooms until only one is left.
#include <string.h>

#include "base/memory.h"
#include "games/maze/generate/rooms.h"

// In a forest of groups, a root holds minus its group's size and any other room its parent.
static int root_of(int *parents, int room) {
    while (parents[room] >= 0) {
        const int parent = parents[room];
        if (parents[parent] < 0)
            return parent;
        room = parents[room] = parents[parent];
    }
    return room;
}

// False if they were in one group already.
static bool merge(int *parents, int first, int second) {
    first = root_of(parents, first);
    second = root_of(parents, second);
    if (first == second)
        return false;
    const int larger = parents[first] <= parents[second] ? first : second;
    const int smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
}

static void shuffle_in(int *walls, int count, int wall, struct rng *rng) {
    walls[count] = wall;
    const int other = rng_below(rng, count + 1);
    walls[count] = walls[other];
    walls[other] = wall;
}

// Takes the walls in random order, and opens each that parts two groups. Many short dead ends.
void carve_kruskal(struct rooms rooms, struct rng *rng) {
    enum { LOOK_AHEAD = 16 }; // the walls come in no order, so the cache needs warning
    const size_t cells = (size_t)rooms_index(&rooms, 0, rooms.size.height);
    int *parents = memset(memory_resize(NULL, cells, sizeof(int)), -1, cells * sizeof(int));

    // A wall is twice the room above it or to its left, plus one if it is below that room.
    int *walls = memory_zeroed(2 * grid_area(rooms.size) + LOOK_AHEAD, sizeof *walls);
    int count = 0;
    for (int y = 0; y < rooms.size.height; y++) {
        for (int x = 0; x < rooms.size.width; x++) {
            if (x + 1 < rooms.size.width)
                shuffle_in(walls, count++, 2 * rooms_index(&rooms, x, y), rng);
            if (y + 1 < rooms.size.height)
                shuffle_in(walls, count++, 2 * rooms_index(&rooms, x, y) + 1, rng);
        }
    }
    for (int i = 0; i < count; i++) {
        const int coming = walls[i + LOOK_AHEAD];
        __builtin_prefetch(&parents[coming / 2]);
        __builtin_prefetch(&parents[coming / 2 + coming % 2 * rooms.stride]);
        const int room = walls[i] / 2;
        const enum direction side = walls[i] % 2 ? DOWN : RIGHT;
        if (merge(parents, room, room + rooms.offsets[side]))
            rooms_toggle(&rooms, room, side);
    }
    free(walls);
    free(parents);
}

// The rooms of one row that are in the same group form a ring, from left to right. Groups cannot
// cross, so two neighbours are in one group exactly when one follows the other in its ring.
struct ring {
    int before, after;
};

static void splice(struct ring *rings, int x) {
    rings[rings[x].after].before = rings[x + 1].before;
    rings[rings[x + 1].before].after = rings[x].after;
    rings[x].after = x + 1;
    rings[x + 1].before = x;
}

static void detach(struct ring *rings, int x) {
    rings[rings[x].after].before = rings[x].before;
    rings[rings[x].before].after = rings[x].after;
    rings[x] = (struct ring){x, x};
}

// Works a row at a time: joins some neighbours, and lets every group down to the next row in at
// least one place. The last row joins whatever is left.
void carve_eller(struct rooms rooms, struct rng *rng) {
    const int width = rooms.size.width;
    struct ring *rings = memory_resize(NULL, (size_t)width, sizeof *rings);
    for (int x = 0; x < width; x++)
        rings[x] = (struct ring){x, x};
    for (int y = 0; y < rooms.size.height; y++) {
        const bool last = y + 1 == rooms.size.height;
        for (int x = 0; x + 1 < width; x++) {
            if (rings[x].after != x + 1 && (last || rng_percent(rng, 50))) {
                splice(rings, x);
                rooms_toggle(&rooms, rooms_index(&rooms, x, y), RIGHT);
            }
        }
        for (int x = 0; x < width && !last; x++) {
            if (rings[x].after != x && rng_percent(rng, 60))
                detach(rings, x);
            else
                rooms_toggle(&rooms, rooms_index(&rooms, x, y), DOWN);
        }
    }
    free(rings);
}
