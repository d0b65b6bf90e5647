// Snake's options, state and rules. An action is the `enum direction` of one move.
#pragma once

#include "base/path.h"
#include "engine/game.h"

enum snake_option {
    SNAKE_WIDTH,
    SNAKE_HEIGHT,
    SNAKE_MAP,
    SNAKE_WRAP,
    SNAKE_LENGTH,
    SNAKE_SPEED,
    SNAKE_SPEEDUP,
    SNAKE_GOAL,
    SNAKE_SOLID_TAIL,
    SNAKE_AI,
    SNAKE_VIEW,
    SNAKE_HEAD_STYLE,
    SNAKE_BODY_STYLE,
};

enum snake_strategy {
    SNAKE_AI_BEST,
    SNAKE_AI_QUICK,
    SNAKE_AI_CYCLE,
    SNAKE_AI_BFS,
    SNAKE_AI_DFS,
};

enum snake_view_kind {
    SNAKE_VIEW_FLAT,
    SNAKE_VIEW_3D,
};

enum snake_head_style {
    SNAKE_HEAD_ARROW,
    SNAKE_HEAD_EYES,
    SNAKE_HEAD_ROUND,
    SNAKE_HEAD_BLOCK,
};

enum snake_body_style {
    SNAKE_BODY_SOLID,
    SNAKE_BODY_LINE,
    SNAKE_BODY_DOUBLE,
    SNAKE_BODY_STRIPES,
    SNAKE_BODY_RAINBOW,
};

enum {
    SNAKE_START = '@',
    SNAKE_LARGEST_SIDE = 256,
    NO_CELL = PATH_UNREACHED,
};

// Places are cell numbers. A state owns its arrays.
struct snake {
    const struct level *level;
    struct size size;
    bool wraps, solid_tail;
    bool *walls;
    int floor_count;

    int *body; // a ring of `floor_count` places, with the head at `head_index`
    int head_index, length;
    enum direction heading; // of the last move, even a fatal one
    int vacated;            // the cell that the tail left on the last move, or NO_CELL

    // The floor that the snake is not on, in no order, and where in that list each cell is.
    int *free_cells, *free_index;
    int free_count;

    int apple; // NO_CELL once the game is won
    int eaten, goal;
    int64_t moves, par; // `par` adds up the straight distance to each apple
    enum outcome outcome;
};

// Segment 0 is the head, and segment length - 1 the tail.
static inline int snake_segment(const struct snake *snake, int segment) {
    const int index = snake->head_index + segment;
    return snake->body[index < snake->floor_count ? index : index - snake->floor_count];
}

static inline int snake_head(const struct snake *snake) {
    return snake->body[snake->head_index];
}

static inline bool snake_is_free(const struct snake *snake, int cell) {
    return snake->free_index[cell] != NO_CELL;
}

// The board with only its walls blocked.
static inline struct path_grid snake_grid(const struct snake *snake) {
    return (struct path_grid){snake->size, snake->wraps, snake->walls};
}

// The move from a cell to its neighbour. Where two lead there, the one that does not wrap.
enum direction snake_direction(struct size size, int from, int to);

// Whether a move would turn straight back, which the rules refuse.
bool snake_reverses(const struct snake *snake, enum direction heading);

// The cell that turning back would lead to, or NO_CELL.
int snake_behind(const struct snake *snake);

static inline bool snake_last_apple(const struct snake *snake) {
    return snake->eaten + 1 == snake->goal || snake->free_count == 1;
}

extern const struct game snake_game;
extern const struct rules snake_rules;
extern const struct ai snake_ai;
extern const struct view snake_view;
