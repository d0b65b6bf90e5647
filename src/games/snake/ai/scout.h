// An imagined snake that knows nothing of lanes, with the searches that the classic strategies and
// the roaming autopilot share.
#pragma once

#include "games/snake/rules.h"

// It owns its arrays.
struct scout {
    struct size size;
    bool solid_tail;
    int (*neighbours)[DIRECTION_COUNT]; // by cell; NO_CELL at a wall

    int *line;      // every cell that it has been on, in order
    int *places;    // by cell: its latest index in `line`, or -1
    int tail, head; // indices in `line`
    int apple, behind;

    int *path, path_length; // from the last search, without the head
    int *parents, *queue, *visits, visit;
};

void scout_init(struct scout *scout, const struct snake *snake);
void scout_free(struct scout *scout);

// Becomes the real snake again.
void scout_reset(struct scout *scout, const struct snake *snake);

// What a move overwrote.
struct scout_undo {
    int place, tail, apple, behind;
};

struct scout_undo scout_move(struct scout *scout, int cell);
void scout_take_back(struct scout *scout, struct scout_undo undo);
void scout_take_path(struct scout *scout);

// Whether the head could be on a cell `steps` moves from now, as far as the present body goes.
bool scout_can_enter(const struct scout *scout, int cell, int steps);

enum scouting {
    SCOUT_SHORTEST, // breadth first, round the body as it lies now
    SCOUT_TIMED,    // the same, but also through cells that the tail will have left
    SCOUT_DEEPEST,  // depth first
};

// Looks for a path to the apple or the tail. Directions are tried clockwise from `first`.
bool scout_find(struct scout *scout, int target, enum scouting how, enum direction first);

// Adds the moves of `path`, as far as the apple, to a plan for the real snake. With no path the
// snake is trapped, and goes straight on.
void scout_fill_plan(const struct scout *scout, const struct snake *snake, struct plan *plan,
                     const char *reason);

static inline enum direction scout_any_direction(struct rng *rng) {
    return (enum direction)rng_below(rng, DIRECTION_COUNT);
}

static inline int scout_head(const struct scout *scout) {
    return scout->line[scout->head];
}

static inline int scout_tail(const struct scout *scout) {
    return scout->line[scout->tail];
}

static inline int scout_length(const struct scout *scout) {
    return scout->head - scout->tail + 1;
}
