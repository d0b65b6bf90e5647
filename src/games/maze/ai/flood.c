// A Micromouse. It knows where the exits and keys are, but only those walls that it has stood next
// to, and takes the shortest way there on the hope that there are no others.
//
// Each tile has a water level: at least how far it is from a goal. Flooding the whole maze again at
// each new wall would take quadratic time, so the mouse floods outwards from itself, lowest water
// first (A*), and then raises the tiles that it covered to what it has learnt (Adaptive A*).
#include "base/memory.h"
#include "base/numbers.h"
#include "games/maze/ai/walker.h"

enum note {
    NOTE_HEADING = 3, // a mask: how the present flood came in
    NOTE_FLOODED = 4,
    NOTE_SEEN = 8,
    NOTE_WALL = 16,
};

// A contest maze is flooded all the way to a goal. In a much larger one what lies far off is
// guesswork, and costs ten times the walk, so a flood stops after a few unseen tiles.
enum { WHOLE_FLOOD_TILES = 1 << 14, IMAGINATION = 3 };

struct drop {
    struct point at;
    int distance; // from the mouse
    enum direction heading;
};

struct drops {
    struct drop *items;
    size_t count, capacity;
};

// A step adds 0, 1 or 2 to distance plus level, so three stacks used in turn keep the drops sorted.
enum { STACK_COUNT = 3 };

struct flood {
    int *levels;
    struct drops waiting[STACK_COUNT], covered;
    struct actions way; // last step first
};

static void push(struct drops *drops, struct drop drop) {
    if (drops->count == drops->capacity)
        drops->items = memory_grow(drops->items, drops->count, &drops->capacity, sizeof drop);
    drops->items[drops->count++] = drop;
}

// Lowers each tile of a row to one more than its neighbours in the row before and back along it.
static void sweep(int *row, const int *before, int width, int step) {
    for (int x = 0; before && x < width; x++)
        row[x] = min_int(row[x], before[x] + 1);
    int *tile = step > 0 ? row : row + width - 1;
    for (int x = 1, level = *tile; x < width; x++) {
        tile += step;
        *tile = level = min_int(*tile, level + 1);
    }
}

// With no walls known, a level is the distance across and down, which two sweeps find. False if it
// is cancelled.
static bool survey(const struct walker *walker, int *levels) {
    const struct size size = walker->map->size;
    const int far = (int)grid_area(size);
    for (int y = 0; y < size.height && !request_cancelled(walker->request); y++) {
        const int start = grid_index(size, (struct point){0, y});
        for (int i = start; i < start + size.width; i++) {
            const char mark = walker->map->tiles[i];
            levels[i] = mark == MARK_EXIT || maze_key_bit(mark) & ~walker->keys ? 0 : far;
        }
        sweep(levels + start, y ? levels + start - size.width : NULL, size.width, 1);
    }
    for (int y = size.height - 1; y >= 0 && !request_cancelled(walker->request); y--) {
        int *row = levels + grid_index(size, (struct point){0, y});
        sweep(row, y + 1 < size.height ? row + size.width : NULL, size.width, -1);
    }
    return !request_cancelled(walker->request);
}

void flood_free(struct flood *flood) {
    if (!flood)
        return;
    for (int i = 0; i < STACK_COUNT; i++)
        free(flood->waiting[i].items);
    free(flood->covered.items);
    actions_free(&flood->way);
    free(flood->levels);
    free(flood);
}

static uint8_t *note_at(const struct walker *walker, struct point tile) {
    return &walker->notes[grid_index(walker->map->size, tile)];
}

static int *level_at(const struct walker *walker, struct point tile) {
    return &walker->flood->levels[grid_index(walker->map->size, tile)];
}

// True if it sees a wall that it did not know of.
static bool look_around(struct walker *walker) {
    bool surprised = false;
    *note_at(walker, walker->at) |= NOTE_SEEN;
    for (enum direction side = UP; side <= LEFT; side++) {
        const struct point next = point_step(walker->at, side);
        if (!grid_contains(walker->map->size, next) || *note_at(walker, next) & NOTE_SEEN)
            continue;
        const bool wall = !walker_may_step(walker, side);
        *note_at(walker, next) |= wall ? NOTE_SEEN | NOTE_WALL : NOTE_SEEN;
        surprised |= wall;
    }
    return surprised;
}

