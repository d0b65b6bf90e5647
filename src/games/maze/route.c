// A breadth-first search through a stack of copies of the maze, one layer for each set of keys.
// Picking up a key is a free step to the layer in which its doors are open:
//
//     no keys    @ . a . # . E
//                    │
//     key a      . . a . A . E
//
// Layers are only drawn when they are reached, and a cell is one byte, so the largest maze is
// cheap.
#include "games/maze/route.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"

// A wall is zero.
enum cell_bits {
    CELL_FRESH = 1,      // open, and not reached yet
    CELL_NOTABLE = 2,    // the goal, or a key that this layer lacks
    CELL_BY_KEY = 4,     // reached from another layer
    CELL_FROM_SHIFT = 4, // that layer, or else the direction of the step that reached it
};

struct search {
    const struct maze *maze;
    bool surveying; // it keeps to one layer, and only notes the keys that it meets
    unsigned keys_met;
    struct size size; // of a layer, which has a wall added all round
    int area;
    int offsets[DIRECTION_COUNT];
    uint8_t *cells;
    unsigned layers_drawn; // as bits
};

enum { NO_CELL = -1 };

unsigned route_keys_at(const struct maze *maze, struct point tile) {
    unsigned keys = maze_key_bit(map_tile(&maze->map, tile));
    for (int i = 0; i < maze->monster_count; i++)
        if (maze->monsters[i].health > 0 && point_equal(maze->monsters[i].at, tile))
            keys |= maze_key_bit(maze->breeds[i].loot);
    return keys;
}

static int cell_of(const struct search *search, unsigned keys, struct point tile) {
    return (int)keys * search->area +
           grid_index(search->size, (struct point){tile.x + 1, tile.y + 1});
}

static uint8_t cell_for_mark(const struct search *search, unsigned keys, char mark) {
    if (mark == MARK_EXIT)
        return search->surveying ? 0 : CELL_FRESH | CELL_NOTABLE;
    if (!maze_mark_admits(mark, keys))
        return 0;
    const bool notable = maze_key_bit(mark) & (search->surveying ? MAZE_ALL_KEYS : ~keys);
    return notable ? CELL_FRESH | CELL_NOTABLE : CELL_FRESH;
}

static void draw_layer(struct search *search, unsigned keys) {
    const struct maze *maze = search->maze;
    if (search->layers_drawn >> keys & 1)
        return;
    search->layers_drawn |= 1U << keys;

    uint8_t legend[UCHAR_MAX + 1];
    for (int mark = 0; mark <= UCHAR_MAX; mark++)
        legend[mark] = cell_for_mark(search, keys, (char)mark);
    memset(&search->cells[(size_t)keys * (size_t)search->area], 0, (size_t)search->area);
    const struct size size = maze->map.size;
    const unsigned char *marks = (const unsigned char *)maze->map.tiles;
    for (int y = 0; y < size.height; y++) {
        uint8_t *row = &search->cells[cell_of(search, keys, (struct point){0, y})];
        for (int x = 0; x < size.width; x++)
            row[x] = legend[*marks++];
    }
    for (int i = 0; i < maze->monster_count; i++)
        if (maze->monsters[i].health > 0 && maze_key_bit(maze->breeds[i].loot))
            search->cells[cell_of(search, keys, maze->monsters[i].at)] = CELL_FRESH | CELL_NOTABLE;
}

// Returns the cell to go on from, which is in another layer after a key, or NO_CELL if the search
// has been there already.
static int visit_notable(struct search *search, int cell, bool *arrived) {
    const unsigned held = (unsigned)(cell / search->area);
    const struct point padded = grid_point(search->size, cell % search->area);
    const struct point tile = {padded.x - 1, padded.y - 1};
    const unsigned found = route_keys_at(search->maze, tile);
    search->keys_met |= found;
    *arrived = search->surveying ? search->keys_met == search->maze->key_kinds
                                 : map_tile(&search->maze->map, tile) == MARK_EXIT;
    if (*arrived || search->surveying || !(found & ~held))
        return cell;

    draw_layer(search, held | found);
    const int above = cell_of(search, held | found, tile);
    if (!(search->cells[above] & CELL_FRESH))
        return NO_CELL;
    search->cells[above] = (uint8_t)(CELL_BY_KEY | held << CELL_FROM_SHIFT);
    return above;
}

