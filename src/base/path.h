// Breadth-first search over a grid of open and blocked cells.
#pragma once

#include "base/grid.h"

enum { PATH_UNREACHED = -1 };

struct path_grid {
    struct size size;
    bool wraps;
    const bool *blocked; // by cell number
};

// The cell one step away, or PATH_UNREACHED where the edge or a blocked cell is in the way.
int path_neighbour(const struct path_grid *grid, int cell, enum direction heading);

// Fills `distances`, one per cell, with the steps from `source`, which may itself be blocked.
// Returns how many cells were reached.
int path_distances(const struct path_grid *grid, int source, int *distances);
