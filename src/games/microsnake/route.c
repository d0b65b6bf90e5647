#include "games/microsnake/route.h"

#include "base/memory.h"

enum { NOWHERE = -1 };

struct visit {
    int pose;
    int from; // the visit before it
};

// A breadth-first search over poses.
struct search {
    struct visit *visits;
    int count;
};

enum direction microsnake_choice(enum direction heading, int choice) {
    if (choice == 0)
        return heading;
    return choice == 1 ? direction_right(heading) : direction_left(heading);
}

// Stops once it has visited `target`, which is then the last visit.
static struct search search_from_head(const struct microsnake *snake, int target) {
    const size_t poses = grid_area(snake->size) * DIRECTION_COUNT;
    bool *seen = memory_zeroed(poses, sizeof *seen);
    struct search search = {memory_resize(NULL, poses, sizeof *search.visits), 1};
    search.visits[0] = (struct visit){microsnake_pose(snake->head, snake->heading), NOWHERE};
    seen[search.visits[0].pose] = true;

    bool found = false;
    for (int front = 0; front < search.count && !found; front++) {
        const int pose = search.visits[front].pose;
        for (int choice = 0; choice < MICROSNAKE_CHOICES && !found; choice++) {
            const enum direction heading =
                microsnake_choice((enum direction)(pose % DIRECTION_COUNT), choice);
            const int cell = microsnake_neighbour(snake, pose / DIRECTION_COUNT, heading);
            if (cell == PATH_UNREACHED || seen[microsnake_pose(cell, heading)])
                continue;
            seen[microsnake_pose(cell, heading)] = true;
            search.visits[search.count++] = (struct visit){microsnake_pose(cell, heading), front};
            found = cell == target;
        }
    }
    free(seen);
    return search;
}

bool microsnake_route(const struct microsnake *snake, struct actions *moves) {
    const struct search search = search_from_head(snake, snake->apple);
    const int last = search.count - 1;
    const bool found = search.visits[last].pose / DIRECTION_COUNT == snake->apple;
    if (found) {
        // The way is known from its end, so make room for it and then fill that backwards.
        for (int visit = last; visit > 0; visit = search.visits[visit].from)
            actions_add(moves, 0);
        size_t slot = moves->count;
        for (int visit = last; visit > 0; visit = search.visits[visit].from)
            moves->items[--slot] = (action_id)(search.visits[visit].pose % DIRECTION_COUNT);
    }
    free(search.visits);
    return found;
}

bool *microsnake_reachable(const struct microsnake *snake) {
    const struct search search = search_from_head(snake, NOWHERE);
    bool *reachable = memory_zeroed(grid_area(snake->size), sizeof *reachable);
    for (int i = 0; i < search.count; i++)
        reachable[search.visits[i].pose / DIRECTION_COUNT] = true;
    free(search.visits);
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
