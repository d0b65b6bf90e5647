#include "games/gomoku/brain/pattern.h"

#include "base/numbers.h"
#include "games/gomoku/brain/line.h"

#include <string.h>

// Half a view is written in binary, nearest point last: a 1 for the obstacle, then a 1 for each
// own stone and a 0 for each empty point. Less one, that counts from 0 to VIEW_HALVES - 1.
static void list_half_views(enum stone side, int views[PATTERN_HALVES]) {
    int half = 0;
    for (int room = 0, cases = 1; room <= PATTERN_REACH; room++, cases *= 3) {
        for (int stones = 0; stones < cases; stones++) {
            int open = 0;
            int own = 0;
            for (int rest = stones; open < room && rest % 3 != 2 - (int)side; rest /= 3)
                own |= (rest % 3 != 0) << open++;
            views[half++] = (1 << open | own) - 1;
        }
    }
}

void pattern_list_views(uint16_t views[PATTERN_COUNT][2]) {
    for (enum stone side = STONE_BLACK; side <= STONE_WHITE; side++) {
        int halves[PATTERN_HALVES];
        list_half_views(side, halves);
        for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            const int before = halves[pattern / PATTERN_HALVES];
            const int after = halves[pattern % PATTERN_HALVES];
            const int larger = max_int(before, after);
            views[pattern][side] = (uint16_t)(larger * (larger + 1) / 2 + min_int(before, after));
        }
    }
}

static void add_half(struct line *line, int half_view, int direction, bool far_stone) {
    int bit = LINE_CENTRE + direction;
    for (int rest = half_view + 1; rest > 1; rest /= 2, bit += direction)
        *(rest % 2 ? &line->own : &line->empty) |= 1U << bit;
    if (far_stone)
        line->own |= 1U << (LINE_CENTRE + direction * LINE_CENTRE);
}

static uint32_t shape_digit(enum shape shape, bool fouls) {
    static const uint32_t digits[SHAPE_COUNT] = {
        [SHAPE_SPARE] = TALLY_SPARE,
        [SHAPE_THREE] = TALLY_THREE,
        [SHAPE_FOUR] = TALLY_FOUR,
        [SHAPE_OPEN_FOUR] = TALLY_OPEN_FOUR,
        [SHAPE_DOUBLE_FOUR] = TALLY_OPEN_FOUR,
        [SHAPE_FIVE] = TALLY_FIVE,
    };
    const bool foul = fouls && (shape == SHAPE_DOUBLE_FOUR || shape == SHAPE_OVERLINE);
    return foul ? TALLY_FOUL : digits[shape];
}

// Adds one side's tallies to the patterns that have the given pair of fifth points.
static void add_tallies(uint32_t *tallies, enum goban_rule rule, enum stone side, int far_case) {
    uint32_t by_view[VIEW_HALVES][VIEW_HALVES];
    for (int before = 0; before < VIEW_HALVES; before++) {
        for (int after = 0; after < VIEW_HALVES; after++) {
            struct line line = {1U << LINE_CENTRE, 0, goban_needs_exact_five(rule, side)};
            add_half(&line, before, -1, far_case / 3 == 1 + (int)side);
            add_half(&line, after, 1, far_case % 3 == 1 + (int)side);
            by_view[before][after] = shape_digit(line_shape(line), goban_has_fouls(rule, side));
        }
    }
    int halves[PATTERN_HALVES];
    list_half_views(side, halves);
    for (int before = 0; before < PATTERN_HALVES; before++)
        for (int after = 0; after < PATTERN_HALVES; after++)
            *tallies++ += by_view[halves[before]][halves[after]] << (16 * side);
}

static enum force tally_force(unsigned tally, bool fouls) {
    const unsigned threes = tally_digit(tally, TALLY_THREE);
    const unsigned open_fours = tally_digit(tally, TALLY_OPEN_FOUR);
    const unsigned fours = tally_digit(tally, TALLY_FOUR) + open_fours;
    if (tally_digit(tally, TALLY_FIVE))
        return FORCE_FIVE;
    if (fouls && (tally_digit(tally, TALLY_FOUL) || fours >= 2))
        return FORCE_FOUL;
    if (fouls && threes >= 2)
        return FORCE_DOUBTFUL;
    if (open_fours || fours >= 2)
        return FORCE_OPEN_FOUR;
    if (!fours)
        return threes >= 2 ? FORCE_DOUBLE_THREE : FORCE_NONE;
    if (threes)
        return FORCE_FOUR_THREE;
    return tally_digit(tally, TALLY_SPARE) ? FORCE_FOUR_SPARE : FORCE_FOUR;
}

void pattern_tables_build(struct pattern_tables *tables, enum goban_rule rule) {
    tables->rule = rule;
    const int far_cases = rule == GOBAN_FREESTYLE ? 1 : PATTERN_FAR_CASES;
    for (int far_case = 0; far_case < far_cases; far_case++) {
        uint32_t *tallies = &tables->tallies[(size_t)far_case * (PATTERN_MASK + 1)];
        memset(tallies, 0, PATTERN_COUNT * sizeof *tallies);
        add_tallies(tallies, rule, STONE_BLACK, far_case);
        add_tallies(tallies, rule, STONE_WHITE, far_case);
    }
    for (enum stone side = STONE_BLACK; side <= STONE_WHITE; side++)
        for (unsigned tally = 0; tally < TALLY_COUNT; tally++)
            tables->forces[side][tally] = (uint8_t)tally_force(tally, goban_has_fouls(rule, side));
}
