#include "games/snake/ai/pilot.h"

enum { FIRST_DETOUR = 8 };

static int lane_behind(const struct lanes *lanes, const struct snake *snake) {
    const int behind = snake_behind(snake);
    return behind == NO_CELL ? NO_CELL : lanes_cell(lanes, behind);
}

static bool leads_back(const struct lanes *lanes, const struct snake *snake) {
    const int head = lanes_cell(lanes, snake_head(snake));
    const int behind = lane_behind(lanes, snake);
    return behind != NO_CELL &&
           (lanes->exits[WAY_ROUND][head] == behind || lanes->exits[WAY_ACROSS][head] == behind);
}

struct pilot *pilot_new(const struct snake *snake, const struct budget *budget, bool contrary) {
    const struct path_grid grid = snake_grid(snake);
    struct lanes lanes;
    if (!lanes_build(&lanes, &grid))
        return NULL;
    if (leads_back(&lanes, snake) != contrary)
        lanes_reverse(&lanes);
    struct pilot *pilot = memory_zeroed(1, sizeof *pilot);
    pilot->budget = *budget;
    roads_build(&pilot->roads, lanes, &grid);
    costs_init(&pilot->costs, &pilot->roads, &pilot->budget);
    terrain_init(&pilot->terrain, snake->size);
    search_init(&pilot->search, &pilot->costs, &pilot->budget);
    escape_init(&pilot->escape, &pilot->roads);
    return pilot;
}

void pilot_free(struct pilot *pilot) {
    if (!pilot)
        return;
    escape_free(&pilot->escape);
    search_free(&pilot->search);
    terrain_free(&pilot->terrain);
    costs_free(&pilot->costs);
    roads_free(&pilot->roads);
    free(pilot->circuit);
    free(pilot);
}

static struct trip trip_for(const struct pilot *pilot, const struct snake *snake) {
    const struct lanes *lanes = &pilot->roads.lanes;
    return (struct trip){
        .apple = lanes_cell(lanes, snake->apple),
        .tail = pilot->search.ghosts->start - snake->length + 1,
        .knot = pilot->knot,
        .behind = lane_behind(lanes, snake),
        .last = snake_last_apple(snake),
    };
}

// Puts a ghost's path in the plan, and takes it as played.
static void commit(struct pilot *pilot, const struct snake *snake, const struct ghost *ghost,
                   struct plan *plan, const char *reason) {
    const int apple = lanes_cell(&pilot->roads.lanes, snake->apple);
    for (int step = 1, cell = snake_head(snake); step <= ghost->steps; step++) {
        const int next = ghost->path[step] == apple ? snake->apple : ghost->path[step];
        actions_add(&plan->actions, (int)snake_direction(snake->size, cell, next));
        cell = next;
    }
    if (ghost_head(ghost) == apple)
        pilot->failures = 0;
    plan->method = pilot->budget.width ? "Beam search" : "Fixed cycle";
    text_fill(plan->reason, sizeof plan->reason, "%s", reason);
    search_commit(&pilot->search, ghost);
}

static bool try_search(struct pilot *pilot, const struct snake *snake, const struct trip *trip,
                       struct plan *plan) {
    if (pilot->budget.width == 0)
        return false;
    costs_update(&pilot->costs, snake);
    terrain_price(&pilot->terrain, &pilot->costs, snake, pilot->search.ghosts, trip->apple,
                  pilot->budget.thorough);
    int knot = NEVER;
    struct ghost *found = search_run(&pilot->search, trip, &knot);
    if (!found)
        return false;

    const int tail = trip->tail + found->steps - 1;
    if (!trip->last && safety_debt(knot, tail) > 0)
        escape_find(&pilot->escape, found, tail, knot);
    pilot->knot = knot;
    free(pilot->circuit);
    pilot->circuit = NULL;

    const int distance = roads_distance(&pilot->roads, found->path[0], trip->apple);
    const bool direct = found->steps <= distance + 8;
    commit(pilot, snake, found, plan, direct ? "to the apple" : "tidying on the way");
    return true;
}

static void follow_circuit(struct pilot *pilot, const struct snake *snake, int apple,
                           struct plan *plan) {
    if (!pilot->circuit)
        pilot->circuit = safety_circuit(&pilot->roads.lanes, snake);
    struct ghost *ghost = pilot->search.ghosts;

    // On an odd floor the last apple takes a lap with the head right behind the tail.
    const bool trapped = snake->solid_tail && snake->length == pilot->roads.cell_count;
    do
        ghost_step(ghost, pilot->circuit[ghost_head(ghost)]);
    while (ghost_head(ghost) != apple && !trapped);
    commit(pilot, snake, ghost, plan, trapped ? "out of room" : "round the circuit");
}

void pilot_steer(struct pilot *pilot, const struct snake *snake, struct plan *plan) {
    const struct trip trip = trip_for(pilot, snake);
    if (try_search(pilot, snake, &trip, plan))
        return;
    struct ghost *ghost = pilot->search.ghosts;
    if (safety_debt(trip.knot, trip.tail) > 0) {
        escape_take(&pilot->escape, ghost, trip.apple);
        commit(pilot, snake, ghost, plan, "playing for time");
        return;
    }

    // Move on and try again, twice as far each time, and in the end give up short cuts.
    const int detour = FIRST_DETOUR << pilot->failures++;
    if (pilot->budget.width > 0 && detour < pilot->roads.cell_count)
        safety_walk(ghost, trip.tail, trip.apple, detour);
    if (ghost->steps == 0) {
        follow_circuit(pilot, snake, trip.apple, plan);
        return;
    }
    free(pilot->circuit);
    pilot->circuit = NULL;
    commit(pilot, snake, ghost, plan, "playing for time");
}

int pilot_inspect(struct pilot *pilot, const struct snake *snake) {
    pilot->knot = safety_trace(pilot->search.ghosts, snake);
    const struct trip trip = trip_for(pilot, snake);

    // A snake of one cell has no neck to stop a lane from leading straight back.
    if (snake->length == 1 && leads_back(&pilot->roads.lanes, snake))
        return -1;
    return max_int(safety_debt(trip.knot, trip.tail), 0);
}

bool pilot_take_over(struct pilot *pilot, const struct snake *snake, struct plan *plan) {
    const struct trip trip = trip_for(pilot, snake);
    const int debt = safety_debt(trip.knot, trip.tail);
    search_copy_first(&pilot->search);
    if (debt <= 0) {
        pilot_steer(pilot, snake, plan);
        return true;
    }
    if (2 * debt <= snake->free_count && try_search(pilot, snake, &trip, plan))
        return true;
    struct ghost *ghost = pilot->search.ghosts;
    if (!escape_dodge(&pilot->escape, ghost, trip.tail, trip.knot, trip.apple))
        return false;
    commit(pilot, snake, ghost, plan, "getting into lane");
    return true;
}
