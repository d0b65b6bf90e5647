#include "games/gomoku/brain/fours.h"

#include "games/gomoku/brain/moves.h"

enum {
    MAX_TRIES = 48, // a board rich in fours has endless orders to play them in
};

struct hunt {
    struct position *position;
    struct budget *budget;
    enum force weakest;
    int tries;
};

static int attack(struct hunt *hunt, int previous, int *first);

// Plays a four and its block, and carries on from there.
static int try_four(struct hunt *hunt, int cell) {
    struct position *position = hunt->position;
    if (position->ply + 2 > POSITION_MAX_PLY || hunt->tries++ >= MAX_TRIES)
        return 0;
    budget_count_node(hunt->budget);
    position_play(position, cell);
    int plies = -moves_verdict(position);
    if (plies == 0) {
        budget_count_node(hunt->budget);
        position_play(position, moves_block(position));
        plies = moves_verdict(position);
        if (plies == 0)
            plies = attack(hunt, cell, &(int){CELL_NONE});
        plies += plies > 0;
        position_undo(position);
    }
    position_undo(position);
    return plies > 0 ? plies + 1 : 0;
}

// After the first four, only those that build on the previous one are tried.
static int attack(struct hunt *hunt, int previous, int *first) {
    const struct position *position = hunt->position;
    const enum stone us = position->goban.to_move;
    if (moves_must_block(position)) {
        *first = moves_block(position);
        return position_force(position, us, *first) >= FORCE_FOUR ? try_four(hunt, *first) : 0;
    }
    if (position_count(position, us, FORCE_FOUR_THREE)) {
        *first = moves_find(position, us, FORCE_FOUR_THREE);
        const int plies = try_four(hunt, *first);
        if (plies)
            return plies;
    }
    struct moves fours;
    moves_list_fours(position, us, &fours);
    for (int i = 0; i < fours.count; i++) {
        const int cell = fours.cells[i];
        if (cell == *first || position_force(position, us, cell) < hunt->weakest ||
            (previous != CELL_NONE && !moves_in_line(cell, previous)))
            continue;
        const int plies = try_four(hunt, cell);
        if (plies) {
            *first = cell;
            return plies;
        }
    }
    return 0;
}

int fours_find_win(struct position *position, struct budget *budget, int *first) {
    // A bare four leads nowhere, unless its block may be forbidden.
    const bool traps = goban_has_fouls(position->goban.rule, stone_other(position->goban.to_move));
    struct hunt hunt = {position, budget, traps ? FORCE_FOUR : FORCE_FOUR_SPARE, 0};
    *first = CELL_NONE;
    return attack(&hunt, CELL_NONE, first);
}
