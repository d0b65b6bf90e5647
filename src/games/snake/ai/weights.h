// The numbers that `make tune-snake` fits. All are in hundredths of a move.
#pragma once

enum {
    MOVE = 100,
    ONE = 256, // of a fraction
};

// Youth is the share of the body that is older than a cell: 1 at the head, and 0 at the tail.
enum weight {
    WEIGHT_STEP,    // the price of any move, before rewards
    WEIGHT_ONLY,    // reward for a move with no choice, along a wall
    WEIGHT_AGAINST, // price of going the wrong way
    WEIGHT_WALL,    // reward for each wall alongside
    WEIGHT_TURN,    // price of a bend, and reward for going straight

    WEIGHT_OPPOSITE,       // reward for any body on the opposite lane
    WEIGHT_OPPOSITE_YOUTH, // and for its youth
    WEIGHT_BESIDE_YOUTH,   // reward for the youth of other body alongside
    WEIGHT_MIDDLE_AGE,     // more for either, if it is halfway along the snake

    WEIGHT_STALE, // reward for a cell that the tail left long ago
    WEIGHT_EDGE,  // for one far from the middle of the board
    WEIGHT_NOOK,  // for young body and wall within two cells
    WEIGHT_BAY,   // the same within a sixth of the board

    WEIGHT_DEBT,        // price of eating with a knot, for each move owed
    WEIGHT_DEBT_SQUARE, // how that price rises with the debt

    WEIGHT_FORECAST,      // price of each move that the next apple is expected to take
    WEIGHT_FORECAST_DEBT, // how much of a move a debt of one counts as, in that forecast

    WEIGHT_GUIDE_LEAST, // the guide expects no move to cost less than this
    WEIGHT_GUIDE_EXTRA, // and each to cost this much more than it would now
    WEIGHT_GUIDE_WAIT,  // and this much for each move spent waiting
    WEIGHT_GUIDE_HASTE, // and this much for each step back to the head; more narrows its search
    WEIGHT_GUIDE_SLACK, // and the path to be longer than it knows, by this percent of a side

    WEIGHT_COUNT,
};

// Each weight is given for a board that is 0%, 20%, ... 100% full, with straight lines between.
enum { STAGE_COUNT = 6 };

struct weights {
    int values[WEIGHT_COUNT][STAGE_COUNT];
};

// Fitted on 10x10 and on 30x30 with the full budget, and on 30x30 with the quick one.
extern const struct weights weights_small, weights_large, weights_quick;
