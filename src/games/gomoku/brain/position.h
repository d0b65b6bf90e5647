// The board as the search sees it: every empty point knows its four patterns and how forcing it is
// for each side. A stone changes at most forty points, and a journal of those changes undoes it.
#pragma once

#include "base/rng.h"
#include "games/gomoku/brain/pattern.h"

enum {
    POSITION_MAX_PLY = 120,
    POSITION_MAX_CHANGES = GOBAN_AXES * 2 * (PATTERN_REACH + 1),
    CELL_NONE = 0, // in the margin, so never a move
    CELL_SET_WORDS = GOBAN_CELLS / 64,
};

struct cell_set {
    uint64_t words[CELL_SET_WORDS];
};

// Kept up to date only while its point is empty. Moves are undone in reverse order, so it is right
// again by the time that the point is emptied.
struct spot {
    uint32_t patterns[GOBAN_AXES];
    uint32_t tallies;
    uint8_t forces[2];
};

// What a spot held before a stone changed one of its patterns.
struct change {
    uint16_t cell, axis;
    uint32_t pattern, tallies;
    uint8_t forces[2];
};

// What is copied for each move, because that is quicker than undoing it.
struct summary {
    uint64_t key;
    uint16_t counts[2][FORCE_COUNT]; // of empty points; meaningless for FORCE_NONE
    struct cell_set fours[2];        // the empty points with FORCE_DOUBTFUL or more
    struct cell_set near;            // the points close to a stone; may include the margin
};

struct turn {
    struct summary summary;
    int cell;
    int change_count;
    struct change changes[POSITION_MAX_CHANGES];
};

struct position {
    const struct pattern_tables *tables;
    struct goban goban;
    int ply;
    int words; // of a cell set that this size of board uses
    struct cell_set board;
    struct spot spots[GOBAN_CELLS];
    struct turn turns[POSITION_MAX_PLY + 1]; // [0] is the start, and [ply] the latest move
};

// `tables` must be built for the goban's rule, and outlive the position.
void position_set(struct position *position, const struct pattern_tables *tables,
                  const struct goban *goban);
void position_play(struct position *position, int cell);
void position_undo(struct position *position);

static inline const struct summary *position_summary(const struct position *position) {
    return &position->turns[position->ply].summary;
}

static inline uint64_t position_key(const struct position *position) {
    return position_summary(position)->key;
}

static inline uint64_t position_stone_key(int cell, enum stone side) {
    return rng_mix((uint64_t)cell * 2 + side);
}

// The move `back` plies before the latest, or CELL_NONE if that was before the start.
static inline int position_last_move(const struct position *position, int back) {
    return position->ply > back ? position->turns[position->ply - back].cell : CELL_NONE;
}

static inline int position_count(const struct position *position, enum stone side,
                                 enum force force) {
    return position_summary(position)->counts[side][force];
}

static inline enum force position_force(const struct position *position, enum stone side,
                                        int cell) {
    return (enum force)position->spots[cell].forces[side];
}

static inline bool position_is_empty(const struct position *position, int cell) {
    return position->goban.cells[cell] == STONE_NONE;
}

// Whether the side to move may play on an empty cell.
static inline bool position_allows(const struct position *position, int cell) {
    const enum force force = position_force(position, position->goban.to_move, cell);
    if (force == FORCE_DOUBTFUL)
        return goban_legal(&position->goban, goban_point(cell));
    return force != FORCE_FOUL;
}
