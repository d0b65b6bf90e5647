#include <limits.h>

#include "base/memory.h"
#include "games/microsnake/route.h"

// Where every way is blocked, it is straight on.
static enum direction greedy_move(const struct microsnake *snake, int cell,
                                  enum direction heading) {
    const struct point apple = grid_point(snake->size, snake->apple);
    enum direction best = heading;
    int nearest = INT_MAX;
    for (int choice = 0; choice < MICROSNAKE_CHOICES; choice++) {
        const enum direction move = microsnake_choice(heading, choice);
        const int next = microsnake_neighbour(snake, cell, move);
        if (next == PATH_UNREACHED)
            continue;
        const int distance = point_distance(grid_point(snake->size, next), apple);
        if (distance < nearest) {
            nearest = distance;
            best = move;
        }
    }
    return best;
}

// Follows the rule to the apple or to a crash. Meeting a pose again means circling for ever,
// which is no plan at all.
static void plan_greedy(const struct microsnake *snake, struct actions *moves) {
    bool *seen = memory_zeroed(grid_area(snake->size) * DIRECTION_COUNT, sizeof *seen);
    int cell = snake->head;
    enum direction heading = snake->heading;
    while (cell != snake->apple && cell != PATH_UNREACHED) {
        if (seen[microsnake_pose(cell, heading)]) {
            moves->count = 0;
            break;
        }
        seen[microsnake_pose(cell, heading)] = true;
        heading = greedy_move(snake, cell, heading);
        actions_add(moves, (int)heading);
        cell = microsnake_neighbour(snake, cell, heading);
    }
    free(seen);
}

static void think(void **mind, const void *state, const struct request *request,
                  struct plan *plan) {
    (void)mind;
    const bool greedy = request->purpose == PURPOSE_PLAY &&
                        level_number(request->level, MICROSNAKE_AI) == MICROSNAKE_GREEDY;
    if (greedy)
        plan_greedy(state, &plan->actions);
    else
        plan->unsolvable = !microsnake_route(state, &plan->actions);
    plan->method = greedy ? "Greedy" : "A* search";
    text_fill(plan->reason, sizeof plan->reason, "%s",
              greedy ? "whichever turn ends nearest the apple" : "the shortest way to the apple");
}

const struct ai microsnake_ai = {.think = think};
