// The small neural network that judges positions and suggests moves, all in integers.
//
//     4 patterns of an empty point --look up, add, clip--> its features
//     features of every empty point --add--> pool --layer--> hidden --layer--> score
//     hidden --layer--> what to look for;  that . a point's features --> the point's policy
//
// A stone changes the features of some thirty points, so the pool is updated, not summed again.
#pragma once

#include "games/gomoku/brain/moves.h"
#include "games/gomoku/brain/weights.h"

enum {
    NETWORK_FEATURE_LIMIT = 3 * WEIGHT_ONE - 1, // so that one move's changes add up in 16 bits
    NETWORK_POOL_DIVISOR = 16,
    NETWORK_POOL_LIMIT = 256 * WEIGHT_ONE - 1,
    NETWORK_POLICY_DIVISOR = 4,
    NETWORK_POLICY_BIT = WEIGHT_ONE, // a move whose policy is higher by this is twice as likely
};

struct network {
    // What each pattern adds to a point's features: Black's half, then White's.
    _Alignas(64) int16_t rows[PATTERN_COUNT][NETWORK_WIDTH];
    // The weights of `nearby` by the distance in cells from the recent move, plus GOBAN_CELLS.
    int16_t nearby[NETWORK_RECENT][2 * GOBAN_CELLS];
    const union weights *weights;
    bool wide_vectors; // AVX2, where the processor has it; the results are the same without
};

// The network's state in one position.
struct thought {
    int32_t pool[NETWORK_WIDTH];
    int16_t hidden[NETWORK_HIDDEN];
};

// `weights` must outlive the network.
void network_init(struct network *network, const union weights *weights);

// Sums the pool of a position from nothing.
void network_start(const struct network *network, const struct position *position,
                   struct thought *thought);

// Derives the pool from the one before the position's latest move.
void network_advance(const struct network *network, const struct position *position,
                     const struct thought *before, struct thought *thought);

// The log-odds that the side to move wins, times WEIGHT_ONE. It also fills in `hidden`.
int network_score(const struct network *network, const struct position *position,
                  struct thought *thought);

// The policy of each move, after network_score().
void network_policy(const struct network *network, const struct position *position,
                    const struct thought *thought, const struct moves *moves, int *policy);

// Which weight of `nearby` is for a point `distance` cells on from a move; 0 if that is far.
static inline int network_nearby(int distance) {
    const int rows = (abs(distance) + GOBAN_STRIDE / 2) / GOBAN_STRIDE;
    const int columns = abs(abs(distance) - rows * GOBAN_STRIDE);
    const int larger = rows > columns ? rows : columns;
    return larger > 5 ? 0 : larger * (larger - 1) / 2 + rows + columns;
}
