// A search backwards from the apple, which tells the beam what the rest of the way should cost from
// each cell. It sees the body as it lies now and not the path still to be laid, so it may be wrong.
#pragma once

#include "games/snake/ai/buckets.h"
#include "games/snake/ai/budget.h"
#include "games/snake/ai/costs.h"

// The best way on from a cell. Steps are counted from the real head.
struct signpost {
    int cost, steps; // from here to the apple
    int ready;       // the apple cannot be reached this way before this step
    int due;         // nor eaten free of debt before this one
    int key;         // its place in the queue, or -1 once it has been taken
    int search;      // which search wrote it
};

// It owns its arrays.
struct guide {
    struct signpost *signposts; // by cell
    struct buckets queue;
    int search;
    int64_t work; // signposts written, over every search
};

// One trip to an apple.
struct trip {
    int apple; // the cell of the lanes that it counts as
    int tail, knot;
    int behind; // the cell that the head may not turn back into, or NO_CELL
    bool last;  // eating it wins, so no knot matters
};

void guide_init(struct guide *guide, const struct roads *roads);
void guide_free(struct guide *guide);

// `ghost` stands at the real head. `walker` has gone on from there by safety_walk.
void guide_survey(struct guide *guide, const struct costs *costs, const struct budget *budget,
                  const struct ghost *ghost, const struct ghost *walker, const struct trip *trip);

// NULL where the search did not come.
static inline const struct signpost *guide_at(const struct guide *guide, int cell) {
    return guide->signposts[cell].search == guide->search ? &guide->signposts[cell] : NULL;
}
