#include "games/gomoku/brain/textbook.h"

// What a line of five that the other side has not blocked is worth, by the stones on it. Twenty
// lines cross a point, and one with four stones outweighs all the rest.
static const int line_worth[5] = {0, 5, 50, 1000, 100000};

struct best_point {
    struct point at;
    int score, ties;
};

static int score_line(const struct goban *goban, int start, int step, enum stone side) {
    int stones = 0;
    for (int i = 0; i < 5; i++) {
        const enum stone stone = (enum stone)goban->cells[start + i * step];
        if (stone != side && stone != STONE_NONE)
            return 0;
        stones += stone == side;
    }
    const bool overline =
        goban->cells[start - step] == side || goban->cells[start + 5 * step] == side;
    return overline && goban_needs_exact_five(goban->rule, side) ? 0 : line_worth[stones];
}

static int score_point(const struct goban *goban, struct point at, enum stone side) {
    int score = 0;
    for (int axis = 0; axis < GOBAN_AXES; axis++) {
        const int step = goban_step(axis);
        for (int back = 0; back < 5; back++)
            score += score_line(goban, goban_cell(at) - back * step, step, side);
    }
    return score;
}

// The best point for `side` among those that the side to move may play.
static struct best_point find_best(const struct goban *goban, enum stone side, struct rng *rng) {
    const struct size grid = {goban->size, goban->size};
    struct best_point best = {.score = -1};
    for (int index = 0; index < goban->size * goban->size; index++) {
        const struct point at = grid_point(grid, index);
        if (!goban_legal(goban, at))
            continue;
        const int score = score_point(goban, at, side);
        if (score > best.score)
            best = (struct best_point){at, score, 1};
        else if (score == best.score && rng_below(rng, ++best.ties) == 0)
            best.at = at;
    }
    return best;
}

bool textbook_choose(const struct goban *goban, struct rng *rng, struct point *move) {
    const struct best_point own = find_best(goban, goban->to_move, rng);
    if (own.ties == 0)
        return false;
    const struct best_point other = find_best(goban, stone_other(goban->to_move), rng);
    const bool wins = goban_wins(goban, own.at, goban->to_move, NULL);
    *move = !wins && other.score > own.score ? other.at : own.at;
    return true;
}
