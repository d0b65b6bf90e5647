// Move ordering: the network's policy, corrected by what has been refuting moves in this search,
// gives each move a probability. Moves come out likeliest first, each with its surprise: the bits
// of that probability, times NETWORK_POLICY_BIT.
#pragma once

#include "games/gomoku/brain/network.h"
#include "games/gomoku/brain/tuning.h"

struct history {
    int16_t success[2][2][GOBAN_CELLS]; // by side, and whether it faced a three
    uint16_t counters[2][GOBAN_CELLS];  // by side, and the move before
    uint16_t killers[POSITION_MAX_PLY + 1];
};

struct order {
    int count, taken;
    int certainty;               // the policy that would be no surprise
    int ranks[GOBAN_MAX_POINTS]; // policy and cell in one number, so that the largest is next
};

struct candidate {
    int cell, surprise;
};

// `ranks` must hold the policy of each of `moves`.
void order_start(struct order *order, const struct moves *moves, const struct position *position,
                 const struct history *history, const struct tuning *tuning);

// Returns false when no move is left.
bool order_next(struct order *order, struct candidate *next);

// Learns that `best` caused a cut-off and that the other moves taken so far did not.
void order_reward(const struct order *order, int best, int plies, const struct position *position,
                  struct history *history, const struct tuning *tuning);

// Draws a move by its policy, flattened by `temperature` in percent.
int order_sample(const struct moves *moves, const int *policy, int temperature, struct rng *rng);

// The base 2 logarithm, times NETWORK_POLICY_BIT, straight between the powers of two.
static inline int order_log2(unsigned value) {
    const int whole = 31 - __builtin_clz(value);
    return (whole - 1) * NETWORK_POLICY_BIT + (int)((uint64_t)value * NETWORK_POLICY_BIT >> whole);
}
