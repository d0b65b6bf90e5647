#include "games/snake/ai/roam.h"

#include "base/memory.h"
#include "games/snake/ai/survive.h"

enum { PATIENT_LAPS = 3 };

void roam_init(struct roam *roam, const struct snake *snake) {
    *roam = (struct roam){
        .tour.next = memory_resize(NULL, grid_area(snake->size), sizeof(int)),
        .trial.next = memory_resize(NULL, grid_area(snake->size), sizeof(int)),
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
    const int last_length =
        snake->goal ? snake->length + snake->goal - snake->eaten : snake->floor_count;
    return 3 * snake->length > snake->floor_count && 5 * last_length > 4 * snake->floor_count;
}

static bool try_short_cut(struct roam *roam, struct scout *scout, const struct snake *snake,
                          int size, struct rng *rng, struct plan *plan) {
    scout_reset(scout, snake);
    if (!scout_find(scout, snake->apple, SCOUT_TIMED, scout_any_direction(rng)))
        return false;
    scout_fill_plan(scout, snake, plan, "to the apple");
    scout_take_path(scout);
    if (snake_last_apple(snake) || try_tour(roam, scout, size, rng))
        return true;
    plan->actions.count = 0;
    return false;
}

// Only a little way, since a short cut may open at any time.
static void follow_tour(struct tour *tour, struct scout *scout, const struct snake *snake,
                        struct rng *rng, struct plan *plan) {
    scout->path_length = 0;
    while (scout->path_length < 2 + snake->floor_count / 64 && scout->apple != NO_CELL)
        scout->path[scout->path_length++] = tour_step(tour, scout, rng);
    scout_fill_plan(scout, snake, plan,
                    tour->size == snake->floor_count ? "round the circuit" : "following its tail");
}

void roam_steer(struct roam *roam, struct scout *scout, const struct snake *snake, int64_t hunger,
                struct rng *rng, struct plan *plan) {
    plan->method = "Loop keeping";
    struct tour *tour = &roam->tour;
    if (snake->solid_tail && tour->size == snake->length)
        tour->size = 0;

    // A tour that has missed the apple for laps on end is given up, even for a worse one.
    const bool restless =
        hunger > (int64_t)PATIENT_LAPS * snake->floor_count && rng_percent(rng, 10);
    if (try_short_cut(roam, scout, snake, is_crowded(snake) && !restless ? tour->size : 0, rng,
                      plan))
        return;

    scout_reset(scout, snake);
    if (tour->size > 0)
        tour_improve(tour, scout, rng);
    if (tour->size < snake->floor_count)
        try_tour(roam, scout, restless ? 0 : tour->size, rng);
    if (tour->size > 0) {
        follow_tour(tour, scout, snake, rng, plan);
        return;
    }
    survive_search(scout, snake, rng);
    scout_fill_plan(scout, snake, plan, "looking for a way out");
}
