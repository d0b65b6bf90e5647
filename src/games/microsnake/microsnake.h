// Microsnake: a snake of one cell, which never grows and can never turn straight back. An action
// is the `enum direction` of a move. Only this folder uses this header.
#pragma once

#include "base/path.h"
#include "engine/game.h"

enum microsnake_option {
    MICROSNAKE_WIDTH,
    MICROSNAKE_HEIGHT,
    MICROSNAKE_MAP,
    MICROSNAKE_GOAL,
    MICROSNAKE_AI,
};

enum microsnake_strategy {
    MICROSNAKE_BEST,
    MICROSNAKE_GREEDY,
};

enum { MICROSNAKE_START = '@' };

// Places are cell numbers. A state owns its two arrays.
struct microsnake {
    const struct level *level;
    struct size size;
    bool *walls;
    int *orchard; // the cells on which an apple may land, in order
    int orchard_count;

    int head, apple;
    int previous; // where the head was a move ago
    enum direction heading;
    int score, goal;
    int64_t moves, par; // `par` is the fewest moves that could have eaten the same apples
    enum outcome outcome;
};

// A cell and a heading as one number: what a search must tell apart.
static inline int microsnake_pose(int cell, enum direction heading) {
    return cell * DIRECTION_COUNT + (int)heading;
}

// PATH_UNREACHED where a wall or the edge is in the way.
static inline int microsnake_neighbour(const struct microsnake *snake, int cell,
                                       enum direction heading) {
    return path_neighbour(&(struct path_grid){snake->size, false, snake->walls}, cell, heading);
}

extern const struct game microsnake_game;
extern const struct rules microsnake_rules;
extern const struct ai microsnake_ai;
extern const struct view microsnake_view;
