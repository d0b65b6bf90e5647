#include "games/snake/ai/survive.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    MOST_TRIES = 200000,
    SPARE_ROOM = 3,
};

// A depth-first search.
struct winding {
    struct scout *scout;
    int spare;      // moves for which a cell must have been free, in case the snake grows
    bool thorough;  // whether it comes back to a cell by another way, which can take for ever
    unsigned first; // the direction that wins a tie
    int oldest;     // the place of the tail when the search began
};

// A step of the search, with what it takes to undo it.
struct frame {
    unsigned tried; // a bit for each direction out of the head
    struct scout_undo undo;
};

static bool is_track(const struct winding *winding, int cell) {
    return winding->scout->places[cell] >= winding->oldest;
}

static bool may_enter(const struct winding *winding, int cell) {
    const struct scout *scout = winding->scout;
    if (!scout_can_enter(scout, cell, 1))
        return false;
    if (is_track(winding, cell))
        return scout_can_enter(scout, cell, 1 - winding->spare);
    return winding->thorough || scout->visits[cell] != scout->visit;
}

static int count_exits(const struct scout *scout, int cell) {
    int exits = 0;
    for (enum direction out = UP; out <= LEFT; out++)
        exits += scout_can_enter(scout, scout->neighbours[cell][out], 2);
    return exits;
}

// The untried move onto the track, or else into the most enclosed cell, since hugging the edges
// wastes the least room.
static int next_move(const struct winding *winding, struct frame *frame) {
    const struct scout *scout = winding->scout;
    int best = NO_CELL;
    int fewest = DIRECTION_COUNT + 1;
    unsigned bit = 0;
    for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
        const unsigned side = (winding->first + turn) % DIRECTION_COUNT;
        const int cell = scout->neighbours[scout_head(scout)][side];
        if (frame->tried & 1U << side || !may_enter(winding, cell))
            continue;
        const int exits = is_track(winding, cell) ? -1 : count_exits(scout, cell);
        if (exits < fewest) {
            fewest = exits;
            best = cell;
            bit = 1U << side;
        }
    }
    frame->tried |= bit;
    return best;
}

// Returns whether the scout's `path` ends on a loop.
static bool wind(struct scout *scout, int spare, bool thorough, unsigned first) {
    const struct winding winding = {scout, spare, thorough, first, scout->tail};
    const int *trail = &scout->line[scout->head + 1];
    struct frame *frames = memory_resize(NULL, grid_area(scout->size) + 1, sizeof *frames);
    frames[0].tried = 0;
    int depth = 0;
    int copied = 0; // the steps that `path` has in common with the search
    bool looped = false;
    scout->path_length = 0;
    scout->visit++;
    for (int tries = 0; !looped && tries < MOST_TRIES; tries++) {
        const int cell = next_move(&winding, &frames[depth]);
        if (cell == NO_CELL) {
            if (depth == 0)
                break;
            scout_take_back(scout, frames[depth--].undo);
            copied = min_int(copied, depth);
            continue;
        }
        looped = is_track(&winding, cell);
        scout->visits[cell] = scout->visit;
        frames[++depth] = (struct frame){.undo = scout_move(scout, cell)};
        if (looped || depth > scout->path_length) {
            for (; copied < depth; copied++)
                scout->path[copied] = trail[copied];
            scout->path_length = depth;
        }
    }
    free(frames);
    return looped;
}

bool survive_is_likely(struct scout *scout, struct rng *rng) {
    return wind(scout, SPARE_ROOM, false, scout_any_direction(rng));
}

// The quick searches include whichever one survive_is_likely made before the snake came here.
void survive_search(struct scout *scout, const struct snake *snake, struct rng *rng) {
    const unsigned first = scout_any_direction(rng);
    for (int spare = SPARE_ROOM; spare >= 0; spare--)
        for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
            scout_reset(scout, snake);
            if (wind(scout, spare, false, first + turn))
                return;
        }
    scout_reset(scout, snake);
    wind(scout, 0, true, first);
}
