#include "games/snake/ai/forecast.h"

#include "games/snake/ai/safety.h"

void forecast_init(struct forecast *forecast, const struct roads *roads) {
    *forecast = (struct forecast){
        .moves = memory_zeroed(grid_area(roads->lanes.size), sizeof *forecast->moves),
        .queue = buckets_new(2 * roads->cell_count),
    };
}

void forecast_free(struct forecast *forecast) {
    free(forecast->moves);
    buckets_free(&forecast->queue);
}

// The moves that a debt is worth: a share of what may be owed, and all of the rest.
static int debt_in_moves(const struct costs *costs, int debt) {
    const int owed = min_int(debt, costs->debt_limit);
    return owed * costs->now[WEIGHT_FORECAST_DEBT] / MOVE + debt - owed;
}

int forecast_cost(struct forecast *forecast, const struct costs *costs, const struct ghost *ghost,
                  struct ghost *walker, int tail) {
    const struct roads *roads = costs->roads;
    const int *passed = ghost->passed;
    const int now = ghost->start + ghost->steps;
    const int free_count = roads->cell_count - (now - tail + 1);
    if (free_count <= 0)
        return 0;
    ghost_follow(walker, ghost);
    safety_walk(walker, tail, NO_CELL, free_count);

    int *moves = forecast->moves;
    for (size_t cell = 0, area = grid_area(roads->lanes.size); cell < area; cell++)
        moves[cell] = INT_MAX;
    struct buckets queue = forecast->queue;
    buckets_clear(&queue);
    buckets_add(&queue, 0, ghost_head(ghost));
    moves[ghost_head(ghost)] = 0;

    int64_t total = 0;

    for (int left = free_count, cell; left > 0 && (cell = buckets_take(&queue)) != NO_CELL;) {
        const int here = moves[cell];
        if (here < queue.lowest)
            continue;

        left -= passed[cell] < tail;
        total += passed[cell] < tail ? here : 0;
        for (enum way way = WAY_ROUND; way < WAY_COUNT; way++) {
            const struct road *road = &roads->out[way][cell];
            if (road->to == NO_CELL || moves[road->to] <= here + 1)
                continue;
            int there = max_int(here + 1, ghost_release(passed[road->to], tail));
            const int debt = ghost_release(safety_knot(passed, road), tail) - there;
            if (debt > 0) {
                const int walk = walker->passed[road->to] - now;
                there += debt_in_moves(costs, debt);
                there = walk > 0 ? clamp_int(walk, here + 1, there) : there;
            }
            there = min_int(there, queue.key_limit);
            if (there < moves[road->to]) {
                moves[road->to] = there;
                buckets_add(&queue, there, road->to);
            }
        }
    }
    forecast->queue = queue;
    forecast->total = total;
    return (int)(total * costs->now[WEIGHT_FORECAST] / free_count);
}
