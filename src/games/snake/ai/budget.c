#include "games/snake/ai/budget.h"

#include "base/numbers.h"

enum {
    SMALL_BOARD = 10 * 10,
    LARGE_BOARD = 30 * 30,
    HUGE_BOARD = 80 * 80, // beyond this, only the quick budget keeps up
};

struct budget budget_quick(int cell_count) {
    return (struct budget){
        .width = 2, // with no margin: the leader of each class
        .wrong_way_percent = 10,
        .walk_limit = 50 + cell_count / 16,
        .weights = weights_quick,
    };
}

struct budget budget_best(int cell_count) {
    if (cell_count > HUGE_BOARD)
        return budget_quick(cell_count);

    struct budget budget = {
        .width = clamp_int(128 * LARGE_BOARD / cell_count * LARGE_BOARD / cell_count, 8, 128),
        .margin = 60 * MOVE,
        .finish_margin = 28 * MOVE,
        .wrong_way_percent = 100,
        .guide_margin = 100 * MOVE,
        .walk_limit = cell_count,
        .thorough = true,
        .forecast_margin = 24 * MOVE,
    };

    // The weights are blended by the reciprocal of the area.
    const int span = LARGE_BOARD - SMALL_BOARD;
    const int small = clamp_int(LARGE_BOARD - cell_count, 0, span) * SMALL_BOARD /
                      max_int(cell_count, SMALL_BOARD);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            budget.weights.values[weight][stage] =
                (weights_small.values[weight][stage] * small +
                 weights_large.values[weight][stage] * (span - small)) /
                span;
    return budget;
}

struct budget budget_none(void) {
    return (struct budget){0};
}
