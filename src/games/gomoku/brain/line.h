// One line through a point, as one side sees it, and the shape that a stone on that point makes.
// The rules and the search's tables both get their shapes here.
//
//     bit      0 1 2 3 4 5 6 7 8 9 10
//     board    O . . X X * . X . . O     * is the point itself, always counted as own
//     own      0 0 0 1 1 1 0 1 0 0 0
//     empty    0 1 1 0 0 0 1 0 1 1 0
#pragma once

#include <stdbool.h>

enum {
    LINE_CENTRE = 5,
    LINE_LENGTH = 2 * LINE_CENTRE + 1,
};

struct line {
    unsigned own, empty;
    bool exact; // six in a row is not five
};

enum shape {
    SHAPE_NONE,
    SHAPE_SPARE,       // one move from a three or a four
    SHAPE_THREE,       // one move from an open four
    SHAPE_FOUR,        // one move from five
    SHAPE_OPEN_FOUR,   // four in a row that either end makes five
    SHAPE_DOUBLE_FOUR, // two different fours, as in X.X*X.X
    SHAPE_FIVE,
    SHAPE_OVERLINE,
    SHAPE_COUNT,
};

// The empty points, as bits, on which one more stone makes an open four through the centre.
unsigned line_open_four_points(struct line line);

enum shape line_shape(struct line line);
