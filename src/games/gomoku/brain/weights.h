// The network's weights, in fixed point. `make gomoku-train` writes weights.inc from self-play.
#pragma once

#include "games/gomoku/brain/pattern.h"

enum {
    WEIGHT_ONE = 256,
    WEIGHT_LIMIT = 8 * WEIGHT_ONE - 1,
    NETWORK_HALF = 32, // features of a point for one side
    NETWORK_WIDTH = 2 * NETWORK_HALF,
    NETWORK_HIDDEN = 32,
    NETWORK_RECENT = 2,  // moves that the policy knows of
    NETWORK_NEARBY = 21, // ways to lie within five points of one, up to symmetry
};

// The trainer holds the same layers as floats. A row of `views` is what a view adds to its own
// side's features, then to the other side's. Elsewhere the side to move comes first.
#define WEIGHT_LAYERS(type)                          \
    struct {                                         \
        type views[VIEW_COUNT][NETWORK_WIDTH];       \
        type hidden[NETWORK_HIDDEN][NETWORK_WIDTH];  \
        type hidden_bias[NETWORK_HIDDEN];            \
        type value[NETWORK_HIDDEN];                  \
        type policy[NETWORK_WIDTH][NETWORK_HIDDEN];  \
        type policy_bias[NETWORK_WIDTH];             \
        type nearby[NETWORK_RECENT][NETWORK_NEARBY]; \
        type value_bias;                             \
    }

enum {
    WEIGHT_COUNT = sizeof(WEIGHT_LAYERS(char)),
};

union weights {
    int16_t all[WEIGHT_COUNT];
    WEIGHT_LAYERS(int16_t);
};

extern const union weights weights_trained;
