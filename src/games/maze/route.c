// A breadth-first search through layers of the maze, one for each set of keys. Picking up a key is
// a free step to the layer in which its doors are open:
//
//     no keys    @ . a . # . E
//                    │
//     key a      . . a . A . E
//
// Keys are never lost, so the layers can be flooded one after another, each from the places where
// the earlier ones entered it. Only one is in memory at a time, at a byte for each tile.
#include "games/maze/route.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"

// A wall is zero.
enum cell_bits {
    CELL_FRESH = 1,         // open, and not reached yet
    CELL_NOTABLE = 2,       // an exit, or a key that is looked for
    CELL_ENTRANCE = 4,      // reached from another layer, or the start
    CELL_HEADING_SHIFT = 4, // otherwise, the direction of the step that reached it
};

enum { LAYER_COUNT = MAZE_ALL_KEYS + 1, FIRST_QUEUE_CAPACITY = 4096 };

// Where the flood of a layer reached a key or an exit.
struct arrival {
    int steps, cell;
    unsigned layer;
};

struct arrivals {
    struct arrival *items;
    size_t count, capacity;
};

// Only the front of the wave is kept: a full queue drops what it has served before it grows.
struct queue {
    int *cells;
    size_t head, tail, capacity;
};

struct search {
    const struct maze *maze;
    const struct request *request; // or NULL
    struct size size;              // with a wall added all round
    uint8_t *cells;
    unsigned layer; // the keys for which they are drawn
    struct arrivals entrances[LAYER_COUNT];
    struct arrival exit; // the nearest so far; its steps are INT_MAX until there is one

    bool surveying; // it keeps to one layer, and only notes the keys that it meets
    unsigned keys_met;
};

unsigned route_keys_at(const struct maze *maze, struct point tile) {
    unsigned keys = maze_key_bit(map_tile(&maze->map, tile));
    for (int i = 0; i < maze->monster_count; i++)
        if (maze->monsters[i].health > 0 && point_equal(maze->monsters[i].at, tile))
            keys |= maze_key_bit(maze->breeds[i].loot);
    return keys;
}

static int cell_of(const struct search *search, struct point tile) {
    return grid_index(search->size, (struct point){tile.x + 1, tile.y + 1});
}

// A key with no door would only double the layers.
static unsigned keys_sought(const struct search *search) {
    return search->surveying ? MAZE_ALL_KEYS : search->maze->door_kinds & ~search->layer;
}

static uint8_t cell_for_mark(const struct search *search, char mark) {
    if (mark == MARK_EXIT)
        return search->surveying ? 0 : CELL_FRESH | CELL_NOTABLE;
    if (!maze_mark_admits(mark, search->layer))
        return 0;
    return maze_key_bit(mark) & keys_sought(search) ? CELL_FRESH | CELL_NOTABLE : CELL_FRESH;
}

static void draw_layer(struct search *search, unsigned layer) {
    const struct maze *maze = search->maze;
    search->layer = layer;
    uint8_t legend[UCHAR_MAX + 1];
    for (int mark = 0; mark <= UCHAR_MAX; mark++)
        legend[mark] = cell_for_mark(search, (char)mark);
    const struct size size = maze->map.size;
    const unsigned char *marks = (const unsigned char *)maze->map.tiles;
    for (int y = 0; y < size.height; y++) {
        uint8_t *row = &search->cells[cell_of(search, (struct point){0, y})];
        for (int x = 0; x < size.width; x++)
            row[x] = legend[*marks++];
    }
    for (int i = 0; i < maze->monster_count; i++)
        if (maze->monsters[i].health > 0 && maze_key_bit(maze->breeds[i].loot))
            search->cells[cell_of(search, maze->monsters[i].at)] |= CELL_NOTABLE;
}

static void add_entrance(struct search *search, unsigned layer, struct arrival arrival) {
    struct arrivals *list = &search->entrances[layer];
    list->items = memory_grow(list->items, list->count, &list->capacity, sizeof arrival);
    list->items[list->count++] = arrival;
}

// No two are equal, so every qsort gives the same order.
static int compare_arrivals(const void *first, const void *second) {
    const struct arrival *a = first;
    const struct arrival *b = second;
    if (a->steps != b->steps)
        return a->steps - b->steps;
    return a->cell != b->cell ? a->cell - b->cell : (int)a->layer - (int)b->layer;
}

enum sequel { GO_ON, STOP_HERE, STOP_ALL };

static enum sequel visit_notable(struct search *search, struct arrival arrival) {
    const struct point padded = grid_point(search->size, arrival.cell);
    const struct point tile = {padded.x - 1, padded.y - 1};
    if (map_tile(&search->maze->map, tile) == MARK_EXIT) {
        search->exit = arrival;
        return STOP_ALL;
    }
    const unsigned found = route_keys_at(search->maze, tile) & keys_sought(search);
    if (search->surveying) {
        search->keys_met |= found;
        return search->keys_met == search->maze->key_kinds ? STOP_ALL : GO_ON;
    }
    if (found)
        add_entrance(search, search->layer | found, arrival);
    return found ? STOP_HERE : GO_ON;
}

static inline void make_room(struct queue *queue) {
    if (queue->tail + DIRECTION_COUNT <= queue->capacity)
        return;
    queue->tail -= queue->head;
    memmove(queue->cells, queue->cells + queue->head, queue->tail * sizeof(int));
    queue->head = 0;
    if (queue->tail > queue->capacity / 2) {
        queue->capacity *= 2;
        queue->cells = memory_resize(queue->cells, queue->capacity, sizeof(int));
    }
}

