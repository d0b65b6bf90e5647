#include "games/gomoku/brain/proof.h"

#include "base/numbers.h"

enum {
    MAX_MOVES = POSITION_MAX_PLY / 2 - 1,
};

// Keeps proofs apart from the main search's entries in the table.
static const uint64_t proof_salt = UINT64_C(0x70726f6f66);

static int winning_move(struct search *search, int moves_left);

static void play(struct search *search, int cell) {
    budget_count_node(&search->budget);
    position_play(&search->position, cell);
}

// The defender's replies, in a position where it faces a four or a three.
static void list_replies(const struct position *position, struct moves *replies) {
    if (moves_must_block(position)) {
        replies->count = 1;
        replies->cells[0] = (uint16_t)moves_block(position);
    } else {
        moves_list_defences(position, replies);
    }
}

// With the defender to move: whether the attacker makes five within `moves_left` more moves.
static bool is_lost(struct search *search, int moves_left) {
    struct position *position = &search->position;
    const int verdict = moves_verdict(position);
    if (verdict)
        return verdict < 0;
    if (moves_left < 2 || (!moves_must_block(position) && !moves_must_defend(position)))
        return false;
    struct moves replies;
    list_replies(position, &replies);
    bool lost = true;
    for (int i = 0; lost && i < replies.count; i++) {
        if (!position_allows(position, replies.cells[i]))
            continue;
        play(search, replies.cells[i]);
        lost = winning_move(search, moves_left) != CELL_NONE;
        position_undo(position);
    }
    return lost;
}

// Fours, then threes if there is time for them. A four against the attacker leaves only its block.
static void list_threats(const struct position *position, int moves_left, struct moves *threats) {
    const enum stone us = position->goban.to_move;
    if (moves_must_block(position)) {
        list_replies(position, threats);
        return;
    }
    moves_list_fours(position, us, threats);
    if (moves_left < 3)
        return;
    struct moves near;
    moves_list_near(position, &near);
    for (int i = 0; i < near.count; i++) {
        const uint16_t cell = near.cells[i];
        if (position_force(position, us, cell) < FORCE_DOUBTFUL &&
            tally_digit(tally_of(position->spots[cell].tallies, us), TALLY_THREE))
            threats->cells[threats->count++] = cell;
    }
}

static int try_threats(struct search *search, int moves_left) {
    struct position *position = &search->position;
    struct moves threats;
    list_threats(position, moves_left, &threats);
    for (int i = 0; i < threats.count && !search->budget.spent; i++) {
        if (!position_allows(position, threats.cells[i]))
            continue;
        play(search, threats.cells[i]);
        const bool wins = is_lost(search, moves_left - 1);
        position_undo(position);
        if (wins)
            return threats.cells[i];
    }
    return CELL_NONE;
}

// With the attacker to move: a move that makes five within `moves_left`, or CELL_NONE.
static int winning_move(struct search *search, int moves_left) {
    const struct position *position = &search->position;
    const enum force force = moves_winning_force(position);
    if (force == FORCE_FIVE || (force == FORCE_OPEN_FOUR && moves_left >= 2))
        return moves_find(position, position->goban.to_move, force);
    if (moves_left < 2 || moves_verdict(position) < 0)
        return CELL_NONE;
    const uint64_t key = position_key(position) ^ rng_mix(proof_salt + (uint64_t)moves_left);
    const struct entry *known = table_find(&search->table, key);
    if (known)
        return known->move;
    const int move = try_threats(search, moves_left);
    if (!search->budget.spent)
        table_store(&search->table, (struct entry){.key = key,
                                                   .depth = (int16_t)(moves_left * SEARCH_PLY),
                                                   .move = (uint16_t)move});
    return move;
}

static int fewest_moves(struct search *search, int max_moves, int *move) {
    for (int moves = 1; moves <= max_moves && !search->budget.spent; moves++) {
        *move = winning_move(search, moves);
        if (*move != CELL_NONE)
            return moves;
    }
    return 0;
}

// Where every reply loses at once, the defender blocks one of the attacker's points all the same.
static int longest_defence(struct search *search, int moves_left) {
    struct position *position = &search->position;
    struct moves replies;
    list_replies(position, &replies);
    if (replies.count == 0)
        moves_list_fours(position, stone_other(position->goban.to_move), &replies);
    int longest = 0;
    int best = CELL_NONE;
    for (int i = 0; i < replies.count; i++) {
        if (!position_allows(position, replies.cells[i]))
            continue;
        play(search, replies.cells[i]);
        const int moves = fewest_moves(search, moves_left, &(int){CELL_NONE});
        position_undo(position);
        if (moves > longest) {
            longest = moves;
            best = replies.cells[i];
        }
    }
    return best;
}

int proof_find(struct search *search, int max_moves, struct search_line *line) {
    int move = CELL_NONE;
    const int fewest = fewest_moves(search, min_int(max_moves, MAX_MOVES), &move);
    line->length = 0;
    for (int left = fewest; left > 0 && line->length < BRAIN_MAX_LINE;) {
        line->cells[line->length++] = (uint16_t)move;
        play(search, move);
        const int reply = left > 1 ? longest_defence(search, left - 1) : CELL_NONE;
        if (reply == CELL_NONE)
            break;
        line->cells[line->length++] = (uint16_t)reply;
        play(search, reply);
        left = fewest_moves(search, left - 1, &move);
    }
    while (search->position.ply > 0)
        position_undo(&search->position);
    return fewest;
}
