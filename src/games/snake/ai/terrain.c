#include "games/snake/ai/terrain.h"

#include <string.h>

#include "base/memory.h"

void terrain_init(struct terrain *terrain, struct size size) {
    *terrain = (struct terrain){
        .sums = memory_zeroed((size_t)(size.width + 1) * (size_t)(size.height + 1), sizeof(int)),
    };
}

void terrain_free(struct terrain *terrain) {
    free(terrain->sums);
}

// The reward grows with the square of the distance from the middle. A wrapped board has no sides.
static void price_edge(struct costs *costs) {
    const struct size size = costs->roads->lanes.size;
    const int64_t rate =
        (int64_t)costs->now[WEIGHT_EDGE] * ONE * ONE * 3 /
        (2 * (int64_t)max_int(size.width, size.height) * max_int(size.width, size.height));
    int *price = costs->by_cell;
    for (int y = 1 - size.height; y < size.height; y += 2)
        for (int x = 1 - size.width; x < size.width; x += 2)
            *price++ -=
                (int)(rate * (y * y + (costs->roads->wraps ? 0 : x * x)) / ((int64_t)ONE * ONE));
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
    const struct size size = costs->roads->lanes.size;
    const int area = (2 * radius + 1) * (2 * radius + 1);
    const int64_t rate = (int64_t)weight * ONE * ONE / area;
    int *price = costs->by_cell;
    for (int y = 0; y < size.height; y++) {
        const int *top = &sums[(ptrdiff_t)max_int(y - radius, 0) * (size.width + 1)];
        const int *bottom =
            &sums[(ptrdiff_t)min_int(y + radius + 1, size.height) * (size.width + 1)];
        for (int x = 0; x < size.width; x++) {
            const int left = max_int(x - radius, 0);
            const int right = min_int(x + radius + 1, size.width);
            const int sum = bottom[right] - bottom[left] - top[right] + top[left];
            *price++ -= (int)(sum * rate / ((int64_t)ONE * ONE * ONE));
        }
    }
}

// The average free cell is made to cost nothing, or rewards would only favour long paths.
static void level_prices(struct costs *costs, const struct snake *snake) {
    enum { SAMPLE = 128 };
    const int stride = 1 + snake->free_count / SAMPLE;
    int sum = 0;
    int count = 0;
    for (int i = 0; count == 0 || i < snake->free_count; i += stride, count++)
        sum += costs->by_cell[snake->free_cells[i]];
    const int mean = sum / count;
    for (size_t cell = 0, area = grid_area(snake->size); cell < area; cell++)
        costs->by_cell[cell] -= mean;
}

void terrain_price(struct terrain *terrain, struct costs *costs, const struct snake *snake,
                   const struct ghost *ghost, int apple, bool thorough) {
    if (!thorough && snake->length < terrain->good_until)
        return;
    terrain->good_until = costs->good_until;
    memset(costs->by_cell, 0, grid_area(snake->size) * sizeof *costs->by_cell);
    if (thorough) {
        // By the time that the snake is under way, the last of its body will have gone.
        const int tail =
            ghost->start - snake->length + 1 + roads_distance(costs->roads, ghost->path[0], apple);
        sum_youth(terrain->sums, snake, ghost->passed, tail);
        price_shelter(costs, terrain->sums, 2, costs->now[WEIGHT_NOOK]);
        price_shelter(costs, terrain->sums, costs->side / 6, costs->now[WEIGHT_BAY]);
        level_prices(costs, snake);

        // What surrounds the body now will have changed by the time that its cells are free.
        for (size_t cell = 0, area = grid_area(snake->size); cell < area; cell++)
            costs->by_cell[cell] = ghost->passed[cell] < tail ? costs->by_cell[cell] : 0;
    }
    price_edge(costs);
    level_prices(costs, snake);
}
