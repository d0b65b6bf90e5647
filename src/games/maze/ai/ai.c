#include "games/maze/ai/ai.h"

#include "base/memory.h"
#include "games/maze/ai/best.h"
#include "games/maze/ai/walker.h"

// A walker's plan is handed over in pieces, so that a huge maze needs no huge list.
enum { PLAN_LIMIT = 1 << 14 };

static const struct {
    bool (*choose)(struct walker *walker);
    const char *method, *doing, *defeat;
} walkers[WALKER_COUNT] = {
    [WALKER_DFS] = {walker_dfs, "Depth-first search", "down, right, left, up, or else back",
                    "it has tried every passage"},
    [WALKER_WALL] = {walker_wall, "Wall follower", "right hand on the wall",
                     "back where it began: this wall is an island"},
    [WALKER_FLOOD] = {walker_flood, "Flood fill", "knows only the walls that it has seen",
                      "the walls that it has seen shut it in"},
};

struct mind {
    struct itinerary itinerary;
    struct walker walker;
    bool defeated;
};

static void dismiss(struct walker *walker) {
    free(walker->notes);
    flood_free(walker->flood);
}

static void prepare_walker(struct mind *mind, const struct maze *maze) {
    struct walker *walker = &mind->walker;
    if (!walker->notes || walker->keys != maze->keys) {
        dismiss(walker);
        mind->defeated = false;
        *walker = (struct walker){
            .keys = maze->keys,
            .start = maze->at,
            .at = maze->at,
            .heading = maze->heading,
            .notes = memory_zeroed(grid_area(maze->map.size), 1),
        };
    }
    walker->map = &maze->map;
}

static void plan_walk(struct mind *mind, const struct maze *maze, enum maze_walker kind,
                      const struct request *request, struct plan *plan) {
    struct walker *walker = &mind->walker;
    prepare_walker(mind, maze);
    walker->request = request;
    while (!mind->defeated && plan->actions.count < PLAN_LIMIT && !request_cancelled(request)) {
        mind->defeated = !walkers[kind].choose(walker);
        if (mind->defeated)
            break;
        actions_add(&plan->actions, (int)walker->heading);
        walker->at = point_step(walker->at, walker->heading);
        const char mark = map_tile(&maze->map, walker->at);
        if (mark == MARK_EXIT || maze_key_bit(mark) & ~walker->keys)
            break;
    }
    plan->method = walkers[kind].method;
    text_fill(plan->reason, sizeof plan->reason, "%s",
              plan->actions.count ? walkers[kind].doing : walkers[kind].defeat);
}

static void think(void **memory, const void *state, const struct request *request,
                  struct plan *plan) {
    const struct maze *maze = state;
    if (!*memory)
        *memory = memory_zeroed(1, sizeof(struct mind));
    struct mind *mind = *memory;
    const enum maze_walker kind = (enum maze_walker)level_number(request->level, MAZE_AI);
    if (kind == WALKER_BEST || request->purpose != PURPOSE_PLAY)
        best_plan(&mind->itinerary, maze, request, plan);
    else
        plan_walk(mind, maze, kind, request, plan);
    plan->unsolvable = plan->actions.count == 0 && !maze_has_way_out(maze);
    if (plan->unsolvable)
        text_fill(plan->reason, sizeof plan->reason, "there is no way out");
}

static void forget(void *memory) {
    struct mind *mind = memory;
    actions_free(&mind->itinerary.route);
    dismiss(&mind->walker);
    free(mind);
}

const struct ai maze_ai = {.think = think, .forget = forget};
