#include "games/gomoku/brain/root.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/gomoku/brain/fours.h"

#include <string.h>

enum {
    MAX_ITERATIONS = 99,
    FIRST_NARROW_ITERATION = 4,
    PROVEN_ITERATIONS = 3, // spent on finding a quicker win, or a slower loss
    ONLY_MOVE_NODES = 200, // enough to put a score on a move that needs no thought
};

struct search *root_create(const union weights *weights, size_t table_bytes) {
    struct search *search = aligned_alloc(_Alignof(struct search), sizeof *search);
    if (!search)
        abort();
    memset(search, 0, sizeof *search);
    network_init(&search->network, weights);
    pattern_tables_build(&search->patterns, GOBAN_FREESTYLE);
    table_init(&search->table, table_bytes);
    search->tuning = tuning_default();
    return search;
}

void root_destroy(struct search *search) {
    table_release(&search->table);
    free(search);
}

// Keeps the legal moves on which `side` has exactly `force`; or all of them, for FORCE_COUNT.
static bool keep_moves(const struct position *position, struct moves *moves, enum stone side,
                       enum force force) {
    int count = 0;
    for (int i = 0; i < moves->count; i++)
        if ((force == FORCE_COUNT || position_force(position, side, moves->cells[i]) == force) &&
            position_allows(position, moves->cells[i]))
            moves->cells[count++] = moves->cells[i];
    moves->count = count;
    return count > 0;
}

static void list_empty_points(const struct position *position, struct moves *moves) {
    moves->count = 0;
    for (int cell = 0; cell < GOBAN_CELLS; cell++)
        if (position_is_empty(position, cell))
            moves->cells[moves->count++] = (uint16_t)cell;
}

// Takes a win, else meets the worst threat. A lost side still blocks what it can.
static bool list_root_moves(const struct position *position, struct moves *moves) {
    const enum stone us = position->goban.to_move;
    const enum stone them = stone_other(us);
    const enum force winning = moves_winning_force(position);
    moves_list_near(position, moves);
    if (winning != FORCE_NONE)
        return keep_moves(position, moves, us, winning);
    if (keep_moves(position, moves, them, FORCE_FIVE))
        return true;
    moves_list(position, moves);
    if (keep_moves(position, moves, us, FORCE_COUNT))
        return true;
    moves_list_near(position, moves);
    if (keep_moves(position, moves, them, FORCE_OPEN_FOUR))
        return true;
    list_empty_points(position, moves);
    return keep_moves(position, moves, us, FORCE_COUNT);
}

bool root_set(struct search *search, const struct goban *goban, struct brain_limits limits) {
    if (search->patterns.rule != goban->rule)
        pattern_tables_build(&search->patterns, goban->rule);
    position_set(&search->position, &search->patterns, goban);
    network_start(&search->network, &search->position, &search->thoughts[0]);
    search->budget = (struct budget){.limits = limits};
    search->table.age++;
    return list_root_moves(&search->position, &search->root_moves);
}

int root_estimate(struct search *search) {
    const struct position *position = &search->position;
    return clamp_int(network_score(&search->network, position, &search->thoughts[0]),
                     1 - SCORE_LIKELY, SCORE_LIKELY - 1);
}

struct root_result root_guess(struct search *search, int temperature, struct rng *rng) {
    const struct position *position = &search->position;
    const int estimate = root_estimate(search);
    int policy[GOBAN_MAX_POINTS];
    network_policy(&search->network, position, &search->thoughts[0], &search->root_moves, policy);
    const int cell = order_sample(&search->root_moves, policy, temperature, rng);
    const int verdict = moves_verdict(position);
    return (struct root_result){.score = verdict ? search_five_score(position, verdict) : estimate,
                                .line = {1, {(uint16_t)cell}}};
}

// Aspiration: a narrow window round the last score, widened until the new one falls inside.
static void search_to_depth(struct search *search, int iteration) {
    const bool narrow =
        iteration >= FIRST_NARROW_ITERATION && abs(search->root_score) < SCORE_LIKELY;
    int margin = narrow ? max_int(search->tuning.aspiration, 1) : 2 * SCORE_FIVE;
    int alpha = max_int(search->root_score - margin, -SCORE_FIVE);
    int beta = min_int(search->root_score + margin, SCORE_FIVE);
    for (;;) {
        const int score = search_root(search, alpha, beta, iteration * SEARCH_PLY);
        if (search->budget.spent || (score > alpha && score < beta))
            return;
        margin = abs(score) < SCORE_LIKELY ? min_int(2 * margin, SCORE_FIVE) : 2 * SCORE_FIVE;
        if (score <= alpha)
            alpha = max_int(score - margin, -SCORE_FIVE);
        else
            beta = min_int(score + margin, SCORE_FIVE);
    }
}

// A win by fours is known before the first iteration, so no later one may trade it for less.
static void start_from_fours(struct search *search, struct root_result *result) {
    int first = CELL_NONE;
    if (moves_must_block(&search->position))
        return;
    const int plies = fours_find_win(&search->position, &search->budget, &first);
    if (plies)
        *result = (struct root_result){.score = search_five_score(&search->position, plies),
                                       .line = {1, {(uint16_t)first}}};
}

struct root_result root_search(struct search *search) {
    struct root_result result = root_guess(search, 1, &(struct rng){search->noise_seed});
    if (abs(result.score) >= SCORE_WON)
        return result;
    start_from_fours(search, &result);
    search->lines[0] = result.line;
    search->root_score = result.score;
    int proven = 0;
    for (int iteration = 1; iteration <= MAX_ITERATIONS && !search->budget.spent; iteration++) {
        search_to_depth(search, iteration);
        if (result.score < SCORE_WON || search->root_score >= result.score)
            result = (struct root_result){search->root_score, iteration, search->lines[0]};
        proven += abs(result.score) >= SCORE_WON;
        if (proven > PROVEN_ITERATIONS ||
            (search->root_moves.count == 1 && search->budget.nodes >= ONLY_MOVE_NODES))
            break;
    }
    return result;
}