// Straight on is offered last, so it is tried first: a mouse is slow on corners.
static void spill(struct walker *walker, struct drop from) {
    for (int turn = 1; turn <= DIRECTION_COUNT; turn++) {
        const enum direction heading = (from.heading + (unsigned)turn) % DIRECTION_COUNT;
        const struct drop drop = {point_step(from.at, heading), from.distance + 1, heading};
        if (!grid_contains(walker->map->size, drop.at) ||
            *note_at(walker, drop.at) & (NOTE_WALL | NOTE_FLOODED))
            continue;
        const int total = drop.distance + *level_at(walker, drop.at);
        push(&walker->flood->waiting[total % STACK_COUNT], drop);
    }
}

// False if the water runs out. Otherwise the last drop covered is a goal, or as far as it imagines.
static bool pour(struct walker *walker) {
    struct flood *flood = walker->flood;
    const int area = (int)grid_area(walker->map->size);
    int imagination = area <= WHOLE_FLOOD_TILES ? area : IMAGINATION;
    int stack = *level_at(walker, walker->at) % STACK_COUNT;
    push(&flood->waiting[stack], (struct drop){walker->at, 0, walker->heading});
    for (int dry = 0; dry < STACK_COUNT;) {
        struct drops *waiting = &flood->waiting[stack];
        if (waiting->count == 0) {
            stack = (stack + 1) % STACK_COUNT;
            dry++;
            continue;
        }
        dry = 0;
        const struct drop drop = waiting->items[--waiting->count];
        uint8_t *note = note_at(walker, drop.at);
        if (*note & NOTE_FLOODED)
            continue;
        *note |= (uint8_t)(NOTE_FLOODED | drop.heading);
        push(&flood->covered, drop);
        if (*level_at(walker, drop.at) == 0 || (!(*note & NOTE_SEEN) && --imagination == 0))
            return true;
        spill(walker, drop);
    }
    return false;
}

// A flood that stopped short makes for the best unseen tile that it met, which is the first. The
// last may lie behind some other opening, far back, and the mouse would shuttle between them.
static struct point destination(const struct walker *walker) {
    const struct drops *covered = &walker->flood->covered;
    const struct point last = covered->items[covered->count - 1].at;
    if (*level_at(walker, last) == 0)
        return last;
    for (size_t i = 0; i < covered->count; i++)
        if (!(*note_at(walker, covered->items[i].at) & NOTE_SEEN))
            return covered->items[i].at;
    return last;
}

static bool plan_way(struct walker *walker) {
    struct flood *flood = walker->flood;
    flood->way.count = flood->covered.count = 0;
    for (int i = 0; i < STACK_COUNT; i++)
        flood->waiting[i].count = 0;
    const bool found = pour(walker);

    const struct drop last = flood->covered.items[flood->covered.count - 1];
    const int total = last.distance + *level_at(walker, last.at);
    for (struct point at = destination(walker); found && !point_equal(at, walker->at);) {
        const enum direction heading = *note_at(walker, at) & NOTE_HEADING;
        actions_add(&flood->way, (int)heading);
        at = point_step(at, direction_reverse(heading));
    }
    for (size_t i = 0; i < flood->covered.count; i++) {
        const struct drop drop = flood->covered.items[i];
        *level_at(walker, drop.at) = total - drop.distance;
        *note_at(walker, drop.at) &= NOTE_SEEN;
    }
    return flood->way.count > 0;
}

bool walker_flood(struct walker *walker) {
    if (!walker->flood) {
        walker->flood = memory_zeroed(1, sizeof *walker->flood);
        walker->flood->levels = memory_resize(NULL, grid_area(walker->map->size), sizeof(int));
        if (!survey(walker, walker->flood->levels))
            return false;
    }
    struct actions *way = &walker->flood->way;
    if ((look_around(walker) || way->count == 0) && !plan_way(walker))
        return false;
    walker->heading = (enum direction)way->items[--way->count];
    return true;
}
