#include "games/snake/lanes.h"

static void think(void **mind, const void *state, const struct request *request,
                  struct plan *plan) {
    (void)mind;
    (void)request;
    const struct snake *snake = state;
    const struct path_grid grid = snake_grid(snake);
    struct lanes lanes;
    if (!lanes_build(&lanes, &grid))
        return;
    int *next = lanes_circuit(&lanes, NULL);
    for (int cell = snake_head(snake); cell != snake->apple;) {
        int to = next[lanes_cell(&lanes, cell)];
        if (to == lanes_cell(&lanes, snake->apple))
            to = snake->apple;
        actions_add(&plan->actions, (int)snake_direction(snake->size, cell, to));
        cell = to;
    }
    plan->method = "Fixed cycle";
    text_fill(plan->reason, sizeof plan->reason, "to the apple");
    free(next);
    lanes_free(&lanes);
}

const struct ai snake_ai = {.think = think};
