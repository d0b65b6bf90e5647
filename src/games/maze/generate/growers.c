// The generators that grow one tree outwards from a room.
#include "base/memory.h"
#include "games/maze/generate/rooms.h"

// The sides of a room, as bits, beyond which the room has this bit. It has no branch to mispredict.
static inline unsigned sides_with(const struct rooms *rooms, int room, unsigned bit) {
    const uint8_t *cell = &rooms->cells[room];
    return ((cell[-rooms->stride] & bit) << UP | (cell[1] & bit) << RIGHT |
            (cell[rooms->stride] & bit) << DOWN | (cell[-1] & bit) << LEFT) /
           bit;
}

// Twelve lots share out evenly among one to four sides, so the draw need not wait for the count.
enum { LOTS = 12, ALL_SIDES = (1 << DIRECTION_COUNT) - 1 };

struct lottery {
    uint8_t winners[LOTS][ALL_SIDES + 1];
};

static struct lottery lottery_create(void) {
    struct lottery lottery = {0};
    for (unsigned sides = 1; sides <= ALL_SIDES; sides++)
        for (unsigned lot = 0, side = 0; lot < LOTS; side = (side + 1) % DIRECTION_COUNT)
            if (sides >> side & 1)
                lottery.winners[lot++][sides] = (uint8_t)side;
    return lottery;
}

static int random_room(const struct rooms *rooms, struct rng *rng) {
    const struct point at = grid_point(rooms->size, rng_below(rng, (int)grid_area(rooms->size)));
    return rooms_index(rooms, at.x, at.y);
}

// Tunnels at random until it is boxed in, then goes back to the last room that left it a choice.
// Long, winding corridors.
void carve_backtracker(struct rooms rooms, struct rng *rng) {
    const struct lottery lottery = lottery_create();
    int *forks = memory_resize(NULL, grid_area(rooms.size), sizeof *forks);
    size_t count = 0;
    int room = random_room(&rooms, rng);
    rooms.cells[room] = ROOM_CLAIMED;
    for (size_t left = grid_area(rooms.size) - 1; left > 0; left--) {
        const uint8_t *winners = lottery.winners[rng_below(rng, LOTS)];
        unsigned sides;
        while (!(sides = ALL_SIDES - sides_with(&rooms, room, ROOM_CLAIMED)))
            room = forks[--count];
        forks[count] = room;
        count += (sides & (sides - 1)) != 0;
        const enum direction side = winners[sides];
        const int next = room + rooms.offsets[side];
        rooms.cells[next] = ROOM_CLAIMED;
        rooms_toggle(&rooms, room, side);
        room = next;
    }
    free(forks);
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
            rooms.cells[next] |= ROOM_CLAIMED;
        }
        if (count == 0)
            break;
        const int chosen = rng_below(rng, count);
        room = frontier[chosen];
        frontier[chosen] = frontier[--count];
        const unsigned sides = sides_with(&rooms, room, ROOM_JOINED);
        rooms_toggle(&rooms, room, lottery.winners[rng_below(rng, LOTS)][sides]);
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
            if (!(cells[next] & ROOM_OUTSIDE))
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
