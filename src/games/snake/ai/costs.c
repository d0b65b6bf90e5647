#include "games/snake/ai/costs.h"

#include "base/memory.h"

enum {
    UPDATES_PER_GAME = 32,
    DEBT_LIMIT_IN_SIDES = 7,
    LEAST_GUIDE_COST = MOVE / 8,
    EXTRA_VACANCY =
        10, // moves, beyond the number of free cells, for which a cell usually lies free
};

static int *new_table(int last_index) {
    return memory_zeroed((size_t)last_index + 1, sizeof(int));
}

void costs_init(struct costs *costs, const struct roads *roads, const struct budget *budget) {
    const int cell_count = roads->cell_count;
    int side = 0;
    while (side * side < cell_count)
        side++;
    const int longest = cell_count + cell_count / UPDATES_PER_GAME + 1; // `good_until`, at the end
    *costs = (struct costs){
        .roads = roads,
        .budget = budget,
        .side = side,
        .by_cell = memory_zeroed(grid_area(roads->lanes.size), sizeof(int)),
        .by_opposite = new_table(longest),
        .by_beside = new_table(longest),
        .by_vacancy = new_table(2 * (cell_count + EXTRA_VACANCY)),
        .by_debt = new_table(DEBT_LIMIT_IN_SIDES * side),
        .by_due = new_table(DEBT_LIMIT_IN_SIDES * side),
    };
}

void costs_free(struct costs *costs) {
    free(costs->by_opposite);
    free(costs->by_beside);
    free(costs->by_cell);
    free(costs->by_vacancy);
    free(costs->by_debt);
    free(costs->by_due);
}

static void blend_stages(struct costs *costs, int length) {
    const int progress = (STAGE_COUNT - 1) * ONE * length / (costs->roads->cell_count + 1);
    const int stage = progress / ONE;
    const int part = progress % ONE;
    int *now = costs->now;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        const int *values = costs->budget->weights.values[weight];
        now[weight] = (values[stage] * (ONE - part) + values[stage + 1] * part) / ONE;
    }
    now[WEIGHT_GUIDE_LEAST] = max_int(now[WEIGHT_GUIDE_LEAST], LEAST_GUIDE_COST);
    now[WEIGHT_GUIDE_WAIT] = max_int(now[WEIGHT_GUIDE_WAIT], LEAST_GUIDE_COST);
    now[WEIGHT_FORECAST_DEBT] = clamp_int(now[WEIGHT_FORECAST_DEBT], 0, MOVE);
}

static void price_shapes(struct costs *costs) {
    const int *now = costs->now;
    const int by_kind[ROAD_KIND_COUNT] = {0, -now[WEIGHT_ONLY], now[WEIGHT_AGAINST]};
    for (int kind = 0; kind < ROAD_KIND_COUNT; kind++)
        for (int walls = 0; walls <= FLANK_COUNT; walls++)
            costs->by_shape[kind][walls] =
                now[WEIGHT_STEP] + by_kind[kind] - walls * now[WEIGHT_WALL];
}

// Body laid beside body that is nearly as young leaves the board with it, as one broad patch.
static void price_contact(struct costs *costs, int length) {
    const int *now = costs->now;
    for (int from_tail = 1; from_tail <= length; from_tail++) {
        const int youth = ONE * from_tail / length;
        const int middle_age = now[WEIGHT_MIDDLE_AGE] * 4 * youth * (ONE - youth) / ONE;
        costs->by_opposite[from_tail] =
            -now[WEIGHT_OPPOSITE] - (now[WEIGHT_OPPOSITE_YOUTH] * youth + middle_age) / ONE;
        costs->by_beside[from_tail] = -(now[WEIGHT_BESIDE_YOUTH] * youth + middle_age) / ONE;
    }
}

// Filling the oldest gaps first keeps the free floor in one piece.
static void price_vacancy(struct costs *costs, int free_count) {
    const int usual = free_count + EXTRA_VACANCY;
    costs->vacancy_limit = 2 * usual;
    for (int vacant = 0; vacant <= costs->vacancy_limit; vacant++)
        costs->by_vacancy[vacant] = costs->now[WEIGHT_STALE] * (4 * usual / 5 - vacant) / usual;
}

static void price_debts(struct costs *costs, int length, int free_count) {
    const int *now = costs->now;
    costs->debt_limit = min_int(free_count / 2, DEBT_LIMIT_IN_SIDES * costs->side);
    costs->road_count = 100 * length <= costs->budget->wrong_way_percent * costs->debt_limit
                            ? ROAD_COUNT
                            : WAY_COUNT;
    for (int debt = 1; debt <= costs->debt_limit; debt++) {
        const int rate = now[WEIGHT_DEBT] + now[WEIGHT_DEBT_SQUARE] * debt / (2 * costs->side);
        costs->by_debt[debt] = max_int(rate * debt, costs->by_debt[debt - 1]);
        costs->by_due[debt] =
            min_int(costs->by_debt[debt], costs->by_due[debt - 1] + now[WEIGHT_GUIDE_WAIT]);
    }
}

void costs_update(struct costs *costs, const struct snake *snake) {
    const int cell_count = costs->roads->cell_count;
    if (snake->length < costs->good_until)
        return;
    const int span = min_int(cell_count / UPDATES_PER_GAME, snake->length / 8);
    const int free_count = max_int(cell_count - snake->length, 0);
    costs->good_until = snake->length + span + 1;
    blend_stages(costs, snake->length);
    price_shapes(costs);
    price_contact(costs, costs->good_until);
    price_vacancy(costs, free_count);
    price_debts(costs, snake->length, free_count);
}
