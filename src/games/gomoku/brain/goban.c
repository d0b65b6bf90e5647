#include "games/gomoku/brain/goban.h"

#include "games/gomoku/brain/line.h"

#include <string.h>

// Stones that the test for a false three has imagined on the board, newest first.
struct trial {
    int cell;
    const struct trial *earlier;
};

void goban_init(struct goban *goban, int size, enum goban_rule rule) {
    *goban = (struct goban){.size = size, .rule = rule, .to_move = STONE_BLACK};
    memset(goban->cells, STONE_EDGE, sizeof goban->cells);
    for (int y = 0; y < size; y++)
        memset(&goban->cells[goban_cell((struct point){0, y})], STONE_NONE, (size_t)size);
}

enum stone goban_at(const struct goban *goban, struct point at) {
    if (!grid_contains((struct size){goban->size, goban->size}, at))
        return STONE_EDGE;
    return (enum stone)goban->cells[goban_cell(at)];
}

void goban_set(struct goban *goban, struct point at, enum stone stone) {
    goban->stones += (stone != STONE_NONE) - (goban_at(goban, at) != STONE_NONE);
    goban->cells[goban_cell(at)] = (uint8_t)stone;
}

void goban_play(struct goban *goban, struct point at) {
    goban_set(goban, at, goban->to_move);
    goban->to_move = stone_other(goban->to_move);
}

static int stones_beyond(const struct goban *goban, int cell, int step, enum stone side) {
    int count = 0;
    while (goban->cells[cell + (count + 1) * step] == side)
        count++;
    return count;
}

bool goban_wins(const struct goban *goban, struct point at, enum stone side,
                struct goban_row *row) {
    const int cell = goban_cell(at);
    for (int axis = 0; axis < GOBAN_AXES; axis++) {
        const int step = goban_step(axis);
        const int before = stones_beyond(goban, cell, -step, side);
        const int length = before + 1 + stones_beyond(goban, cell, step, side);
        if (length < 5 || (length > 5 && goban_needs_exact_five(goban->rule, side)))
            continue;
        if (row) {
            const struct point next = goban_point(cell + step);
            *row = (struct goban_row){
                goban_point(cell - before * step), {next.x - at.x, next.y - at.y}, length};
        }
        return true;
    }
    return false;
}

static int cell_on_line(int centre, int axis, int bit) {
    return centre + (bit - LINE_CENTRE) * goban_step(axis);
}

// The line through the newest trial stone.
static struct line read_line(const struct goban *goban, const struct trial *trial, int axis,
                             enum stone side) {
    struct line line = {.exact = goban_needs_exact_five(goban->rule, side)};
    for (int bit = 0; bit < LINE_LENGTH; bit++) {
        const int cell = cell_on_line(trial->cell, axis, bit);
        enum stone stone = (enum stone)goban->cells[cell];
        for (const struct trial *tried = trial; tried; tried = tried->earlier)
            if (tried->cell == cell)
                stone = side;
        line.own |= (unsigned)(stone == side) << bit;
        line.empty |= (unsigned)(stone == STONE_NONE) << bit;
    }
    return line;
}

static void count_shapes(const struct goban *goban, const struct trial *trial, enum stone side,
                         int shapes[SHAPE_COUNT]) {
    memset(shapes, 0, SHAPE_COUNT * sizeof *shapes);
    for (int axis = 0; axis < GOBAN_AXES; axis++)
        shapes[line_shape(read_line(goban, trial, axis, side))]++;
}

static int count_fours(const int shapes[SHAPE_COUNT]) {
    return shapes[SHAPE_FOUR] + shapes[SHAPE_OPEN_FOUR] + 2 * shapes[SHAPE_DOUBLE_FOUR];
}

static enum goban_foul judge(const struct goban *goban, const struct trial *trial);

// A three of Black's is false unless a legal move makes it an open four without making five.
static int count_true_threes(const struct goban *goban, const struct trial *trial) {
    int threes = 0;
    for (int axis = 0; axis < GOBAN_AXES; axis++) {
        const struct line line = read_line(goban, trial, axis, STONE_BLACK);
        if (line_shape(line) != SHAPE_THREE)
            continue;
        for (unsigned rest = line_open_four_points(line); rest; rest &= rest - 1) {
            const struct trial next = {cell_on_line(trial->cell, axis, __builtin_ctz(rest)), trial};
            int shapes[SHAPE_COUNT];
            count_shapes(goban, &next, STONE_BLACK, shapes);
            if (!shapes[SHAPE_FIVE] && judge(goban, &next) == FOUL_NONE) {
                threes++;
                break;
            }
        }
    }
    return threes;
}

static enum goban_foul judge(const struct goban *goban, const struct trial *trial) {
    int shapes[SHAPE_COUNT];
    count_shapes(goban, trial, STONE_BLACK, shapes);
    if (shapes[SHAPE_FIVE])
        return FOUL_NONE;
    if (shapes[SHAPE_OVERLINE])
        return FOUL_OVERLINE;
    if (count_fours(shapes) >= 2)
        return FOUL_DOUBLE_FOUR;
    if (shapes[SHAPE_THREE] >= 2 && count_true_threes(goban, trial) >= 2)
        return FOUL_DOUBLE_THREE;
    return FOUL_NONE;
}

enum goban_foul goban_foul(const struct goban *goban, struct point at, enum stone side) {
    if (!goban_has_fouls(goban->rule, side) || goban_at(goban, at) != STONE_NONE)
        return FOUL_NONE;
    return judge(goban, &(struct trial){goban_cell(at), NULL});
}

static bool may_play(const struct goban *goban, struct point at, enum stone side) {
    return goban_at(goban, at) == STONE_NONE && goban_foul(goban, at, side) == FOUL_NONE;
}

bool goban_legal(const struct goban *goban, struct point at) {
    return may_play(goban, at, goban->to_move);
}

enum threat goban_threat(const struct goban *goban, struct point at, enum stone side) {
    if (!may_play(goban, at, side))
        return THREAT_NONE;
    const struct trial trial = {goban_cell(at), NULL};
    int shapes[SHAPE_COUNT];
    count_shapes(goban, &trial, side, shapes);
    if (shapes[SHAPE_FIVE])
        return THREAT_FIVE;
    if (shapes[SHAPE_OPEN_FOUR] || count_fours(shapes) >= 2)
        return THREAT_OPEN_FOUR;
    const int threes =
        goban_has_fouls(goban->rule, side) ? count_true_threes(goban, &trial) : shapes[SHAPE_THREE];
    if (shapes[SHAPE_FOUR])
        return threes ? THREAT_FOUR_THREE : THREAT_FOUR;
    if (threes >= 2)
        return THREAT_DOUBLE_THREE;
    return threes ? THREAT_THREE : THREAT_NONE;
}
