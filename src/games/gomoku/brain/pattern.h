// A pattern numbers the four points on each side of an empty point along one axis. Each half is a
// number in base 3 (empty, black, white), offset by how many of its points are on the board, so a
// new stone changes a pattern by one addition. Where exactly five is needed, the fifth point on
// each side matters too; those two digits sit above PATTERN_MASK.
#pragma once

#include "games/gomoku/brain/goban.h"

enum {
    PATTERN_REACH = 4,
    PATTERN_HALVES = 1 + 3 + 9 + 27 + 81,
    PATTERN_COUNT = PATTERN_HALVES * PATTERN_HALVES,
    PATTERN_MASK = (1 << 14) - 1,
    PATTERN_FAR_CASES = 3 * 3,
    // A view is a pattern as one side sees it: cut off at the first obstacle, and the same when
    // mirrored.
    VIEW_HALVES = 1 + 2 + 4 + 8 + 16,
    VIEW_COUNT = VIEW_HALVES * (VIEW_HALVES + 1) / 2,
};

// A tally counts a side's shapes on the four axes of a point, in base 5. These are its digits.
enum {
    TALLY_SPARE = 1,
    TALLY_THREE = 5 * TALLY_SPARE,
    TALLY_FOUR = 5 * TALLY_THREE,
    TALLY_OPEN_FOUR = 5 * TALLY_FOUR,
    TALLY_FIVE = 5 * TALLY_OPEN_FOUR,
    TALLY_FOUL = 5 * TALLY_FIVE,
    TALLY_COUNT = 4 * TALLY_FOUL + 1,
};

// How forcing a stone on a point would be.
enum force {
    FORCE_NONE,
    FORCE_FOUL,
    FORCE_DOUBLE_THREE,
    FORCE_DOUBTFUL, // two threes for renju's Black: legal, and maybe a four, only if one is false
    FORCE_FOUR,
    FORCE_FOUR_SPARE, // a four that builds something on another axis
    FORCE_FOUR_THREE,
    FORCE_OPEN_FOUR,
    FORCE_FIVE,
    FORCE_COUNT,
};

struct pattern_tables {
    enum goban_rule rule;
    // Both sides' tallies for one axis: Black's in the low 16 bits, White's in the high.
    uint32_t tallies[PATTERN_FAR_CASES * (PATTERN_MASK + 1)];
    uint8_t forces[2][TALLY_COUNT];
};

void pattern_tables_build(struct pattern_tables *tables, enum goban_rule rule);

// The view of each pattern, for each side.
void pattern_list_views(uint16_t views[PATTERN_COUNT][2]);

// The pattern with no stones and this many points before and after it on the board.
static inline uint32_t pattern_empty(int before, int after) {
    static const uint32_t first[PATTERN_REACH + 1] = {0, 1, 4, 13, 40};
    return first[before < PATTERN_REACH ? before : PATTERN_REACH] * PATTERN_HALVES +
           first[after < PATTERN_REACH ? after : PATTERN_REACH];
}

// What a stone adds to the pattern of the point that it lies `offset` steps after (-5 to 5).
static inline uint32_t pattern_stone(enum stone side, int offset) {
    enum {
        BEFORE = PATTERN_HALVES,
        FAR = PATTERN_MASK + 1,
    };
    static const uint32_t digits[] = {3 * FAR, 27 * BEFORE, 9 * BEFORE, 3 * BEFORE, BEFORE, 0,
                                      1,       3,           9,          27,         FAR};
    return digits[offset + PATTERN_REACH + 1] << side;
}

static inline unsigned tally_of(uint32_t both, enum stone side) {
    return both >> (16 * side) & UINT16_MAX;
}

static inline unsigned tally_digit(unsigned tally, unsigned digit) {
    return tally / digit % 5;
}
