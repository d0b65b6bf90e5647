#include "games/snake/ai/roam.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/snake/ai/survive.h"

enum {
    CALM_LAPS = 3, // a lap is as many moves as the floor has cells
    ROOMY_LAPS = 12,
    CROWDED_LAPS = 60,
    FASTING_LAPS = 50,    // in a whole game
    FASTING_PERCENT = 20, // of the floor: with more than this free, gaps close by themselves
};

// A loop goes by turns over the black and the white cells of a chessboard, unless it can wrap round
// an odd side.
static int longest_loop(const struct snake *snake) {
    if (snake->wraps && (snake->size.width % 2 || snake->size.height % 2))
        return snake->floor_count;
    int black = 0;
    for (int cell = 0; cell < (int)grid_area(snake->size); cell++) {
        const struct point at = grid_point(snake->size, cell);
        black += !snake->walls[cell] && (at.x + at.y) % 2;
    }
    return 2 * min_int(black, snake->floor_count - black);
}

static int last_length(const struct snake *snake) {
    return snake->goal ? snake->length + snake->goal - snake->eaten : snake->floor_count;
}

// A tour may miss one cell, and swap it in when the apple is there.
static int winning_size(const struct snake *snake) {
    return min_int(last_length(snake), snake->floor_count - 1);
}

void roam_init(struct roam *roam, const struct snake *snake) {
    *roam = (struct roam){
        .tour.next = memory_resize(NULL, grid_area(snake->size), sizeof(int)),
        .trial.next = memory_resize(NULL, grid_area(snake->size), sizeof(int)),
        .fast_left =
            winning_size(snake) <= longest_loop(snake) ? FASTING_LAPS * snake->floor_count : 0,
    };
}

void roam_free(struct roam *roam) {
    free(roam->tour.next);
    free(roam->trial.next);
}

// Makes a tour for the scout, and keeps it if it is at least `size`.
static bool try_tour(struct roam *roam, struct scout *scout, int size, struct rng *rng) {
    if (!tour_close(&roam->trial, scout, rng) || roam->trial.size < size)
        return false;
    const struct tour old = roam->tour;
    roam->tour = roam->trial;
    roam->trial = old;
    return true;
}

// Gaps in the tour matter once the snake is long, if it has to fill most of the floor.
static bool is_crowded(const struct snake *snake) {
    return 3 * snake->length > snake->floor_count &&
           5 * last_length(snake) > 4 * snake->floor_count;
}

// With room to move, an apple that is hard to get is in a dead end or a pocket, and will stay so.
int roam_patience(const struct snake *snake) {
    return (2 * snake->length > snake->floor_count ? CROWDED_LAPS : ROOMY_LAPS) *
           snake->floor_count;
}

// Beyond a narrow door the tail is out of reach, so where any tour would do, a loop ahead will too.
static bool is_safe(struct roam *roam, struct scout *scout, int size, struct rng *rng) {
    if (try_tour(roam, scout, size, rng))
        return true;
    if (size > 0 || !survive_is_likely(scout, rng))
        return false;
    roam->tour.size = 0;
    return true;
}

// Plans a way to the apple, if there will be a tour of `size` afterwards.
static bool try_short_cut(struct roam *roam, struct scout *scout, const struct snake *snake,
                          enum scouting how, int size, struct rng *rng, struct plan *plan) {
    scout_reset(scout, snake);
    if (!scout_find(scout, snake->apple, how, scout_any_direction(rng)))
        return false;
    scout_fill_plan(scout, snake, plan, "to the apple");
    scout_take_path(scout);
    if (snake_last_apple(snake) || is_safe(roam, scout, size, rng))
        return true;
    plan->actions.count = 0;
    return false;
}

// Only a little way, since a short cut may open at any time.
static void follow_tour(struct tour *tour, struct scout *scout, const struct snake *snake,
                        int wanted, struct rng *rng, struct plan *plan) {
    scout->path_length = 0;
    while (scout->path_length < 2 + snake->floor_count / 64 && scout->apple != NO_CELL)
        scout->path[scout->path_length++] = tour_step(tour, scout, wanted, rng);
    scout_fill_plan(scout, snake, plan,
                    tour->size == snake->floor_count ? "round the circuit"
                    : tour->size < wanted            ? "closing the gaps"
                                                     : "following its tail");
}

// Only the free part of a tour can change, and each apple shortens that part. So a snake whose tour
// is too small to win on goes without apples while it still has room to mend it.
static bool should_fast(const struct roam *roam, const struct snake *snake) {
    return roam->fast_left > 0 && roam->tour.size > 0 && roam->tour.size < winning_size(snake) &&
           100 * snake->free_count <= FASTING_PERCENT * snake->floor_count;
}

static void fast(struct roam *roam, struct scout *scout, const struct snake *snake, struct rng *rng,
                 struct plan *plan) {
    const int wanted = winning_size(snake);
    if (try_short_cut(roam, scout, snake, SCOUT_TIMED, wanted, rng, plan))
        return;
    scout_reset(scout, snake);
    try_tour(roam, scout, wanted, rng);
    follow_tour(&roam->tour, scout, snake, wanted, rng, plan);
    roam->fast_left -= scout->path_length;
}

// A `restless` snake tries other ways to the apple, and gives up its tour even for a worse one.
static void forage(struct roam *roam, struct scout *scout, const struct snake *snake, bool restless,
                   struct rng *rng, struct plan *plan) {
    struct tour *tour = &roam->tour;
    const enum scouting how = restless && rng_percent(rng, 50) ? SCOUT_DEEPEST : SCOUT_TIMED;
    if (try_short_cut(roam, scout, snake, how, is_crowded(snake) && !restless ? tour->size : 0, rng,
                      plan))
        return;

    scout_reset(scout, snake);
    if (tour->size > 0)
        tour_improve(tour, scout, rng);
    if (tour->size < snake->floor_count)
        try_tour(roam, scout, restless ? 0 : tour->size, rng);
    if (tour->size > 0) {
        follow_tour(tour, scout, snake, 0, rng, plan);
        return;
    }
    survive_search(scout, snake, rng);
    scout_fill_plan(scout, snake, plan, "looking for a way out");
}

void roam_steer(struct roam *roam, struct scout *scout, const struct snake *snake, int64_t hunger,
                struct rng *rng, struct plan *plan) {
    plan->method = "Loop keeping";
    if (snake->solid_tail && roam->tour.size == snake->length)
        roam->tour.size = 0;
    if (roam->tour.size == 0) {
        scout_reset(scout, snake);
        try_tour(roam, scout, 0, rng);
    }
    if (should_fast(roam, snake))
        fast(roam, scout, snake, rng, plan);
    else
        forage(roam, scout, snake,
               hunger > (int64_t)CALM_LAPS * snake->floor_count && rng_percent(rng, 10), rng, plan);
}
