// The gomoku board and its three rules. A goban is a plain value: copy it freely. Nothing here
// needs a table, so it costs nothing until it is used.
#pragma once

#include "base/grid.h"

#include <stdbool.h>
#include <stdint.h>

enum stone {
    STONE_BLACK,
    STONE_WHITE,
    STONE_NONE,
    STONE_EDGE, // beyond the board
};

enum goban_rule {
    GOBAN_FREESTYLE, // five or more in a row win
    GOBAN_STANDARD,  // exactly five win
    GOBAN_RENJU,     // Black needs exactly five and has forbidden points; White plays freestyle
};

// Why renju forbids a point to Black.
enum goban_foul {
    FOUL_NONE,
    FOUL_OVERLINE,
    FOUL_DOUBLE_FOUR,
    FOUL_DOUBLE_THREE,
};

// What a stone on an empty point would make, weakest first.
enum threat {
    THREAT_NONE,
    THREAT_THREE,        // one move from an open four
    THREAT_DOUBLE_THREE, // two of those
    THREAT_FOUR,         // one move from five
    THREAT_FOUR_THREE,   // a four and a three
    THREAT_OPEN_FOUR,    // two ways to make five: an open four or a double four
    THREAT_FIVE,
};

enum {
    GOBAN_MIN_SIZE = 5,
    GOBAN_MAX_SIZE = 25,
    GOBAN_MAX_POINTS = GOBAN_MAX_SIZE * GOBAN_MAX_SIZE,
    GOBAN_AXES = 4,
    // Points are stored as cells inside a margin of STONE_EDGE, so lines need no bounds checks.
    GOBAN_MARGIN = 5,
    GOBAN_STRIDE = 32,
    GOBAN_CELLS = (GOBAN_MAX_SIZE + 2 * GOBAN_MARGIN + 1) * GOBAN_STRIDE,
};

struct goban {
    int size;
    enum goban_rule rule;
    enum stone to_move;
    int stones;
    uint8_t cells[GOBAN_CELLS];
};

// An unbroken row of stones: `length` points from `start`, each `step` from the one before.
struct goban_row {
    struct point start, step;
    int length;
};

static inline enum stone stone_other(enum stone side) {
    return (enum stone)(side ^ 1U);
}

static inline int goban_cell(struct point at) {
    return (at.y + GOBAN_MARGIN) * GOBAN_STRIDE + at.x + GOBAN_MARGIN;
}

static inline struct point goban_point(int cell) {
    return (struct point){cell % GOBAN_STRIDE - GOBAN_MARGIN, cell / GOBAN_STRIDE - GOBAN_MARGIN};
}

// From one cell to the next: across, down, and along the two diagonals.
static inline int goban_step(int axis) {
    static const int steps[GOBAN_AXES] = {1, GOBAN_STRIDE, GOBAN_STRIDE + 1, GOBAN_STRIDE - 1};
    return steps[axis];
}

static inline bool goban_full(const struct goban *goban) {
    return goban->stones == goban->size * goban->size;
}

// Whether six or more in a row fail to win for `side`.
static inline bool goban_needs_exact_five(enum goban_rule rule, enum stone side) {
    return rule == GOBAN_STANDARD || (rule == GOBAN_RENJU && side == STONE_BLACK);
}

static inline bool goban_has_fouls(enum goban_rule rule, enum stone side) {
    return rule == GOBAN_RENJU && side == STONE_BLACK;
}

// An empty board with Black to move.
void goban_init(struct goban *goban, int size, enum goban_rule rule);

// STONE_EDGE for any point off the board.
enum stone goban_at(const struct goban *goban, struct point at);

// Sets a point on the board, or clears it with STONE_NONE. The turn does not change.
void goban_set(struct goban *goban, struct point at, enum stone stone);

// Places a stone of the side to move, unchecked, and passes the turn.
void goban_play(struct goban *goban, struct point at);

// Whether a stone of `side` on `at`, there already or not, is part of a winning row. If so, and
// `row` is not NULL, the row is stored there.
bool goban_wins(const struct goban *goban, struct point at, enum stone side, struct goban_row *row);

// Why `side` may not play on `at`. FOUL_NONE unless the point is empty and that is Black in renju.
enum goban_foul goban_foul(const struct goban *goban, struct point at, enum stone side);

// Whether the side to move may play on `at`: on the board, empty and not forbidden.
bool goban_legal(const struct goban *goban, struct point at);

// What `side` would make by playing on `at`. THREAT_NONE where it may not play.
enum threat goban_threat(const struct goban *goban, struct point at, enum stone side);
