// The graph already knows how far each position is from the goal, so the AI only walks downhill.
#include "games/river/river.h"

static int crossings_after(const struct river *river, struct party load) {
    return river->graph.to_goal[graph_node(ferry_cross(river->ferry, load))];
}

static struct loads shortest_loads(const struct river *river, const struct loads *safe) {
    const int remaining = river->graph.to_goal[graph_node(river->ferry)];
    struct loads shortest = {0};
    for (int i = 0; i < safe->count; i++)
        if (crossings_after(river, safe->items[i]) == remaining - 1)
            shortest.items[shortest.count++] = safe->items[i];
    return shortest;
}

// Short enough for the narrowest screen.
static const char *why(const struct river *river, struct party load, const struct loads *safe) {
    const struct party left = ferry_cross(river->ferry, load).left;
    const struct party everyone = river->puzzle.everyone;
    const int ways_on = safe->count - (river->crossings > 0);
    const bool others_lose = safe->count < puzzle_loads(&river->puzzle, river->ferry).count;

    if (party_size(left) == 0)
        return "Everyone left fits in the boat";
    if (party_equal(load, river->last_load))
        return "The last crossing was a step back";
    if (ways_on == 1 && others_lose)
        return "Any other way on loses priests";
    if (river->ferry.boat == BANK_RIGHT && party_size(load) == 1)
        return "One rower can return the boat";
    if (everyone.devils == 0)
        return "The more aboard, the fewer trips";
    if (left.priests == 0 || left.priests == everyone.priests)
        return "Priests are safe all together";
    return "Keep a priest for every devil";
}

static void think(void **mind, const void *state, const struct request *request,
                  struct plan *plan) {
    (void)mind;
    const struct river *river = state;
    plan->method = "Breadth-first search";
    plan->unsolvable = river_outcome(river) == OUTCOME_UNSOLVABLE;
    if (river_outcome(river) != OUTCOME_PLAYING)
        return;

    const struct loads safe = graph_edges(&river->puzzle, river->ferry);
    const struct loads shortest = shortest_loads(river, &safe);
    const struct party load = shortest.items[rng_below(request->rng, shortest.count)];
    actions_add(&plan->actions, river_action(load));
    plan->evaluation = PLAN_CERTAIN;

    const char *const way = river->ferry.boat == BANK_LEFT ? "over" : "back";
    if (request->purpose == PURPOSE_HINT)
        text_fill(plan->reason, sizeof plan->reason, "%s. Row %s %s. %d to go.",
                  why(river, load, &safe), party_in_words(load).text, way,
                  crossings_after(river, load) + 1);
    else // this is read while the crossing before it is still being rowed
        text_fill(plan->reason, sizeof plan->reason, "Next, %s %s. %s.", party_in_words(load).text,
                  way, why(river, load, &safe));
}

const struct ai river_ai = {.think = think};
