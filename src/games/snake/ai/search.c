#include "games/snake/ai/search.h"

#include <string.h>

// Of promise, for choosing the best candidates without sorting them.
enum { BAND_COUNT = 64 };

// A path in the beam. Those that will eat in debt look cheap but may turn out to have no escape, so
// they race in a class of their own and cannot crowd out the rest.
struct runner {
    struct ghost *ghost; // a candidate's is that of its parent, one step behind
    int cell, cost, knot;
    int promise; // its cost and the guide's estimate of the rest
    int parent;
    int road;                      // the index of the last one that it took
    const struct signpost *guided; // the last signpost that it saw
    int astray;                    // and its steps since then
    bool indebted;
    int children;
};

// One search.
struct race {
    const struct trip *trip;
    int step, tail; // the step being taken, and the tail before it
    int runner_count, candidate_count;
    int least_promises[2];     // by class
    int least_cost;            // of a whole path
    int best_value, best_knot; // with the forecast
};

void search_init(struct search *search, const struct costs *costs, const struct budget *budget) {
    const size_t width = (size_t)max_int(budget->width, 1);
    *search = (struct search){
        .costs = costs,
        .budget = budget,
        .ghosts = memory_zeroed(width + 2, sizeof *search->ghosts),
        .ghost_count = (int)width + 2,
        .runners = memory_zeroed(width * ROAD_COUNT, sizeof *search->runners),
        .candidates = memory_zeroed(width * ROAD_COUNT, sizeof *search->candidates),
        .claims = memory_zeroed(grid_area(costs->roads->lanes.size), sizeof *search->claims),
        .bands_per_cost = ((BAND_COUNT - 1) << 16) / (budget->margin + 1),
        .idle = memory_zeroed(width, sizeof(struct ghost *)),
    };
    for (int i = 0; i < search->ghost_count; i++)
        ghost_init(&search->ghosts[i], costs->roads);
    search->walker = &search->ghosts[width];
    search->best = &search->ghosts[width + 1];
    guide_init(&search->guide, costs->roads);
    forecast_init(&search->forecast, costs->roads);
    escape_init(&search->escape, costs->roads);
}

void search_free(struct search *search) {
    for (int i = 0; i < search->ghost_count; i++)
        ghost_free(&search->ghosts[i]);
    free(search->ghosts);
    free(search->runners);
    free(search->candidates);
    free(search->claims);
    free(search->idle);
    guide_free(&search->guide);
    forecast_free(&search->forecast);
    escape_free(&search->escape);
}

void search_commit(struct search *search, const struct ghost *chosen) {
    for (int i = 0; i < search->ghost_count; i++)
        ghost_follow(&search->ghosts[i], chosen);
    for (int i = 0; i < search->ghost_count; i++)
        ghost_settle(&search->ghosts[i]);
}

void search_copy_first(struct search *search) {
    const struct ghost *first = search->ghosts;
    for (int i = 1; i < search->ghost_count; i++) {
        struct ghost *ghost = &search->ghosts[i];
        memcpy(ghost->passed, first->passed, (size_t)first->roads->spot_count * sizeof(int));
        ghost->start = first->start;
        ghost->steps = 0;
        ghost->path[0] = first->path[0];
    }
}

// A path has reached the apple. The tests that cost most come last.
static void finish(struct search *search, struct race *race, struct ghost *ghost, int cost,
                   int knot) {
    const struct costs *costs = search->costs;
    const int margin = race->trip->last ? 0 : search->budget->forecast_margin;
    const int debt = race->trip->last ? 0 : max_int(safety_debt(knot, race->tail), 0);
    if (debt > costs->debt_limit)
        return;
    cost += costs->by_debt[debt];
    if (cost >= race->least_cost + margin)
        return;

    ghost_step(ghost, race->trip->apple);
    if (debt == 0 || escape_find(&search->escape, ghost, race->tail, knot)) {
        race->least_cost = min_int(race->least_cost, cost);
        if (margin > 0)
            cost += forecast_cost(&search->forecast, costs, ghost, search->walker, race->tail);
        if (cost < race->best_value) {
            race->best_value = cost;
            race->best_knot = knot;
            ghost_follow(search->best, ghost);
        }
    }
    ghost_rewind(ghost, ghost->steps - 1);
}

// Where to write a new candidate, or NULL if a better one of its class is on the same cell.
static struct runner *nominate(struct search *search, struct race *race, int cell, bool indebted,
                               int promise) {
    const int *least = race->least_promises;
    if (promise > min_int(least[indebted] + search->budget->margin,
                          race->least_cost + search->budget->finish_margin))
        return NULL;
    uint16_t *claim = &search->claims[cell][indebted];
    const struct runner *rival = &search->candidates[*claim];
    if (*claim >= race->candidate_count || rival->cell != cell || rival->indebted != indebted)
        *claim = (uint16_t)race->candidate_count++;
    else if (rival->promise <= promise)
        return NULL;
    race->least_promises[indebted] = min_int(least[indebted], promise);
    return &search->candidates[*claim];
}

