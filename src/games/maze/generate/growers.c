// The generators that grow one tree outwards from a room.
#include "base/memory.h"
#include "games/maze/generate/rooms.h"

// The sides of a room, as bits, beyond which the bits in `mask` have this value.
static inline unsigned sides_where(const struct rooms *rooms, int room, int mask, int value) {
    const uint8_t *cell = &rooms->cells[room];
    return (unsigned)((cell[-rooms->stride] & mask) == value) << UP |
           (unsigned)((cell[1] & mask) == value) << RIGHT |
           (unsigned)((cell[rooms->stride] & mask) == value) << DOWN |
           (unsigned)((cell[-1] & mask) == value) << LEFT;
}

// Twelve lots share out evenly among one to four sides, so the draw need not wait for the count.
enum { LOTS = 12 };

struct lottery {
    uint8_t winners[1 << DIRECTION_COUNT][LOTS];
};

static struct lottery lottery_create(void) {
    struct lottery lottery = {0};
    for (unsigned sides = 1; sides < 1 << DIRECTION_COUNT; sides++)
        for (unsigned lot = 0, side = 0; lot < LOTS; side = (side + 1) % DIRECTION_COUNT)
            if (sides >> side & 1)
                lottery.winners[sides][lot++] = (uint8_t)side;
    return lottery;
}

static inline enum direction pick(const struct lottery *lottery, unsigned sides, struct rng *rng) {
    return (enum direction)lottery->winners[sides][rng_below(rng, LOTS)];
}

static int random_room(const struct rooms *rooms, struct rng *rng) {
    const struct point at = grid_point(rooms->size, rng_below(rng, (int)grid_area(rooms->size)));
    return rooms_index(rooms, at.x, at.y);
}

// Tunnels at random until it is boxed in, then backs up. Each room remembers the way in, which
// takes the place of a stack. Long, winding corridors.
void carve_backtracker(struct rooms rooms, struct rng *rng) {
    const struct lottery lottery = lottery_create();
    int room = random_room(&rooms, rng);
    rooms.cells[room] = ROOM_JOINED;
    for (size_t left = grid_area(rooms.size) - 1; left > 0; left--) {
        unsigned sides;
        while (!(sides = sides_where(&rooms, room, UINT8_MAX, 0)))
            room -= rooms.offsets[rooms.cells[room] >> ROOM_HEADING_SHIFT];
        const enum direction side = pick(&lottery, sides, rng);
        const int next = room + rooms.offsets[side];
        rooms.cells[next] = (uint8_t)(ROOM_JOINED | side << ROOM_HEADING_SHIFT);
        rooms_toggle(&rooms, room, side);
        room = next;
    }
}

// Joins a random room of those that touch the maze. Short dead ends that fan out from the first.
void carve_prim(struct rooms rooms, struct rng *rng) {
    const struct lottery lottery = lottery_create();
    int *frontier = memory_resize(NULL, grid_area(rooms.size) + 1, sizeof *frontier);
    int count = 0;
    for (int room = random_room(&rooms, rng);;) {
        rooms.cells[room] |= ROOM_JOINED;
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            const int next = room + rooms.offsets[side];
            frontier[count] = next;
            count += rooms.cells[next] == 0;
            rooms.cells[next] |= ROOM_PENDING;
        }
        if (count == 0)
            break;
        const int chosen = rng_below(rng, count);
        room = frontier[chosen];
        frontier[chosen] = frontier[--count];
        const unsigned sides = sides_where(&rooms, room, ROOM_JOINED, ROOM_JOINED);
        rooms_toggle(&rooms, room, pick(&lottery, sides, rng));
    }
    free(frontier);
}

// Wanders until it meets the maze. Each room keeps only the way that it was last left, which
// erases the walk's loops.
static void wander(const struct rooms *rooms, int room, struct rng *rng) {
    uint8_t *cells = rooms->cells;
    while (!(cells[room] & ROOM_JOINED)) {
        uint64_t dice = rng_next(rng);
        for (int i = 0; i < 32 && !(cells[room] & ROOM_JOINED); i++, dice >>= 2) {
            const unsigned side = dice % DIRECTION_COUNT;
            const int next = room + rooms->offsets[side];
            cells[room] = (uint8_t)(side << ROOM_HEADING_SHIFT);
            if (cells[next] != ROOM_OUTSIDE)
                room = next;
        }
    }
}

// Adds loop-erased random walks. Every possible maze is equally likely.
void carve_wilson(struct rooms rooms, struct rng *rng) {
    rooms.cells[rooms_index(&rooms, rooms.size.width / 2, rooms.size.height / 2)] = ROOM_JOINED;
    for (int y = 0; y < rooms.size.height; y++) {
        for (int x = 0; x < rooms.size.width; x++) {
            int room = rooms_index(&rooms, x, y);
            wander(&rooms, room, rng);
            while (!(rooms.cells[room] & ROOM_JOINED)) {
                const enum direction side = rooms.cells[room] >> ROOM_HEADING_SHIFT;
                rooms.cells[room] |= ROOM_JOINED;
                rooms_toggle(&rooms, room, side);
                room += rooms.offsets[side];
            }
        }
    }
}