// A maze defeats branch prediction, so every neighbour is written, and only fresh ones count.
static inline void offer(uint8_t *cells, struct queue *queue, int cell, unsigned heading) {
    const unsigned bits = cells[cell];
    const unsigned fresh = bits & CELL_FRESH;
    cells[cell] = (uint8_t)(bits + fresh * ((heading << CELL_HEADING_SHIFT) - CELL_FRESH));
    queue->cells[queue->tail] = cell;
    queue->tail += fresh;
}

static inline void enter(uint8_t *cells, struct queue *queue, int cell) {
    if (!(cells[cell] & CELL_FRESH))
        return;
    cells[cell] ^= CELL_FRESH | CELL_ENTRANCE;
    make_room(queue);
    queue->cells[queue->tail++] = cell;
}

// Serves the cells that are this many steps from the start. False if the flood is over.
static inline bool advance(struct search *search, struct queue *queue, int steps) {
    uint8_t *cells = search->cells;
    const int stride = search->size.width;
    for (size_t left = queue->tail - queue->head; left > 0; left--) {
        const int cell = queue->cells[queue->head++];
        if (cells[cell] & CELL_NOTABLE) {
            const enum sequel sequel =
                visit_notable(search, (struct arrival){steps, cell, search->layer});
            if (sequel == STOP_ALL)
                return false;
            if (sequel == STOP_HERE)
                continue;
        }
        make_room(queue);
        offer(cells, queue, cell + 1, RIGHT);
        offer(cells, queue, cell + stride, DOWN);
        offer(cells, queue, cell - 1, LEFT);
        offer(cells, queue, cell - stride, UP);
    }
    return true;
}

static bool is_cancelled(const struct search *search) {
    return search->request && request_cancelled(search->request);
}

// Covers what can be reached in a layer within that many steps of the start.
static void flood(struct search *search, unsigned layer, int most_steps) {
    const struct arrivals entrances = search->entrances[layer];
    if (entrances.count == 0 || is_cancelled(search))
        return;
    qsort(entrances.items, entrances.count, sizeof *entrances.items, compare_arrivals);
    draw_layer(search, layer);
    struct queue queue = {.cells = memory_resize(NULL, FIRST_QUEUE_CAPACITY, sizeof(int)),
                          .capacity = FIRST_QUEUE_CAPACITY};
    size_t next = 0;
    for (int steps = 0; queue.head < queue.tail || next < entrances.count; steps++) {
        if (queue.head == queue.tail)
            steps = entrances.items[next].steps;
        for (; next < entrances.count && entrances.items[next].steps == steps; next++)
            enter(search->cells, &queue, entrances.items[next].cell);
        if (steps > most_steps || is_cancelled(search) || !advance(search, &queue, steps))
            break;
    }
    free(queue.cells);
}

// Writes the steps that lead to `end` within its layer, and returns the entrance where they begin.
static struct arrival trace_layer(struct search *search, struct arrival end, action_id *route) {
    const int stride = search->size.width;
    const int offsets[] = {[UP] = -stride, [RIGHT] = 1, [DOWN] = stride, [LEFT] = -1};
    while (!(search->cells[end.cell] & CELL_ENTRANCE)) {
        const int heading = search->cells[end.cell] >> CELL_HEADING_SHIFT;
        route[--end.steps] = (action_id)heading;
        end.cell -= offsets[heading];
    }
    const struct arrival *entrance = search->entrances[end.layer].items;
    while (entrance->cell != end.cell)
        entrance++;
    return *entrance;
}

static struct search search_begin(const struct maze *maze, struct point from, unsigned layer) {
    const struct size size = {maze->map.size.width + 2, maze->map.size.height + 2};
    struct search search = {
        .maze = maze,
        .size = size,
        .cells = memory_zeroed(grid_area(size), 1),
        .exit.steps = INT_MAX,
    };
    add_entrance(&search, layer, (struct arrival){0, cell_of(&search, from), layer});
    return search;
}

static void search_free(struct search *search) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        free(search->entrances[layer].items);
    free(search->cells);
}

// Back from the exit, flooding each earlier layer again.
static void trace_route(struct search *search, struct actions *route) {
    while (route->count < (size_t)search->exit.steps)
        actions_add(route, 0);
    for (struct arrival end = search->exit; end.steps > 0;) {
        if (search->layer != end.layer)
            flood(search, end.layer, end.steps);
        if (is_cancelled(search)) {
            route->count = 0;
            return;
        }
        end = trace_layer(search, end, route->items);
    }
}

void route_find(const struct maze *maze, struct point from, unsigned keys,
                const struct request *request, struct actions *route) {
    struct search search = search_begin(maze, from, keys);
    search.request = request;
    for (unsigned layer = keys; layer < LAYER_COUNT; layer++)
        flood(&search, layer, search.exit.steps - 1);
    route->count = 0;
    if (search.exit.steps != INT_MAX)
        trace_route(&search, route);
    search_free(&search);
}

unsigned route_keys_in_reach(const struct maze *maze, unsigned keys) {
    struct search search = search_begin(maze, maze->start, keys);
    search.surveying = true;
    flood(&search, keys, INT_MAX);
    search_free(&search);
    return search.keys_met;
}
