// The grid that generators carve: a byte for each room, with a ring of unusable rooms round it so
// that no step needs a bounds check. Each generator leaves a tree: one route between any two rooms.
#pragma once

#include "base/rng.h"
#include "games/maze/generate/generate.h"

enum room_bits {
    ROOM_OPEN_RIGHT = 1,
    ROOM_OPEN_DOWN = 2,
    ROOM_OUTSIDE = 4,

    // For the generator's own use.
    ROOM_CLAIMED = 8, // not to be entered again; so are the rooms outside
    ROOM_JOINED = 16, // part of the maze so far
    ROOM_HEADING_SHIFT = 6,
};

struct rooms {
    struct size size;
    int stride;
    int offsets[DIRECTION_COUNT];
    uint8_t *cells;
    struct carving *carving; // or NULL
};

static inline int rooms_index(const struct rooms *rooms, int x, int y) {
    return (y + 1) * rooms->stride + x + 1;
}

// Adds a wall's change to the carving, which must not be NULL.
void rooms_note(const struct rooms *rooms, int room, enum direction side, bool opened);

// Opens the wall on one side of a room, or closes it if it is open.
static inline void rooms_toggle(const struct rooms *rooms, int room, enum direction side) {
    const int beyond = room + rooms->offsets[side];
    const int owner = beyond < room ? beyond : room;
    const uint8_t bit = side % 2 == RIGHT % 2 ? ROOM_OPEN_RIGHT : ROOM_OPEN_DOWN;
    rooms->cells[owner] ^= bit;
    if (rooms->carving)
        rooms_note(rooms, room, side, rooms->cells[owner] & bit);
}

void carve_backtracker(struct rooms rooms, struct rng *rng);
void carve_prim(struct rooms rooms, struct rng *rng);
void carve_kruskal(struct rooms rooms, struct rng *rng);
void carve_wilson(struct rooms rooms, struct rng *rng);
void carve_eller(struct rooms rooms, struct rng *rng);
void carve_division(struct rooms rooms, struct rng *rng);
