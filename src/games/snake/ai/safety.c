#include "games/snake/ai/safety.h"

#include <string.h>

#include "base/memory.h"

enum {
    MOST_SHARED_STEPS = 20,
    TRIES_PER_STEP = 3,
    DODGE_TRIES_PER_STEP = 30,
};

int safety_trace(struct ghost *ghost, const struct snake *snake) {
    const struct lanes *lanes = &ghost->roads->lanes;
    int knot = NEVER;
    ghost_place(ghost, lanes_cell(lanes, snake_segment(snake, snake->length - 1)));
    for (int segment = snake->length - 2; segment >= 0; segment--) {
        const int cell = lanes_cell(lanes, snake_segment(snake, segment));
        const struct road *road = roads_between(ghost->roads, ghost_head(ghost), cell);
        knot = max_int(knot, road ? safety_knot(ghost->passed, road) : ghost->start);
        knot = max_int(knot, ghost->passed[cell]); // lying on both the spare and its twin
        ghost_step(ghost, cell);
        ghost_settle(ghost);
    }
    return knot;
}

int *safety_circuit(const struct lanes *lanes, const struct snake *snake) {
    const size_t area = grid_area(lanes->size);
    enum way *chosen = memory_resize(NULL, area, sizeof *chosen);
    for (size_t cell = 0; cell < area; cell++)
        chosen[cell] = WAY_OPEN;
    for (int segment = 1; segment < snake->length; segment++) {
        const int from = lanes_cell(lanes, snake_segment(snake, segment));
        const int to = lanes_cell(lanes, snake_segment(snake, segment - 1));
        chosen[from] = lanes->exits[WAY_ROUND][from] == to ? WAY_ROUND : WAY_ACROSS;
    }
    int *circuit = lanes_circuit(lanes, chosen);
    free(chosen);
    return circuit;
}

// Whether a lane leads to a free cell and ties nothing later than `knot`.
static inline bool is_open(const struct ghost *ghost, const struct road *road, int tail, int knot) {
    return road->to != NO_CELL && ghost->passed[road->to] < tail &&
           safety_knot(ghost->passed, road) <= knot;
}

static inline const struct road *lane(const struct ghost *ghost, enum way way) {
    return &ghost->roads->out[way][ghost_head(ghost)];
}

static enum way other_way(enum way way) {
    return way == WAY_ROUND ? WAY_ACROSS : WAY_ROUND;
}

void safety_walk(struct ghost *ghost, int tail, int target, int limit) {
    struct ghost moving = *ghost; // as in ghost_follow
    for (; limit > 0; limit--) {
        const struct road *road = lane(&moving, WAY_ROUND);
        if (!is_open(&moving, road, tail, tail - 1)) {
            road = lane(&moving, WAY_ACROSS);
            if (!is_open(&moving, road, tail, tail - 1))
                break;
        }
        ghost_step(&moving, road->to);
        if (road->to == target)
            break;
    }
    *ghost = moving;
}

void escape_init(struct escape *escape, const struct roads *roads) {
    const size_t area = grid_area(roads->lanes.size);
    *escape = (struct escape){.barred = memory_zeroed(area, sizeof *escape->barred)};
    for (int i = 0; i < 2; i++)
        escape->paths[i] = memory_resize(NULL, area + MOST_SHARED_STEPS, sizeof *escape->paths[i]);
}

void escape_free(struct escape *escape) {
    free(escape->paths[0]);
    free(escape->paths[1]);
    free(escape->barred);
}

