#include "games/gomoku/brain/line.h"

enum {
    FIVE_BITS = 0x1f,
    OPEN_ENDS = 0x21, // the two points around four in a row
};

static struct line with_stone(struct line line, unsigned point) {
    return (struct line){line.own | point, line.empty & ~point, line.exact};
}

static unsigned lowest_bit(unsigned bits) {
    return bits & (0U - bits);
}

// The empty points of each possible five through the centre that lacks exactly `missing` stones.
static unsigned gaps(struct line line, int missing) {
    unsigned points = 0;
    for (int start = LINE_CENTRE - 4; start <= LINE_CENTRE; start++) {
        const unsigned five = (unsigned)FIVE_BITS << start;
        const unsigned ends = (five << 1 | five >> 1) & ~five;
        if (((line.own | line.empty) & five) != five || (line.exact && (line.own & ends)))
            continue;
        if (__builtin_popcount(line.empty & five) == missing)
            points |= line.empty & five;
    }
    return points;
}

static int run_length(struct line line) {
    int length = 1;
    for (unsigned bit = 1U << (LINE_CENTRE + 1); line.own & bit; bit <<= 1)
        length++;
    for (unsigned bit = 1U << (LINE_CENTRE - 1); line.own & bit; bit >>= 1)
        length++;
    return length;
}

static bool is_open_four(unsigned five_points) {
    return five_points && five_points == lowest_bit(five_points) * OPEN_ENDS;
}

unsigned line_open_four_points(struct line line) {
    unsigned points = 0;
    for (unsigned rest = gaps(line, 2); rest; rest &= rest - 1)
        if (is_open_four(gaps(with_stone(line, lowest_bit(rest)), 1)))
            points |= lowest_bit(rest);
    return points;
}

static bool is_spare(struct line line) {
    if (gaps(line, 2))
        return true;
    for (unsigned rest = gaps(line, 3); rest; rest &= rest - 1)
        if (line_open_four_points(with_stone(line, lowest_bit(rest))))
            return true;
    return false;
}

enum shape line_shape(struct line line) {
    const int run = run_length(line);
    if (run >= 5)
        return run > 5 && line.exact ? SHAPE_OVERLINE : SHAPE_FIVE;
    const unsigned five_points = gaps(line, 1);
    if (is_open_four(five_points))
        return SHAPE_OPEN_FOUR;
    if (five_points)
        return five_points == lowest_bit(five_points) ? SHAPE_FOUR : SHAPE_DOUBLE_FOUR;
    if (line_open_four_points(line))
        return SHAPE_THREE;
    return is_spare(line) ? SHAPE_SPARE : SHAPE_NONE;
}
