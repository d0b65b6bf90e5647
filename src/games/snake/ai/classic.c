#include "games/snake/ai/classic.h"

// The length of the shortest path from head to tail, or 0 if there is none.
static int distance_to_tail(struct scout *scout) {
    if (scout_length(scout) == 1)
        return 1;
    scout_find(scout, scout_tail(scout), SCOUT_SHORTEST, UP);
    return scout->path_length;
}

static bool plan_safe_meal(struct scout *scout, const struct snake *snake, enum scouting how,
                           struct plan *plan) {
    if (!scout_find(scout, snake->apple, how, UP))
        return false;
    scout_fill_plan(scout, snake, plan, "to the apple");
    scout_take_path(scout);
    if (snake_last_apple(snake) || distance_to_tail(scout) > 0)
        return true;
    plan->actions.count = 0;
    scout_reset(scout, snake);
    return false;
}

// The step farthest from the tail that still reaches it, or else any legal one.
static void plan_waiting_step(struct scout *scout, const struct snake *snake, struct plan *plan) {
    int best = NO_CELL;
    int farthest = -1;
    for (enum direction side = UP; side <= LEFT; side++) {
        const int cell = scout->neighbours[snake_head(snake)][side];
        if (!scout_can_enter(scout, cell, 1))
            continue;
        const struct scout_undo undo = scout_move(scout, cell);
        const int distance = distance_to_tail(scout);
        scout_take_back(scout, undo);
        if (distance > farthest) {
            farthest = distance;
            best = cell;
        }
    }
    scout->path[0] = best;
    scout->path_length = best != NO_CELL;
    scout_fill_plan(scout, snake, plan,
                    farthest > 0 ? "following its tail" : "cut off from its tail");
}

void classic_steer(struct scout *scout, const struct snake *snake, enum scouting how,
                   struct plan *plan) {
    plan->method = how == SCOUT_DEEPEST ? "Depth-first search" : "Breadth-first search";
    scout_reset(scout, snake);
    if (!plan_safe_meal(scout, snake, how, plan))
        plan_waiting_step(scout, snake, plan);
}
