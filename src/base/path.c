#include "base/path.h"

#include "base/memory.h"

int path_neighbour(const struct path_grid *grid, int cell, enum direction heading) {
    struct point next = point_step(grid_point(grid->size, cell), heading);
    if (!grid_contains(grid->size, next)) {
        if (!grid->wraps)
            return PATH_UNREACHED;
        next = grid_wrap(grid->size, next);
    }
    const int index = grid_index(grid->size, next);
    return grid->blocked[index] ? PATH_UNREACHED : index;
}

int path_distances(const struct path_grid *grid, int source, int *distances) {
    const size_t area = grid_area(grid->size);
    for (size_t cell = 0; cell < area; cell++)
        distances[cell] = PATH_UNREACHED;

    int *queue = memory_resize(NULL, area, sizeof *queue);
    int reached = 0;
    queue[reached++] = source;
    distances[source] = 0;
    for (int front = 0; front < reached; front++) {
        const int cell = queue[front];
        for (enum direction heading = UP; heading <= LEFT; heading++) {
            const int next = path_neighbour(grid, cell, heading);
            if (next != PATH_UNREACHED && distances[next] == PATH_UNREACHED) {
                distances[next] = distances[cell] + 1;
                queue[reached++] = next;
            }
        }
    }
    free(queue);
    return reached;
}
