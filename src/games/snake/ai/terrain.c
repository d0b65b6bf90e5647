#include "games/snake/ai/terrain.h"

#include <string.h>

#include "base/memory.h"

void terrain_init(struct terrain *terrain, struct size size) {
    *terrain = (struct terrain){
        .sums = memory_zeroed((size_t)(size.width + 1) * (size_t)(size.height + 1), sizeof(int)),
        .distances = memory_resize(NULL, grid_area(size), sizeof(int)),
        .queue = memory_resize(NULL, grid_area(size), sizeof(int)),
    };
}

void terrain_free(struct terrain *terrain) {
    free(terrain->sums);
    free(terrain->distances);
    free(terrain->queue);
}

// The rewards for each place along one axis, given the sums of the free cells' places on it and of
// their squares. They are measured from the average free cell, so as not to favour long paths.
static void price_axis(const struct costs *costs, int *prices, int extent, int64_t sum,
                       int64_t squares, int count) {
    const int64_t scale = (int64_t)costs->side * costs->side * count;
    for (int64_t at = 0; at < extent; at++) {
        const int64_t shared = at * at * count - squares;
        const int64_t from_mean = at * count - sum;
        const int64_t edge = shared - (extent - 1) * from_mean;
        const int64_t outlying = shared - 2 * sum * from_mean / count;
        prices[at] =
            (int)(-6 * (costs->now[WEIGHT_EDGE] * edge + costs->now[WEIGHT_OUTLYING] * outlying) /
                  scale);
    }
}

void terrain_price_outskirts(struct costs *costs, const struct snake *snake) {
    enum { SAMPLE = 128 };
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    int64_t squares_x = 0;
    int64_t squares_y = 0;
    int count = 0;
    const int stride = 1 + snake->free_count / SAMPLE;
    for (int i = 0; count == 0 || i < snake->free_count; i += stride, count++) {
        const struct point at = costs->roads->sites[snake->free_cells[i]].at;
        sum_x += at.x;
        sum_y += at.y;
        squares_x += (int64_t)at.x * at.x;
        squares_y += (int64_t)at.y * at.y;
    }
    const struct size size = snake->size;
    int columns[SNAKE_LARGEST_SIDE] = {0};
    int rows[SNAKE_LARGEST_SIDE] = {0};
    if (!snake->wraps)
        price_axis(costs, columns, size.width, sum_x, squares_x, count);
    price_axis(costs, rows, size.height, sum_y, squares_y, count);
    int *price = costs->by_cell;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            *price++ = columns[x] + rows[y];
}

// Walls count as body of this age. It is taken off every cell, so that sums may stop at the edge.
enum { WALL_YOUTH = 7 * ONE / 10 };

// Each sum is of the youth of all the cells above and to the left.
static void sum_youth(int *sums, const struct snake *snake, const int *passed, int tail) {
    const int width = snake->size.width;
    const int per_move = ONE * ONE / snake->length;
    for (int y = 0, cell = 0; y < snake->size.height; y++) {
        const int *above = sums;
        sums += width + 1;
        for (int x = 0, row = 0; x < width; x++, cell++) {
            if (!snake->walls[cell])
                row += max_int(passed[cell] - tail, 0) * per_move / ONE - WALL_YOUTH;
            sums[x + 1] = above[x + 1] + row;
        }
    }
}

// Rewards each cell for the mean youth of the square around it.
static void price_shelter(struct costs *costs, const int *sums, int radius, int weight) {
    enum { USUAL_YOUTH = 3 * ONE / 10 };
    const struct size size = costs->roads->lanes.size;
    const int area = (2 * radius + 1) * (2 * radius + 1);
    const int64_t rate = (int64_t)weight * ONE * ONE / area;
    const int usual = (USUAL_YOUTH - WALL_YOUTH) * area;
    int *price = costs->by_cell;
    for (int y = 0; y < size.height; y++) {
        const int *top = &sums[(ptrdiff_t)max_int(y - radius, 0) * (size.width + 1)];
        const int *bottom =
            &sums[(ptrdiff_t)min_int(y + radius + 1, size.height) * (size.width + 1)];
        for (int x = 0; x < size.width; x++) {
            const int left = max_int(x - radius, 0);
            const int right = min_int(x + radius + 1, size.width);
            const int sum = bottom[right] - bottom[left] - top[right] + top[left];
            *price++ -= (int)((sum - usual) * rate / ((int64_t)ONE * ONE * ONE));
        }
    }
}

// The head will be at the apple, so the cells farthest from it are the worst to leave free.
static void price_remoteness(struct terrain *terrain, struct costs *costs, const int *passed,
                             int apple, int tail) {
    enum { FARTHEST = 3 }; // times the mean
    const struct roads *roads = costs->roads;
    const size_t area = grid_area(roads->lanes.size);
    int *distances = terrain->distances;
    int *queue = terrain->queue;
    memset(distances, 0, area * sizeof *distances);
    distances[apple] = 1;
    queue[0] = apple;
    int count = 1;
    int64_t total = 0;
    for (int front = 0; front < count; front++) {
        const int distance = distances[queue[front]];
        total += distance;
        for (enum way way = WAY_ROUND; way < WAY_COUNT; way++) {
            const int to = roads->lanes.exits[way][queue[front]];
            if (to != NO_CELL && distances[to] == 0 && passed[to] < tail + distance) {
                distances[to] = distance + 1;
                queue[count++] = to;
            }
        }
    }
    const int mean = (int)(total / count);
    const int rate = costs->now[WEIGHT_REMOTE] * ONE / mean;
    for (size_t cell = 0; cell < area; cell++) {
        const int distance = distances[cell] ? min_int(distances[cell], FARTHEST * mean) : 2 * mean;
        costs->by_cell[cell] -= (distance - mean) * rate / ONE;
    }
}

void terrain_price_surroundings(struct terrain *terrain, struct costs *costs,
                                const struct snake *snake, const struct ghost *ghost, int apple) {
    // By the time that the snake is under way, the last of its body will have gone.
    const int tail =
        ghost->start - snake->length + 1 + roads_distance(costs->roads, ghost->path[0], apple);
    sum_youth(terrain->sums, snake, ghost->passed, tail);
    price_shelter(costs, terrain->sums, 2, costs->now[WEIGHT_NOOK]);
    price_shelter(costs, terrain->sums, costs->side / 6, costs->now[WEIGHT_BAY]);
    price_remoteness(terrain, costs, ghost->passed, apple, tail);
}
