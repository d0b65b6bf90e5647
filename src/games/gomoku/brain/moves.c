#include "games/gomoku/brain/moves.h"

enum {
    FIRST_WORD = GOBAN_MARGIN * GOBAN_STRIDE / 64,
};

void moves_list_fours(const struct position *position, enum stone side, struct moves *moves) {
    const struct cell_set *fours = &position_summary(position)->fours[side];
    int count = 0;
    for (int word = FIRST_WORD; word < position->words; word++)
        for (uint64_t rest = fours->words[word]; rest; rest &= rest - 1)
            moves->cells[count++] = (uint16_t)(word * 64 + __builtin_ctzll(rest));
    moves->count = count;
}

void moves_list_near(const struct position *position, struct moves *moves) {
    const struct cell_set *near = &position_summary(position)->near;
    int count = 0;
    for (int word = FIRST_WORD; word < position->words; word++) {
        for (uint64_t rest = near->words[word] & position->board.words[word]; rest;
             rest &= rest - 1) {
            const int cell = word * 64 + __builtin_ctzll(rest);
            moves->cells[count] = (uint16_t)cell;
            count += position_is_empty(position, cell);
        }
    }
    moves->count = count;
}

int moves_find(const struct position *position, enum stone side, enum force force) {
    const struct cell_set *fours = &position_summary(position)->fours[side];
    for (int word = FIRST_WORD; word < position->words; word++) {
        for (uint64_t rest = fours->words[word]; rest; rest &= rest - 1) {
            const int cell = word * 64 + __builtin_ctzll(rest);
            if (position_force(position, side, cell) == force)
                return cell;
        }
    }
    return CELL_NONE;
}

// Adds one to `spoiled` for each point on which the side to move spoils the open four at `target`.
// The first time that a point is counted it is listed too.
static void count_spoilers(const struct position *position, int target, uint8_t *spoiled,
                           struct moves *moves) {
    const struct pattern_tables *tables = position->tables;
    const enum stone us = position->goban.to_move;
    const enum stone them = stone_other(us);
    const struct spot *spot = &position->spots[target];
    for (int axis = 0; axis < GOBAN_AXES; axis++) {
        const uint32_t tallies = tables->tallies[spot->patterns[axis]];
        if (tally_of(tallies, them) < TALLY_FOUR)
            continue;
        for (int offset = -PATTERN_REACH; offset <= PATTERN_REACH; offset++) {
            const int cell = target + offset * goban_step(axis);
            if (offset == 0 || !position_is_empty(position, cell))
                continue;
            const uint32_t after =
                spot->tallies - tallies +
                tables->tallies[spot->patterns[axis] + pattern_stone(us, offset)];
            if (tables->forces[them][tally_of(after, them)] != FORCE_OPEN_FOUR && !spoiled[cell]++)
                moves->cells[moves->count++] = (uint16_t)cell;
        }
    }
    if (!spoiled[target]++)
        moves->cells[moves->count++] = (uint16_t)target;
}

void moves_list_defences(const struct position *position, struct moves *moves) {
    const enum stone us = position->goban.to_move;
    const enum stone them = stone_other(us);
    uint8_t spoiled[GOBAN_CELLS] = {0};
    struct moves theirs;
    struct moves spoilers;
    spoilers.count = 0;
    moves_list_fours(position, them, &theirs);
    for (int i = 0; i < theirs.count; i++)
        if (position_force(position, them, theirs.cells[i]) == FORCE_OPEN_FOUR)
            count_spoilers(position, theirs.cells[i], spoiled, &spoilers);

    moves_list_fours(position, us, moves);
    for (int i = 0; i < spoilers.count; i++) {
        const uint16_t cell = spoilers.cells[i];
        if (spoiled[cell] == position_count(position, them, FORCE_OPEN_FOUR) &&
            position_force(position, us, cell) < FORCE_DOUBTFUL)
            moves->cells[moves->count++] = cell;
    }
}

void moves_list(const struct position *position, struct moves *moves) {
    if (moves_must_defend(position))
        moves_list_defences(position, moves);
    else
        moves_list_near(position, moves);
}

static bool has_fours(const struct position *position, enum stone side) {
    int count = 0;
    for (enum force force = FORCE_DOUBTFUL; force <= FORCE_OPEN_FOUR; force++)
        count += position_count(position, side, force);
    return count > 0;
}

enum force moves_winning_force(const struct position *position) {
    const enum stone us = position->goban.to_move;
    if (position_count(position, us, FORCE_FIVE))
        return FORCE_FIVE;
    if (moves_must_block(position))
        return FORCE_NONE;
    if (position_count(position, us, FORCE_OPEN_FOUR))
        return FORCE_OPEN_FOUR;
    // A fork with a three wins unless the three is false or a four can be played against it.
    const bool four_three = position_count(position, us, FORCE_FOUR_THREE);
    if ((!four_three && !position_count(position, us, FORCE_DOUBLE_THREE)) ||
        goban_has_fouls(position->goban.rule, us) || has_fours(position, stone_other(us)))
        return FORCE_NONE;
    return four_three ? FORCE_FOUR_THREE : FORCE_DOUBLE_THREE;
}

int moves_verdict(const struct position *position) {
    static const int plies[FORCE_COUNT] = {
        [FORCE_FIVE] = 1, [FORCE_OPEN_FOUR] = 3, [FORCE_FOUR_THREE] = 5, [FORCE_DOUBLE_THREE] = 5};
    const enum force force = moves_winning_force(position);
    if (force != FORCE_NONE || !moves_must_block(position))
        return plies[force];
    const enum stone us = position->goban.to_move;
    const bool lost = position_count(position, stone_other(us), FORCE_FIVE) > 1 ||
                      (goban_has_fouls(position->goban.rule, us) &&
                       !position_allows(position, moves_block(position)));
    return lost ? -2 : 0;
}
