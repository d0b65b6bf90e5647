// The numbers that `make tune-snake` fits. All are in hundredths of a move.
#pragma once

enum {
    MOVE = 100,
    ONE = 256, // of a fraction
};

// "Young" is the share of the body that is older than a cell, so 1 at the head and 0 at the tail.
// A reward for it is FLAT + SLOPE * young + BOW * 4 * young * (1 - young).
enum weight {
    WEIGHT_STEP,    // the price of any move, before rewards
    WEIGHT_ROUND,   // reward for going round, and price of going across
    WEIGHT_ONLY,    // reward for a move with no choice, along a wall
    WEIGHT_AGAINST, // price of going the wrong way
    WEIGHT_WALL,    // reward for each wall alongside
    WEIGHT_TURN,    // price of taking the same way twice running, which is a bend

    WEIGHT_ROUND_FLAT, // reward for going round beside body on the opposite lane
    WEIGHT_ROUND_SLOPE,
    WEIGHT_ROUND_BOW,
    WEIGHT_ACROSS_FLAT, // the same, going across
    WEIGHT_ACROSS_SLOPE,
    WEIGHT_ACROSS_BOW,
    WEIGHT_BESIDE_FLAT, // reward for any other body alongside
    WEIGHT_BESIDE_SLOPE,
    WEIGHT_BESIDE_BOW,

    WEIGHT_FRESH,    // price of entering a cell that the tail has only just left
    WEIGHT_STALE,    // reward for entering one that it left long ago
    WEIGHT_EDGE,     // reward for cells far from the middle of the board
    WEIGHT_OUTLYING, // reward for cells far from the middle of the free floor
    WEIGHT_NOOK,     // reward for young body and wall within two cells
    WEIGHT_BAY,      // the same within a sixth of the board
    WEIGHT_REMOTE,   // reward for cells that are a long way round from the apple

    WEIGHT_DEBT_FLAT, // price of eating with a knot
    WEIGHT_DEBT_SLOPE,
    WEIGHT_DEBT_SQUARE,

    WEIGHT_FORECAST,      // price of each move that the next apple is expected to take
    WEIGHT_FORECAST_DEBT, // how much of a move a debt of one counts as, in that forecast

    WEIGHT_GUIDE_LEAST, // the guide expects no move to cost less than this
    WEIGHT_GUIDE_EXTRA, // and each to cost this much more than it would now
    WEIGHT_GUIDE_WAIT,  // and this much for each move spent waiting
    WEIGHT_GUIDE_SLACK, // and the path to be longer than it knows, by this percent of a side
    WEIGHT_GUIDE_HASTE, // and this much for each step back to the head; more narrows its search

    WEIGHT_COUNT,
};

// Each weight is given for a board that is 0%, 20%, ... 100% full, with straight lines between.
enum { STAGE_COUNT = 6 };

struct weights {
    int values[WEIGHT_COUNT][STAGE_COUNT];
};

// Fitted on 10x10 and on 30x30 with the full budget, and on 30x30 with the quick one.
extern const struct weights weights_small, weights_large, weights_quick;
