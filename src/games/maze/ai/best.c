#include "games/maze/ai/best.h"

#include "base/numbers.h"
#include "games/maze/ai/tactics.h"
#include "games/maze/route.h"
#include "games/maze/scent.h"

enum {
    POTION_RANGE = 16, // the most steps that it goes for one

    // Tries at a key that is being carried off: first with care, then headlong, then no more.
    CAREFUL_TRIES = 12,
    TRY_LIMIT = 200,
};

static bool any_monster_lives(const struct maze *maze) {
    for (int i = 0; i < maze->monster_count; i++)
        if (maze->monsters[i].health > 0)
            return true;
    return false;
}

static void find_route(const struct maze *maze, const struct request *request,
                       struct actions *route) {
    route->count = 0;
    if (maze->steps == 0)
        actions_append(route, maze->shortest.items, maze->shortest.count);
    else
        route_find(maze, maze->at, maze->keys, request, route);
}

// The nearest potion, if it is near and none of it would be wasted.
static bool wants_potion(const struct maze *maze, struct point *potion) {
    const int missing = level_number(maze->level, MAZE_HEALTH) - maze->health;
    if (missing < min_int(fight_setting(maze->level, FIGHT_POTION), maze->health))
        return false;
    struct scent scent;
    scent_spread(&scent, &maze->map, maze->at, maze->keys);
    int nearest = POTION_RANGE + 1;
    for (int y = maze->at.y - POTION_RANGE; y <= maze->at.y + POTION_RANGE; y++) {
        for (int x = maze->at.x - POTION_RANGE; x <= maze->at.x + POTION_RANGE; x++) {
            const struct point tile = {x, y};
            const int distance = scent_distance(&scent, tile);
            if (distance > 0 && distance < nearest && maze_item(maze, tile) == MARK_POTION) {
                nearest = distance;
                *potion = tile;
            }
        }
    }
    return nearest <= POTION_RANGE;
}

struct leg {
    struct point end;
    size_t length;
    bool wins_key;
};

// As far as the next key or the exit, or as much of the route as one scent can cover.
static struct leg next_leg(const struct itinerary *itinerary, const struct maze *maze) {
    struct leg leg = {.end = maze->at};
    struct point low = maze->at;
    struct point high = maze->at;
    for (size_t i = itinerary->done; i < itinerary->route.count && !leg.wins_key; i++) {
        const struct point at = point_step(leg.end, (enum direction)itinerary->route.items[i]);
        low = (struct point){min_int(low.x, at.x), min_int(low.y, at.y)};
        high = (struct point){max_int(high.x, at.x), max_int(high.y, at.y)};
        if (high.x - low.x > SCENT_RADIUS || high.y - low.y > SCENT_RADIUS)
            break;
        leg = (struct leg){at, leg.length + 1, (route_keys_at(maze, at) & ~maze->keys) != 0};
    }
    return leg;
}

static void adopt(struct plan *plan, const struct sortie *sortie, const char *aim) {
    const action_id *steps = sortie->steps.items;
    actions_append(&plan->actions, steps, sortie->certain);
    actions_append(&plan->outlook, steps + sortie->certain, sortie->steps.count - sortie->certain);
    text_fill(plan->reason, sizeof plan->reason, "%s%s, %s",
              steps[0] == MAZE_WAIT ? "wait, then " : "", aim,
              sortie->peaceful ? "out of harm's way" : "ready for a fight");
}

static void plan_leg(struct itinerary *itinerary, const struct maze *maze,
                     const struct request *request, struct plan *plan) {
    struct sortie sortie = {0};
    struct point potion;
    const struct leg leg = next_leg(itinerary, maze);
    bool on_course = false;
    itinerary->tries += leg.wins_key;
    if (wants_potion(maze, &potion) && tactics_plan(maze, potion, request, &sortie) &&
        sortie.peaceful) {
        adopt(plan, &sortie, "to a potion");
    } else if (itinerary->tries <= CAREFUL_TRIES && tactics_plan(maze, leg.end, request, &sortie)) {
        adopt(plan, &sortie, leg.wins_key ? "after a key" : "to the exit");
        on_course = !leg.wins_key && sortie.peaceful;
    } else {
        actions_append(&plan->actions, &itinerary->route.items[itinerary->done], leg.length);
        text_fill(plan->reason, sizeof plan->reason, "straight on, whatever is in the way");
    }
    itinerary->done = on_course ? itinerary->done + leg.length : itinerary->route.count;
    actions_free(&sortie.steps);
}

void best_plan(struct itinerary *itinerary, const struct maze *maze, const struct request *request,
               struct plan *plan) {
    plan->method = "Breadth-first search";
    if (!maze_has_way_out(maze))
        return;
    if (!any_monster_lives(maze)) {
        find_route(maze, request, &plan->actions);
        text_fill(plan->reason, sizeof plan->reason, "by the shortest route");
        return;
    }
    plan->method = "A* search";
    if (itinerary->done == itinerary->route.count) {
        find_route(maze, request, &itinerary->route);
        itinerary->done = 0;
    }
    if (itinerary->keys != maze->keys) {
        itinerary->keys = maze->keys;
        itinerary->tries = 0;
    }
    if (itinerary->route.count > 0 && itinerary->tries < TRY_LIMIT)
        plan_leg(itinerary, maze, request, plan);
}
