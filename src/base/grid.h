// Points, sizes and the four directions. [0, 0] is the top left.
#pragma once

#include <stdbool.h>
#include <stdlib.h>

struct point {
    int x, y;
};

struct size {
    int width, height;
};

struct rect {
    int x, y, width, height;
};

// Clockwise, so that turning is arithmetic.
enum direction {
    UP,
    RIGHT,
    DOWN,
    LEFT,
};
enum { DIRECTION_COUNT = 4 };

static inline enum direction direction_right(enum direction heading) {
    return (enum direction)((heading + 1) % DIRECTION_COUNT);
}

static inline enum direction direction_reverse(enum direction heading) {
    return (enum direction)((heading + 2) % DIRECTION_COUNT);
}

static inline enum direction direction_left(enum direction heading) {
    return (enum direction)((heading + 3) % DIRECTION_COUNT);
}

static inline char direction_letter(enum direction heading) {
    return "URDL"[heading];
}

static inline struct point point_step(struct point from, enum direction heading) {
    return (struct point){from.x + (heading == RIGHT) - (heading == LEFT),
                          from.y + (heading == DOWN) - (heading == UP)};
}

static inline bool point_equal(struct point a, struct point b) {
    return a.x == b.x && a.y == b.y;
}

// The Manhattan distance.
static inline int point_distance(struct point a, struct point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool rect_contains(struct rect rect, struct point at) {
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

static inline bool grid_contains(struct size grid, struct point at) {
    return at.x >= 0 && at.y >= 0 && at.x < grid.width && at.y < grid.height;
}

static inline size_t grid_area(struct size grid) {
    return (size_t)grid.width * (size_t)grid.height;
}

// Cells are numbered row by row.
static inline int grid_index(struct size grid, struct point at) {
    return at.y * grid.width + at.x;
}

static inline struct point grid_point(struct size grid, int index) {
    return (struct point){index % grid.width, index / grid.width};
}

// Brings a point that is at most one grid outside back in from the opposite edge.
static inline struct point grid_wrap(struct size grid, struct point at) {
    return (struct point){(at.x + grid.width) % grid.width, (at.y + grid.height) % grid.height};
}
