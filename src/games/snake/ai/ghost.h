// An imagined snake, which can try moves and take them back.
//
// It keeps no body, only the time at which its head last passed each cell and post. The body is
// whatever was passed at or after the `tail`, which is a time too: it goes up by one with each move
// that eats nothing. So a move costs three stores, however long the snake.
#pragma once

#include <limits.h>

#include "games/snake/ai/roads.h"

enum { NEVER = INT_MIN / 4 };

// The times that a move overwrote.
struct footprint {
    int cell, posts[WAY_COUNT];
};

// It owns its arrays.
struct ghost {
    const struct roads *roads;
    int *passed;     // by spot
    int start;       // the time of path[0], where the real head is
    int steps, room; // the arrays grow to fit the longest path so far
    int *path;       // steps + 1 cells
    struct footprint *footprints;
};

void ghost_init(struct ghost *ghost, const struct roads *roads);
void ghost_free(struct ghost *ghost);

// The same ghost with room for more steps. By value, so that a caller's copy can stay in registers.
struct ghost ghost_grown(struct ghost ghost);

// Forgets everything, and stands on `cell` at time zero.
void ghost_place(struct ghost *ghost, int cell);

// Takes the path of another with the same start, redoing only the part that differs.
void ghost_follow(struct ghost *ghost, const struct ghost *leader);

// Makes its path real: where it stands becomes its start.
void ghost_settle(struct ghost *ghost);

static inline int ghost_head(const struct ghost *ghost) {
    return ghost->path[ghost->steps];
}

static inline void ghost_step(struct ghost *ghost, int cell) {
    if (ghost->steps == ghost->room)
        *ghost = ghost_grown(*ghost);
    const int middle = ghost->roads->sites[cell].posts[WAY_ROUND];
    const int corner = ghost->roads->sites[cell].posts[WAY_ACROSS];
    int *passed = ghost->passed;
    const int steps = ++ghost->steps;
    const int time = ghost->start + steps;
    ghost->path[steps] = cell;
    ghost->footprints[steps] = (struct footprint){passed[cell], {passed[middle], passed[corner]}};
    passed[cell] = passed[middle] = passed[corner] = time;
}

static inline void ghost_rewind(struct ghost *ghost, int steps) {
    int *passed = ghost->passed;
    for (int step = ghost->steps; step > steps; step--) {
        const int cell = ghost->path[step];
        const struct site site = ghost->roads->sites[cell];
        const struct footprint before = ghost->footprints[step];
        passed[cell] = before.cell;
        passed[site.posts[WAY_ROUND]] = before.posts[WAY_ROUND];
        passed[site.posts[WAY_ACROSS]] = before.posts[WAY_ACROSS];
    }
    ghost->steps = steps;
}

// The first step, counted from 1, on which a cell passed at `time` may be entered.
static inline int ghost_release(int time, int tail) {
    return time - tail + 2;
}
