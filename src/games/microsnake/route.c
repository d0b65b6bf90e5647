#include "games/microsnake/route.h"

#include "base/memory.h"

enum { NOWHERE = -1 };

struct visit {
    int pose;
    int from; // the visit before it
};

struct visits {
    struct visit *items;
    size_t count, capacity;
};

static void add_visit(struct visits *visits, struct visit visit) {
    visits->items = memory_grow(visits->items, visits->count, &visits->capacity, sizeof visit);
    visits->items[visits->count++] = visit;
}

enum direction microsnake_choice(enum direction heading, int choice) {
    if (choice == 0)
        return heading;
    return choice == 1 ? direction_right(heading) : direction_left(heading);
}

static int distance_to(const struct microsnake *snake, int cell, int target) {
    return target == NOWHERE
               ? 0
               : point_distance(grid_point(snake->size, cell), grid_point(snake->size, target));
}

// A* over poses. A step either nears the target or adds two moves to the shortest conceivable way,
// so two stacks keep the order, and on open floor the search looks at little but the way itself.
// It stops once it has visited `target`, which is then the last visit.
static struct visits search_from_head(const struct microsnake *snake, int target) {
    bool *seen = memory_zeroed(grid_area(snake->size) * DIRECTION_COUNT, sizeof *seen);
    struct visits done = {0};
    struct visits stacks[2] = {0};
    add_visit(&stacks[0], (struct visit){microsnake_pose(snake->head, snake->heading), NOWHERE});
    for (int now = 0; stacks[0].count + stacks[1].count > 0;) {
        now ^= stacks[now].count == 0;
        const struct visit visit = stacks[now].items[--stacks[now].count];
        if (seen[visit.pose])
            continue;
        seen[visit.pose] = true;
        add_visit(&done, visit);
        const int here = visit.pose / DIRECTION_COUNT;
        if (here == target)
            break;
        for (int choice = MICROSNAKE_CHOICES - 1; choice >= 0; choice--) {
            const enum direction heading =
                microsnake_choice((enum direction)(visit.pose % DIRECTION_COUNT), choice);
            const int cell = microsnake_neighbour(snake, here, heading);
            if (cell == PATH_UNREACHED || seen[microsnake_pose(cell, heading)])
                continue;
            const bool away = distance_to(snake, cell, target) > distance_to(snake, here, target);
            add_visit(&stacks[now ^ away],
                      (struct visit){microsnake_pose(cell, heading), (int)done.count - 1});
        }
    }
    free(stacks[0].items);
    free(stacks[1].items);
    free(seen);
    return done;
}

bool microsnake_route(const struct microsnake *snake, struct actions *moves) {
    const struct visits visits = search_from_head(snake, snake->apple);
    const int last = (int)visits.count - 1;
    const bool found = visits.items[last].pose / DIRECTION_COUNT == snake->apple;
    if (found) {
        // The way is known from its end, so make room for it and then fill that backwards.
        for (int visit = last; visit > 0; visit = visits.items[visit].from)
            actions_add(moves, 0);
        size_t slot = moves->count;
        for (int visit = last; visit > 0; visit = visits.items[visit].from)
            moves->items[--slot] = (action_id)(visits.items[visit].pose % DIRECTION_COUNT);
    }
    free(visits.items);
    return found;
}

bool *microsnake_reachable(const struct microsnake *snake) {
    const struct visits visits = search_from_head(snake, NOWHERE);
    bool *reachable = memory_zeroed(grid_area(snake->size), sizeof *reachable);
    for (size_t i = 0; i < visits.count; i++)
        reachable[visits.items[i].pose / DIRECTION_COUNT] = true;
    free(visits.items);
    return reachable;
}

// Counts the open neighbours of a cell, and names the last of them.
static int count_exits(const struct microsnake *snake, const bool *open, int cell, int *last) {
    int count = 0;
    *last = NOWHERE;
    for (enum direction heading = UP; heading <= LEFT; heading++) {
        const int next = microsnake_neighbour(snake, cell, heading);
        if (next != PATH_UNREACHED && open[next]) {
            *last = next;
            count++;
        }
    }
    return count;
}

void microsnake_prune_dead_ends(const struct microsnake *snake, bool *open) {
    for (int tip = 0; tip < (int)grid_area(snake->size); tip++) {
        int cell = tip;
        int next = NOWHERE;
        while (cell != NOWHERE && open[cell] && count_exits(snake, open, cell, &next) < 2) {
            open[cell] = false;
            cell = next;
        }
    }
}