static void branch(struct search *search, struct race *race, int parent) {
    const struct costs *costs = search->costs;
    const struct trip *trip = race->trip;
    const struct runner *runner = &search->runners[parent];
    const int *passed = runner->ghost->passed;
    const int behind = race->step > 1 ? runner->ghost->path[race->step - 2] : trip->behind;
    for (int index = 0; index < costs->road_count; index++) {
        const struct road *road = &costs->roads->out[index][runner->cell];
        if (road->to == NO_CELL || passed[road->to] >= race->tail || road->to == behind)
            continue;
        const int turn = costs->now[WEIGHT_TURN];
        const int cost = runner->cost + costs_move(costs, passed, road, race->tail) +
                         (runner->road == index ? turn : -turn);
        const int knot = max_int(runner->knot, safety_knot(passed, road));
        if (road->to == trip->apple) {
            finish(search, race, runner->ghost, cost, knot);
            continue;
        }
        const struct signpost *here = guide_at(&search->guide, road->to);
        const struct signpost *post = here ? here : runner->guided;
        const int astray = here ? 0 : runner->astray + 1;
        const int promise = cost + post->cost + astray * MOVE +
                            costs_delay(costs, race->step + post->steps + astray, post->ready,
                                        max_int(post->due, ghost_release(knot, trip->tail)));
        const bool indebted =
            ghost_release(knot, trip->tail) > max_int(race->step + post->steps, post->ready);
        struct runner *candidate = nominate(search, race, road->to, indebted, promise);
        if (candidate)
            *candidate = (struct runner){runner->ghost, road->to, cost, knot,   promise,
                                         parent,        index,    post, astray, indebted};
    }
}

// How far behind the leader of its class a candidate is, where the margin is BAND_COUNT - 1.
static int band_of(const struct search *search, const struct race *race,
                   const struct runner *candidate) {
    const int64_t behind = candidate->promise - race->least_promises[candidate->indebted];
    return min_int((int)(behind * search->bands_per_cost >> 16), BAND_COUNT);
}

// Keeps the most promising candidates, as many as the beam is wide.
static void cull(struct search *search, struct race *race) {
    int room = search->budget->width;
    int last_band = BAND_COUNT - 1;
    if (race->candidate_count > room) {
        short counts[BAND_COUNT + 1] = {0};
        for (int i = 0; i < race->candidate_count; i++)
            counts[band_of(search, race, &search->candidates[i])]++;
        for (last_band = 0; last_band < BAND_COUNT - 1 && counts[last_band] < room; last_band++)
            room -= counts[last_band];
    }
    int kept = 0;
    for (int i = 0; i < race->candidate_count; i++) {
        const struct runner *candidate = &search->candidates[i];
        const int band = band_of(search, race, candidate);
        if (band > last_band || (band == last_band && room-- <= 0))
            continue;
        search->runners[candidate->parent].children++;
        if (kept++ < i)
            search->candidates[kept - 1] = *candidate;
    }
    race->candidate_count = kept;
}

// A runner's last child inherits its ghost. The others get the ghosts of runners that had none.
static void advance(struct search *search, struct race *race) {
    for (int i = 0; i < race->runner_count; i++)
        if (search->runners[i].children == 0)
            search->idle[search->idle_count++] = search->runners[i].ghost;
    for (int i = 0; i < race->candidate_count; i++) {
        struct runner *child = &search->candidates[i];
        if (--search->runners[child->parent].children > 0) {
            struct ghost *ghost = search->idle[--search->idle_count];
            ghost_follow(ghost, child->ghost);
            child->ghost = ghost;
        }
        ghost_step(child->ghost, child->cell);
    }
    race->runner_count = race->candidate_count;
    struct runner *spent = search->runners;
    search->runners = search->candidates;
    search->candidates = spent;
}

// Twice what the guide expects, so that ghosts that have lost their way do not wander for long.
static int step_limit(const struct search *search, const struct signpost *start, int tail) {
    const int cell_count = search->costs->roads->cell_count;
    const int length = search->ghosts->start - tail + 1;
    const int expected = max_int(start->steps, max_int(start->ready, min_int(start->due, length)));
    return min_int(2 * expected + 8 * search->costs->side, cell_count + 16);
}

struct ghost *search_run(struct search *search, const struct trip *trip, int *knot) {
    struct ghost *root = search->ghosts;
    const int head = root->path[0];
    safety_walk(search->walker, trip->tail, trip->apple, search->budget->walk_limit);
    guide_survey(&search->guide, search->costs, search->budget, root, search->walker, trip);

    const struct signpost *start = guide_at(&search->guide, head);
    search->runners[0] = (struct runner){root, head, .knot = trip->knot, .guided = start};
    search->idle_count = 0;
    for (int i = 1; i < search->budget->width; i++)
        search->idle[search->idle_count++] = &search->ghosts[i];

    struct race race = {trip, .runner_count = 1, .least_cost = INT_MAX / 2, .best_value = INT_MAX};
    const int limit = start ? step_limit(search, start, trip->tail) : 0;
    for (race.step = 1; race.runner_count > 0 && race.step <= limit; race.step++) {
        search->round++;
        race.tail = trip->tail + race.step - 1;
        race.candidate_count = 0;
        race.least_promises[0] = race.least_promises[1] = INT_MAX / 2;
        for (int parent = 0; parent < race.runner_count; parent++)
            branch(search, &race, parent);
        cull(search, &race);
        advance(search, &race);
    }
    ghost_rewind(root, 0);
    *knot = race.best_knot;
    return race.best_value < INT_MAX ? search->best : NULL;
}
