// The main search: principal-variation alpha-beta, deepened step by step from the root (root.c).
// How deep it follows a move depends on how likely the move is, so forcing lines run far ahead.
#pragma once

#include "games/gomoku/brain/budget.h"
#include "games/gomoku/brain/order.h"
#include "games/gomoku/brain/table.h"

enum {
    SEARCH_PLY = 100,    // units of depth
    SCORE_LIKELY = 4000, // the most that a position scores without a proof
    SCORE_FIVE = 30000,  // less one for each ply from the root to the five
    SCORE_WON = SCORE_FIVE - 1000,
};

struct search_line {
    int length;
    uint16_t cells[BRAIN_MAX_LINE];
};

struct search {
    struct network network;
    struct pattern_tables patterns;
    struct position position;
    struct table table;
    struct tuning tuning;
    struct history history;
    struct budget budget;
    struct moves root_moves;
    int root_score; // of lines[0]
    int noise;      // the most by which a position is misjudged
    uint64_t noise_seed;
    struct thought thoughts[POSITION_MAX_PLY + 1];
    struct search_line lines[POSITION_MAX_PLY + 1]; // the best play from each ply
};

// The score of a five that is `plies` away; negative plies are the other side's five.
static inline int search_five_score(const struct position *position, int plies) {
    return (plies > 0 ? SCORE_FIVE - position->ply : position->ply - SCORE_FIVE) - plies;
}

// Searches the root's moves. Each one that beats `alpha` is left in `lines[0]` and `root_score`,
// even if the budget then runs out; the result means nothing in that case.
int search_root(struct search *search, int alpha, int beta, int depth);
