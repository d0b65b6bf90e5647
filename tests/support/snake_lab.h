// Boards and positions for snake's tests and benchmarks.
#pragma once

#include "engine/session.h"
#include "games/snake/ai/pilot.h"
#include "games/snake/ai/scout.h"

struct snake_setup {
    struct size size;
    int length; // 1 if left out
    bool wraps, solid_tail;
    enum snake_strategy strategy;
};

// The caller frees each result.
struct level snake_lab_level(struct snake_setup setup);

// Gives a level a random, connected floor of aligned 2x2 blocks, with the start anywhere on it.
void snake_lab_add_blocks(struct level *level, struct rng *rng);

// A pilot in control of a snake that has not yet moved, or NULL if none can be at once.
struct pilot *snake_lab_pilot(const struct snake *snake, const struct budget *budget);

// Plays as a careful person might, with no thought for lanes and many a needless turn, until the
// snake has that length. False if it died or got stuck first.
bool snake_lab_tangle(struct session *session, int length, struct rng *rng);