// Only the front of the wave is kept: a full queue drops what it has served before it grows.
struct queue {
    int *cells;
    size_t head, tail, capacity;
};

static struct queue with_room(struct queue queue) {
    const size_t count = queue.tail - queue.head;
    memmove(queue.cells, queue.cells + queue.head, count * sizeof *queue.cells);
    const size_t capacity = count > queue.capacity / 2 ? 2 * queue.capacity : queue.capacity;
    return (struct queue){memory_resize(queue.cells, capacity, sizeof(int)), 0, count, capacity};
}

// A maze defeats branch prediction, so every neighbour is written, and only fresh ones count.
static inline size_t offer(uint8_t *cells, int *slot, int cell, unsigned heading) {
    const unsigned bits = cells[cell];
    const unsigned fresh = bits & CELL_FRESH;
    cells[cell] = (uint8_t)(bits + fresh * ((heading << CELL_FROM_SHIFT) - CELL_FRESH));
    *slot = cell;
    return fresh;
}

// Returns the goal's cell, or NO_CELL.
static int flood(struct search *search, int start) {
    enum { FIRST_CAPACITY = 4096 };
    struct queue queue = {memory_resize(NULL, FIRST_CAPACITY, sizeof(int)), 0, 1, FIRST_CAPACITY};
    uint8_t *cells = search->cells;
    const int stride = search->size.width;
    int goal = NO_CELL;
    queue.cells[0] = start;
    cells[start] &= CELL_NOTABLE;

    while (goal == NO_CELL && queue.head < queue.tail) {
        int cell = queue.cells[queue.head++];
        if (cells[cell] & CELL_NOTABLE) {
            bool arrived = false;
            cell = visit_notable(search, cell, &arrived);
            goal = arrived ? cell : NO_CELL;
            if (cell == NO_CELL)
                continue;
        }
        if (queue.tail + DIRECTION_COUNT > queue.capacity)
            queue = with_room(queue);
        queue.tail += offer(cells, &queue.cells[queue.tail], cell + 1, RIGHT);
        queue.tail += offer(cells, &queue.cells[queue.tail], cell + stride, DOWN);
        queue.tail += offer(cells, &queue.cells[queue.tail], cell - 1, LEFT);
        queue.tail += offer(cells, &queue.cells[queue.tail], cell - stride, UP);
    }
    free(queue.cells);
    return goal;
}

static void trace_back(const struct search *search, int start, int cell, struct actions *route) {
    while (cell != start) {
        const int from = search->cells[cell] >> CELL_FROM_SHIFT;
        if (search->cells[cell] & CELL_BY_KEY) {
            cell = from * search->area + cell % search->area;
        } else {
            actions_add(route, from);
            cell -= search->offsets[from];
        }
    }
    for (size_t i = 0; i < route->count / 2; i++) {
        const action_id early = route->items[i];
        route->items[i] = route->items[route->count - 1 - i];
        route->items[route->count - 1 - i] = early;
    }
}

// The caller frees its cells.
static struct search search_begin(const struct maze *maze, unsigned keys, bool surveying) {
    const struct size size = {maze->map.size.width + 2, maze->map.size.height + 2};
    struct search search = {
        .maze = maze,
        .surveying = surveying,
        .size = size,
        .area = (int)grid_area(size),
        .offsets = {[UP] = -size.width, [RIGHT] = 1, [DOWN] = size.width, [LEFT] = -1},
        .cells = memory_resize(NULL, (keys | maze->key_kinds) + 1, grid_area(size)),
    };
    draw_layer(&search, keys);
    return search;
}

void route_find(const struct maze *maze, struct point from, unsigned keys, struct actions *route) {
    struct search search = search_begin(maze, keys, false);
    const int start = cell_of(&search, keys, from);
    const int goal = flood(&search, start);
    route->count = 0;
    if (goal != NO_CELL)
        trace_back(&search, start, goal, route);
    free(search.cells);
}

unsigned route_keys_in_reach(const struct maze *maze, unsigned keys) {
    struct search search = search_begin(maze, keys, true);
    flood(&search, cell_of(&search, keys, maze->start));
    free(search.cells);
    return search.keys_met;
}
