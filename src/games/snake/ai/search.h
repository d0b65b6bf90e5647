// A beam search for the cheapest safe path to the apple. Many ghosts set out together, one step at
// a time; where one has a choice it splits in two, and only the most promising are kept.
#pragma once

#include "games/snake/ai/forecast.h"
#include "games/snake/ai/guide.h"
#include "games/snake/ai/safety.h"

struct runner;

// It owns everything but the costs and the budget.
struct search {
    const struct costs *costs;
    const struct budget *budget;

    // Between searches every ghost is the real snake. The first is also the caller's to move.
    struct ghost *ghosts;
    int ghost_count;
    struct ghost *walker; // one of them, kept for safe walks
    struct ghost *best;   // another, on the best path so far

    struct guide guide;
    struct forecast forecast;
    struct escape escape; // for trying out the end of a path

    struct runner *runners, *candidates;

    // By cell and class: the candidate there, if it still is. Two would be too alike to keep both.
    uint16_t (*claims)[2];
    int bands_per_cost; // in 65536ths
    int round;          // of the beam, counted over every search
    struct ghost **idle;
    int idle_count;
};

void search_init(struct search *search, const struct costs *costs, const struct budget *budget);
void search_free(struct search *search);

// Returns a ghost that has eaten the apple and has no knot or an escape, and sets `knot`.
// Returns NULL if it found no such path.
struct ghost *search_run(struct search *search, const struct trip *trip, int *knot);

// Makes one ghost's path real for them all.
void search_commit(struct search *search, const struct ghost *chosen);

// Makes every ghost a copy of the first, which has taken no steps.
void search_copy_first(struct search *search);
