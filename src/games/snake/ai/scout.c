#include "games/snake/ai/scout.h"

#include "base/memory.h"

void scout_init(struct scout *scout, const struct snake *snake) {
    const size_t area = grid_area(snake->size);
    *scout = (struct scout){
        .size = snake->size,
        .solid_tail = snake->solid_tail,
        .neighbours = memory_resize(NULL, area, sizeof *scout->neighbours),
        .line = memory_resize(NULL, 2 * area + 1, sizeof(int)),
        .places = memory_resize(NULL, area, sizeof(int)),
        .head = -1,
        .path = memory_resize(NULL, area, sizeof(int)),
        .parents = memory_resize(NULL, area, sizeof(int)),
        .queue = memory_resize(NULL, area, sizeof(int)),
        .visits = memory_zeroed(area, sizeof(int)),
    };
    const struct path_grid grid = snake_grid(snake);
    for (int cell = 0; cell < (int)area; cell++) {
        scout->places[cell] = -1;
        for (enum direction side = UP; side <= LEFT; side++)
            scout->neighbours[cell][side] = path_neighbour(&grid, cell, side);
    }
}

void scout_free(struct scout *scout) {
    free(scout->neighbours);
    free(scout->line);
    free(scout->places);
    free(scout->path);
    free(scout->parents);
    free(scout->queue);
    free(scout->visits);
}

void scout_reset(struct scout *scout, const struct snake *snake) {
    for (int index = 0; index <= scout->head; index++)
        scout->places[scout->line[index]] = -1;
    scout->tail = 0;
    scout->head = snake->length - 1;
    for (int index = 0; index <= scout->head; index++) {
        scout->line[index] = snake_segment(snake, scout->head - index);
        scout->places[scout->line[index]] = index;
    }
    scout->apple = snake->apple;
    scout->behind = snake_behind(snake);
}

struct scout_undo scout_move(struct scout *scout, int cell) {
    const struct scout_undo undo = {scout->places[cell], scout->tail, scout->apple, scout->behind};
    scout->behind = scout_head(scout);
    scout->line[++scout->head] = cell;
    scout->places[cell] = scout->head;
    if (cell == scout->apple)
        scout->apple = NO_CELL;
    else
        scout->tail++;
    return undo;
}

void scout_take_back(struct scout *scout, struct scout_undo undo) {
    scout->places[scout->line[scout->head--]] = undo.place;
    scout->tail = undo.tail;
    scout->apple = undo.apple;
    scout->behind = undo.behind;
}

void scout_take_path(struct scout *scout) {
    for (int step = 0; step < scout->path_length; step++)
        scout_move(scout, scout->path[step]);
}

bool scout_can_enter(const struct scout *scout, int cell, int steps) {
    return cell != NO_CELL && scout->places[cell] < scout->tail + steps - scout->solid_tail &&
           (steps > 1 || cell != scout->behind);
}

// Visits a neighbour, if a search may go there.
static inline bool visit(struct scout *scout, int from, int cell, int steps, int target,
                         enum scouting how) {
    if (cell == NO_CELL || scout->visits[cell] == scout->visit)
        return false;
    const bool timed = how == SCOUT_TIMED || cell == target;
    if (!(timed || scout->places[cell] < scout->tail) || !scout_can_enter(scout, cell, steps))
        return false;
    scout->visits[cell] = scout->visit;
    scout->parents[cell] = from;
    return true;
}

// Each returns the length of the path, or 0.
static int search_wide(struct scout *scout, int target, enum scouting how, enum direction first) {
    int *queue = scout->queue;
    for (int steps = 1, front = 0, back = 1; front < back; steps++)
        for (const int last = back; front < last; front++)
            for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
                const int cell = scout->neighbours[queue[front]][(first + turn) % DIRECTION_COUNT];
                if (!visit(scout, queue[front], cell, steps, target, how))
                    continue;
                if (cell == target)
                    return steps;
                queue[back++] = cell;
            }
    return 0;
}

static int search_deep(struct scout *scout, int target, enum direction first) {
    int *stack = scout->queue;
    int steps = 0;
    while (steps >= 0 && stack[steps] != target) {
        const int from = stack[steps];
        int next = NO_CELL;
        for (unsigned turn = 0; turn < DIRECTION_COUNT && next == NO_CELL; turn++) {
            const int cell = scout->neighbours[from][(first + turn) % DIRECTION_COUNT];
            if (visit(scout, from, cell, steps + 1, target, SCOUT_DEEPEST))
                next = cell;
        }
        if (next == NO_CELL)
            steps--;
        else
            stack[++steps] = next;
    }
    return steps < 0 ? 0 : steps;
}

bool scout_find(struct scout *scout, int target, enum scouting how, enum direction first) {
    scout->queue[0] = scout_head(scout);
    scout->visits[scout_head(scout)] = ++scout->visit;
    scout->path_length = how == SCOUT_DEEPEST ? search_deep(scout, target, first)
                                              : search_wide(scout, target, how, first);
    for (int step = scout->path_length, cell = target; step > 0; cell = scout->parents[cell])
        scout->path[--step] = cell;
    return scout->path_length > 0;
}

void scout_fill_plan(const struct scout *scout, const struct snake *snake, struct plan *plan,
                     const char *reason) {
    int cell = snake_head(snake);
    for (int step = 0; step < scout->path_length && cell != snake->apple; step++) {
        actions_add(&plan->actions, (int)snake_direction(snake->size, cell, scout->path[step]));
        cell = scout->path[step];
    }
    if (scout->path_length == 0)
        actions_add(&plan->actions, (int)snake->heading);
    text_fill(plan->reason, sizeof plan->reason, "%s", scout->path_length ? reason : "trapped");
}
