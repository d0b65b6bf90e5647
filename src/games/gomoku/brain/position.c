#include "games/gomoku/brain/position.h"

#include "base/numbers.h"

#include <string.h>

static int reach_of(const struct position *position) {
    return PATTERN_REACH + (position->goban.rule != GOBAN_FREESTYLE);
}

// Adds up to 32 cells of one row.
static void add_cells(struct cell_set *set, int first, uint64_t bits) {
    set->words[(unsigned)first / 64] |= bits << ((unsigned)first % 64);
}

// Moves worth a look are within two points of a stone, or three along a line.
static void add_neighbours(struct cell_set *near, int cell) {
    static const uint8_t rows[] = {0x49, 0x3e, 0x3e, 0x7f, 0x3e, 0x3e, 0x49};
    for (int row = 0; row < COUNT_OF(rows); row++)
        add_cells(near, cell + (row - 3) * GOBAN_STRIDE - 3, rows[row]);
}

static void change_force(struct summary *summary, enum stone side, int cell, enum force from,
                         enum force to) {
    summary->counts[side][from]--;
    summary->counts[side][to]++;
    const uint64_t toggle = (from >= FORCE_DOUBTFUL) != (to >= FORCE_DOUBTFUL);
    summary->fours[side].words[(unsigned)cell / 64] ^= toggle << ((unsigned)cell % 64);
}

static inline void update_forces(const struct pattern_tables *tables, struct summary *summary,
                                 struct spot *spot, int cell) {
    const uint8_t forces[2] = {tables->forces[STONE_BLACK][tally_of(spot->tallies, STONE_BLACK)],
                               tables->forces[STONE_WHITE][tally_of(spot->tallies, STONE_WHITE)]};
    if (memcmp(forces, spot->forces, sizeof forces) == 0)
        return;
    change_force(summary, STONE_BLACK, cell, spot->forces[STONE_BLACK], forces[STONE_BLACK]);
    change_force(summary, STONE_WHITE, cell, spot->forces[STONE_WHITE], forces[STONE_WHITE]);
    memcpy(spot->forces, forces, sizeof forces);
}

static void clear_spots(struct position *position) {
    const int last = position->goban.size - 1;
    position->board = (struct cell_set){0};
    for (int y = 0; y <= last; y++) {
        add_cells(&position->board, goban_cell((struct point){0, y}), (UINT64_C(2) << last) - 1);
        for (int x = 0; x <= last; x++)
            position->spots[goban_cell((struct point){x, y})] = (struct spot){
                .patterns = {pattern_empty(x, last - x), pattern_empty(y, last - y),
                             pattern_empty(min_int(x, y), last - max_int(x, y)),
                             pattern_empty(min_int(last - x, y), min_int(x, last - y))}};
    }
}

static void add_stone(struct position *position, struct summary *summary, int cell) {
    const enum stone side = (enum stone)position->goban.cells[cell];
    const int reach = reach_of(position);
    summary->key ^= position_stone_key(cell, side);
    add_neighbours(&summary->near, cell);
    for (int axis = 0; axis < GOBAN_AXES; axis++)
        for (int offset = -reach; offset <= reach; offset++)
            position->spots[cell - offset * goban_step(axis)].patterns[axis] +=
                pattern_stone(side, offset);
}

void position_set(struct position *position, const struct pattern_tables *tables,
                  const struct goban *goban) {
    const int first = goban_cell((struct point){0, 0});
    const int last = goban_cell((struct point){goban->size - 1, goban->size - 1});
    position->tables = tables;
    position->goban = *goban;
    position->ply = 0;
    position->words = last / 64 + 1;
    // The stones imply whose turn it is, given who would move on an even count.
    const int parity = (goban->stones + (int)goban->to_move) % 2;
    struct summary *summary = &position->turns[0].summary;
    *summary = (struct summary){
        .key = ~rng_mix((uint64_t)(-1 - (goban->size * 3 + (int)goban->rule) * 2 - parity))};
    clear_spots(position);
    for (int cell = first; cell <= last; cell++)
        if (goban->cells[cell] < STONE_NONE)
            add_stone(position, summary, cell);
    for (int cell = first; cell <= last; cell++) {
        if (!position_is_empty(position, cell))
            continue;
        struct spot *spot = &position->spots[cell];
        for (int axis = 0; axis < GOBAN_AXES; axis++)
            spot->tallies += tables->tallies[spot->patterns[axis]];
        update_forces(tables, summary, spot, cell);
    }
}

// Lists the empty points in line with a new stone without a branch, which would be a coin toss.
// Each entry's pattern is, for now, what the stone adds.
static inline int list_changes(const struct position *position, int cell, enum stone side,
                               int reach, struct change *changes) {
    int count = 0;
#pragma GCC unroll 4
    for (int axis = 0; axis < GOBAN_AXES; axis++) {
#pragma GCC unroll 11
        for (int offset = -reach; offset <= reach; offset++) {
            if (offset == 0)
                continue;
            const int other = cell - offset * goban_step(axis);
            changes[count].cell = (uint16_t)other;
            changes[count].axis = (uint16_t)axis;
            changes[count].pattern = pattern_stone(side, offset);
            count += position_is_empty(position, other);
        }
    }
    return count;
}

void position_play(struct position *position, int cell) {
    const struct pattern_tables *tables = position->tables;
    const enum stone side = position->goban.to_move;
    struct turn *turn = &position->turns[++position->ply];
    struct summary *summary = &turn->summary;
    *summary = turn[-1].summary;
    summary->key ^= position_stone_key(cell, side);
    add_neighbours(&summary->near, cell);
    for (enum stone each = STONE_BLACK; each <= STONE_WHITE; each++)
        change_force(summary, each, cell, position_force(position, each, cell), FORCE_NONE);

    position->goban.cells[cell] = (uint8_t)side;
    position->goban.to_move = stone_other(side);
    position->goban.stones++;
    // Two calls, so that each is compiled for a constant reach.
    const int count = reach_of(position) == PATTERN_REACH
                          ? list_changes(position, cell, side, PATTERN_REACH, turn->changes)
                          : list_changes(position, cell, side, PATTERN_REACH + 1, turn->changes);
    turn->cell = cell;
    turn->change_count = count;
    for (struct change *change = turn->changes; change < turn->changes + count; change++) {
        struct spot *spot = &position->spots[change->cell];
        const uint32_t before = spot->patterns[change->axis];
        const uint32_t after = before + change->pattern;
        change->pattern = before;
        change->tallies = spot->tallies;
        memcpy(change->forces, spot->forces, sizeof spot->forces);
        spot->patterns[change->axis] = after;
        spot->tallies += tables->tallies[after] - tables->tallies[before];
        update_forces(tables, summary, spot, change->cell);
    }
}

void position_undo(struct position *position) {
    const struct turn *turn = &position->turns[position->ply--];
    const struct change *end = turn->changes + turn->change_count;
    for (const struct change *change = turn->changes; change < end; change++) {
        struct spot *spot = &position->spots[change->cell];
        spot->patterns[change->axis] = change->pattern;
        spot->tallies = change->tallies;
        memcpy(spot->forces, change->forces, sizeof spot->forces);
    }
    position->goban.cells[turn->cell] = STONE_NONE;
    position->goban.to_move = stone_other(position->goban.to_move);
    position->goban.stones--;
}
