#include "games/snake/ai/survive.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    MOST_TRIES = 200000,
    LOOKAHEAD = 16, // beyond the snake's own length
};

// A step of the depth-first search, with what it takes to undo it.
struct frame {
    unsigned tried; // a bit for each direction out of the head
    int place, tail, apple, behind;
};

// The untried move into the most enclosed cell, since hugging the edges wastes the least room.
static int next_move(const struct scout *scout, struct frame *frame, unsigned first) {
    int best = NO_CELL;
    int fewest = DIRECTION_COUNT + 1;
    unsigned bit = 0;
    for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
        const unsigned side = (first + turn) % DIRECTION_COUNT;
        const int cell = scout->neighbours[scout_head(scout)][side];
        if (frame->tried & 1U << side || !scout_can_enter(scout, cell, 1))
            continue;
        int exits = 0;
        for (enum direction out = UP; out <= LEFT; out++)
            exits += scout_can_enter(scout, scout->neighbours[cell][out], 2);
        if (exits < fewest) {
            fewest = exits;
            best = cell;
            bit = 1U << side;
        }
    }
    frame->tried |= bit;
    return best;
}

static void take_back(struct scout *scout, const struct frame *frame) {
    scout->places[scout->line[scout->head--]] = frame->place;
    scout->tail = frame->tail;
    scout->apple = frame->apple;
    scout->behind = frame->behind;
}

void survive_search(struct scout *scout, const struct snake *snake, struct rng *rng) {
    scout_reset(scout, snake);
    const unsigned first = scout_any_direction(rng);
    const int enough = min_int(snake->length + LOOKAHEAD, snake->floor_count);
    struct frame *frames = memory_zeroed((size_t)enough + 1, sizeof *frames);
    int depth = 0;
    int copied = 0; // the steps that `path` has in common with the search
    bool out = false;
    scout->path_length = 0;
    for (int tries = 0; !out && tries < MOST_TRIES; tries++) {
        const int cell = next_move(scout, &frames[depth], first);
        if (cell == NO_CELL) {
            if (depth == 0)
                break;
            take_back(scout, &frames[depth--]);
            copied = min_int(copied, depth);
            continue;
        }
        const int place = scout->places[cell];
        frames[++depth] = (struct frame){0, place, scout->tail, scout->apple, scout->behind};
        scout_move(scout, cell);
        out = depth == enough || (place >= 0 && place < snake->length);
        if (out || depth > scout->path_length) {
            for (; copied < depth; copied++)
                scout->path[copied] = scout->line[snake->length + copied];
            scout->path_length = depth;
        }
    }
    free(frames);
}
