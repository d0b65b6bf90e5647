#include "games/snake/ai/guide.h"

#include "games/snake/ai/safety.h"

enum {
    BUCKET = 128, // costs closer than this may be taken in either order
    TAKEN = -1,
};

void guide_init(struct guide *guide, const struct roads *roads) {
    *guide = (struct guide){
        .signposts = memory_zeroed(grid_area(roads->lanes.size), sizeof *guide->signposts),
        .queue = buckets_new(4 * roads->cell_count + 256),
    };
}

void guide_free(struct guide *guide) {
    free(guide->signposts);
    buckets_free(&guide->queue);
}

struct survey {
    const struct costs *costs;
    const int *passed, *walked;
    int head, now, tail, haste, slack;
};

// The signpost for `from`, by way of a road into a cell that has one.
static inline struct signpost extend(const struct survey *survey, const struct signpost *next,
                                     int from, const struct road *road) {
    const struct costs *costs = survey->costs;
    const int distance = roads_distance(costs->roads, survey->head, from);
    const int step = max_int(distance + 1, ghost_release(survey->passed[road->to], survey->tail));
    const int release =
        from == survey->head ? 0 : ghost_release(survey->passed[from], survey->tail);
    const int cost = costs_move(costs, survey->passed, road, survey->tail + step - 1) +
                     costs->now[WEIGHT_GUIDE_EXTRA];
    const int knot =
        road->kind == ROAD_AGAINST ? survey->now + distance : safety_knot(survey->passed, road);
    struct signpost post = {
        .cost = next->cost + max_int(cost, costs->now[WEIGHT_GUIDE_LEAST]),
        .steps = next->steps + 1,
        .ready = max_int(next->ready, release + next->steps + 1),
        .due = max_int(next->due, ghost_release(knot, survey->tail)),
        .search = next->search,
    };
    const int arrival = distance + post.steps + survey->slack;
    int delay = costs_delay(costs, arrival, post.ready, post.due);

    // The knot can be avoided by first filling in all that the safe walk does on its way here.
    const int walk = survey->walked[road->to] - survey->now;
    if (post.due > next->due && walk > 0 && road->kind != ROAD_AGAINST) {
        const int ready = max_int(post.ready, walk + next->steps);
        const int other = costs_delay(costs, arrival, ready, next->due);
        if (other < delay) {
            delay = other;
            post.ready = ready;
            post.due = next->due;
        }
    }
    post.key = post.cost + delay + distance * survey->haste;
    return post;
}

void guide_survey(struct guide *guide, const struct costs *costs, const struct budget *budget,
                  const struct ghost *ghost, const struct ghost *walker, const struct trip *trip) {
    const struct roads *roads = costs->roads;
    const struct survey survey = {
        .costs = costs,
        .passed = ghost->passed,
        .walked = walker->passed,
        .head = ghost->path[0],
        .now = ghost->start,
        .tail = trip->tail,
        .haste = max_int(costs->now[WEIGHT_GUIDE_HASTE], 0),
        .slack = costs->now[WEIGHT_GUIDE_SLACK] * costs->side / 100,
    };
    struct signpost *posts = guide->signposts;
    struct buckets queue = guide->queue;
    const int search = ++guide->search;
    posts[trip->apple] = (struct signpost){
        .ready = ghost_release(ghost->passed[trip->apple], trip->tail), .search = search};
    buckets_clear(&queue);
    buckets_add(&queue, 0, trip->apple);

    int last_key = INT_MAX;
    for (int cell; (cell = buckets_take(&queue)) != NO_CELL && queue.lowest <= last_key;) {
        const struct signpost here = posts[cell];
        if (here.key == TAKEN)
            continue;
        posts[cell].key = TAKEN;
        if (cell == survey.head && cell != trip->apple)
            last_key = queue.lowest + budget->guide_margin / BUCKET;
        for (int index = 0; index < costs->road_count; index++) {
            const int from = roads->from[index][cell];
            if (from == NO_CELL)
                continue;
            const int known = posts[from].search == search ? posts[from].key : INT_MAX;
            if (known == TAKEN)
                continue;
            const struct signpost post = extend(&survey, &here, from, &roads->out[index][from]);
            if (post.key < known) {
                posts[from] = post;
                buckets_add(&queue, post.key / BUCKET, from);
            }
        }
    }
    guide->queue = queue;
    guide->work += queue.count;
}
