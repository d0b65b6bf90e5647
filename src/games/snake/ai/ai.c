// Chooses who steers: a classic strategy, a pilot on the lanes, or until one can take over,
// roaming.
#include "games/snake/ai/classic.h"
#include "games/snake/ai/pilot.h"
#include "games/snake/ai/roam.h"

// A classic strategy that eats nothing for this many times the floor's size is stalled.
enum { CLASSIC_LAPS = 8 };

// Its parts are made when first needed: a snake that starts in lane needs one pilot and no more.
struct mind {
    enum snake_strategy strategy;
    struct pilot *pilots[2]; // with the lanes each way round; NULL if the floor has none
    struct pilot *in_control;

    struct scout scout;
    struct roam roam;
    int length;     // when last seen
    int64_t fed_at; // the move on which it reached that length
};

static bool is_classic(enum snake_strategy strategy) {
    return strategy == SNAKE_AI_BFS || strategy == SNAKE_AI_DFS;
}

static struct mind *new_mind(const struct snake *snake, enum snake_strategy strategy) {
    struct mind *mind = memory_zeroed(1, sizeof *mind);
    mind->strategy = strategy;
    if (!is_classic(strategy)) {
        const struct budget budget = strategy == SNAKE_AI_BEST    ? budget_best(snake->floor_count)
                                     : strategy == SNAKE_AI_QUICK ? budget_quick(snake->floor_count)
                                                                  : budget_none();
        mind->pilots[0] = pilot_new(snake, &budget, false);
    }
    return mind;
}

static void forget(void *memory) {
    struct mind *mind = memory;
    pilot_free(mind->pilots[0]);
    pilot_free(mind->pilots[1]);
    scout_free(&mind->scout);
    roam_free(&mind->roam);
    free(mind);
}

// The pilot whose lanes suit the body better tries first.
static bool hand_over(struct mind *mind, const struct snake *snake, struct plan *plan) {
    if (!mind->pilots[0])
        return false;
    int debts[2] = {pilot_inspect(mind->pilots[0], snake), INT_MAX};
    if (debts[0] != 0) {
        if (!mind->pilots[1])
            mind->pilots[1] = pilot_new(snake, &mind->pilots[0]->budget, true);
        debts[1] = pilot_inspect(mind->pilots[1], snake);
    }
    const int first = debts[1] < debts[0];
    for (int turn = 0; turn < 2 && !mind->in_control; turn++) {
        const int which = (first + turn) % 2;
        if (debts[which] >= 0 && pilot_take_over(mind->pilots[which], snake, plan))
            mind->in_control = mind->pilots[which];
    }
    return mind->in_control != NULL;
}

static bool is_sealed_off(const struct snake *snake) {
    const struct path_grid grid = snake_grid(snake);
    int *distances = memory_resize(NULL, grid_area(snake->size), sizeof *distances);
    path_distances(&grid, snake_head(snake), distances);
    const bool sealed = distances[snake->apple] == PATH_UNREACHED;
    free(distances);
    return sealed;
}

// An odd floor with a solid tail can be won only this way, off the circuit and with some luck.
static bool snatch_last_apple(const struct snake *snake, struct plan *plan) {
    const struct path_grid grid = snake_grid(snake);
    for (enum direction side = UP; side <= LEFT && plan->actions.count == 0; side++)
        if (path_neighbour(&grid, snake_head(snake), side) == snake->apple &&
            !snake_reverses(snake, side))
            actions_add(&plan->actions, (int)side);
    text_fill(plan->reason, sizeof plan->reason, "to the last apple");
    return plan->actions.count > 0;
}

static void think(void **memory, const void *state, const struct request *request,
                  struct plan *plan) {
    const struct snake *snake = state;
    const enum snake_strategy strategy =
        request->purpose == PURPOSE_PLAY
            ? (enum snake_strategy)level_number(request->level, SNAKE_AI)
            : SNAKE_AI_BEST;
    if (snake->free_count == 1 && snatch_last_apple(snake, plan))
        return;
    if (!*memory)
        *memory = new_mind(snake, strategy);
    struct mind *mind = *memory;
    if (mind->in_control) {
        pilot_steer(mind->in_control, snake, plan);
        return;
    }
    if (hand_over(mind, snake, plan))
        return;

    if (mind->length == 0) {
        scout_init(&mind->scout, snake);
        roam_init(&mind->roam, snake);
    }
    if (mind->length != snake->length) {
        mind->length = snake->length;
        mind->fed_at = snake->moves;
    }
    const int64_t hunger = snake->moves - mind->fed_at;
    const int patience =
        is_classic(mind->strategy) ? CLASSIC_LAPS * snake->floor_count : roam_patience(snake);
    if (hunger > patience)
        plan->unsolvable = is_sealed_off(snake);
    else if (is_classic(mind->strategy))
        classic_steer(&mind->scout, snake,
                      mind->strategy == SNAKE_AI_DFS ? SCOUT_DEEPEST : SCOUT_SHORTEST, plan);
    else
        roam_steer(&mind->roam, &mind->scout, snake, hunger, request->rng, plan);
}

const struct ai snake_ai = {.think = think, .forget = forget};
