// A closed loop that runs along the whole body and on through free floor to the tail. The snake can
// follow one for ever, and one with no gaps leads to every apple.
#pragma once

#include "games/snake/ai/scout.h"

// It owns `next`.
struct tour {
    int *next; // by cell; NO_CELL off the loop
    int size;  // 0 where there is no loop
};

// Closes the scout's body into a loop by the shortest way, then improves it. False if the head
// cannot reach the tail.
bool tour_close(struct tour *tour, struct scout *scout, struct rng *rng);

// Takes more floor into the part from head to tail, and the apple if it can.
void tour_improve(struct tour *tour, const struct scout *scout, struct rng *rng);

// Moves the scout one cell along the loop, which it may improve on the way, and returns that cell.
// While the loop is smaller than `wanted`, it is shaken about and kept off the apple.
int tour_step(struct tour *tour, struct scout *scout, int wanted, struct rng *rng);