// A depth-first search for a path that outlasts the knot. Preferring one way hugs one side of the
// open space, which wastes little of it. On failure the ghost is back where it began.
static bool outlast(struct ghost *ghost, const bool *barred, int tail, int knot, enum way preferred,
                    int tries_per_step) {
    const int first = ghost->steps;
    const int debt = safety_debt(knot, tail);
    int tried = 0; // ways out of the head
    for (int tries = tries_per_step * (debt + 4); ghost->steps - first < debt && tries > 0;) {
        if (tried < WAY_COUNT) {
            const struct road *road = lane(ghost, tried++ ? other_way(preferred) : preferred);
            if (is_open(ghost, road, tail + ghost->steps - first, knot) && !barred[road->to]) {
                ghost_step(ghost, road->to);
                tried = 0;
                tries--;
            }
        } else if (ghost->steps > first) {
            const int dead_end = ghost_head(ghost);
            ghost_rewind(ghost, ghost->steps - 1);
            tried = lane(ghost, preferred)->to == dead_end ? 1 : WAY_COUNT;
        } else {
            break;
        }
    }
    if (ghost->steps - first >= debt)
        return true;
    ghost_rewind(ghost, first);
    return false;
}

static void bar(struct escape *escape, const int *cells, int count, bool barred) {
    for (int i = 0; i < count; i++)
        escape->barred[cells[i]] = barred;
}

// Finds one path of the escape, clear of some cells, and steps back to the fork.
static bool find_path(struct escape *escape, int which, struct ghost *ghost, int tail, int knot,
                      enum way way, const int *avoided, int avoided_count) {
    const int fork = ghost->steps;
    bar(escape, avoided, avoided_count, true);
    const bool found = outlast(ghost, escape->barred, tail, knot, way, TRIES_PER_STEP);
    bar(escape, avoided, avoided_count, false);
    if (found)
        memcpy(escape->paths[which], &ghost->path[ghost->steps + 1 - escape->length],
               (size_t)escape->length * sizeof *ghost->path);
    ghost_rewind(ghost, fork);
    return found;
}

// The paths hug opposite sides. The first may crowd out the second, so each gets a turn to lead.
static bool find_pair(struct escape *escape, struct ghost *ghost, int tail, int knot, int shared) {
    const int debt = safety_debt(knot, tail);
    escape->length = shared + debt;
    for (enum way way = WAY_ROUND; way < WAY_COUNT; way++)
        if (find_path(escape, 0, ghost, tail, knot, way, &lane(ghost, other_way(way))->to, 1) &&
            find_path(escape, 1, ghost, tail, knot, other_way(way), escape->paths[0] + shared,
                      debt))
            return true;
    return false;
}

bool escape_find(struct escape *escape, struct ghost *ghost, int tail, int knot) {
    const int first = ghost->steps;
    bool found = false;
    for (int shared = 0; shared < MOST_SHARED_STEPS; shared++) {
        const bool round = is_open(ghost, lane(ghost, WAY_ROUND), tail, knot);
        const bool across = is_open(ghost, lane(ghost, WAY_ACROSS), tail, knot);
        if (round == across) {
            found = round && find_pair(escape, ghost, tail, knot, shared);
            break;
        }
        ghost_step(ghost, lane(ghost, round ? WAY_ROUND : WAY_ACROSS)->to);
    }
    ghost_rewind(ghost, first);
    return found;
}

bool escape_dodge(struct escape *escape, struct ghost *ghost, int tail, int knot, int apple) {
    bar(escape, &apple, 1, true);
    const bool found =
        outlast(ghost, escape->barred, tail, knot, WAY_ROUND, DODGE_TRIES_PER_STEP) ||
        outlast(ghost, escape->barred, tail, knot, WAY_ACROSS, DODGE_TRIES_PER_STEP);
    bar(escape, &apple, 1, false);
    return found;
}

static int steps_before(const int *path, int length, int apple) {
    int steps = 0;
    while (steps < length && path[steps] != apple)
        steps++;
    return steps;
}

void escape_take(struct escape *escape, struct ghost *ghost, int apple) {
    const bool blocked = steps_before(escape->paths[0], escape->length, apple) < escape->length;
    const int *path = escape->paths[blocked];
    const int taken = min_int(steps_before(path, escape->length, apple) + 1, escape->length);
    for (int step = 0; step < taken; step++)
        ghost_step(ghost, path[step]);
    escape->length -= taken;
    for (int i = 0; i < 2; i++)
        memmove(escape->paths[i], escape->paths[i] + taken, (size_t)escape->length * sizeof *path);
}
