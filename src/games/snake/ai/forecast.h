// How far away the next apple will be, on average over every cell that it could land on. This sees
// what the costs of single moves cannot: a path that walls the head off from half of the floor.
#pragma once

#include "games/snake/ai/buckets.h"
#include "games/snake/ai/costs.h"

// It owns its arrays.
struct forecast {
    int *moves;    // by cell: from the last forecast, what an apple there would take
    int64_t total; // of those moves, over the free cells
    struct buckets queue;
};

void forecast_init(struct forecast *forecast, const struct roads *roads);
void forecast_free(struct forecast *forecast);

// What the next apple should cost, from where `ghost` stands. It uses `walker` for a safe walk.
int forecast_cost(struct forecast *forecast, const struct costs *costs, const struct ghost *ghost,
                  struct ghost *walker, int tail);
