#include "games/gomoku/brain/brain.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/gomoku/brain/proof.h"
#include "games/gomoku/brain/root.h"
#include "games/gomoku/brain/textbook.h"

enum {
    MIN_TABLE_BYTES = 1 << 16,
    // Among the first few stones many moves are equally good, so more noise costs nothing.
    OPENING_STONES = 4,
    OPENING_NOISE = 40,
};

struct brain {
    struct search *search;
};

// The lower strengths play by instinct: they draw a move from the policy and do not look ahead, so
// they walk into forks as people do. The others search, and misjudge positions by up to `noise`.
struct strength {
    const char *name;
    int temperature;
    int noise;
    uint64_t nodes;
};

static const struct strength strengths[BRAIN_STRONGEST] = {
    {"Textbook"},
    {"Novice", .temperature = 125},
    {"Learner", .temperature = 50},
    {"Casual", .noise = 400, .nodes = 50},
    {"Keen", .noise = 200, .nodes = 170},
    {"Club", .noise = 100, .nodes = 500},
    {"Expert", .noise = 50, .nodes = 1800},
    {"Master", .noise = 20, .nodes = 10000},
    {"Grandmaster", .noise = 8, .nodes = 100000},
    {"Champion", .noise = 3, .nodes = 2500000},
};

struct brain *brain_create(size_t memory) {
    const size_t fixed = sizeof(struct search);
    struct brain *brain = memory_zeroed(1, sizeof *brain);
    brain->search = root_create(
        &weights_trained, memory > fixed + MIN_TABLE_BYTES ? memory - fixed : MIN_TABLE_BYTES);
    return brain;
}

void brain_destroy(struct brain *brain) {
    if (brain)
        root_destroy(brain->search);
    free(brain);
}

const char *brain_strength_name(int strength) {
    return strengths[strength - BRAIN_WEAKEST].name;
}

// The logistic function, straight between whole units of log-odds.
static int chances_of(int score) {
    static const int chances[] = {500, 731, 881, 953, 982, 993, 998, 999};
    const int lead = min_int(abs(score), (COUNT_OF(chances) - 1) * WEIGHT_ONE - 1);
    const int *below = &chances[lead / WEIGHT_ONE];
    const int leader = abs(score) >= SCORE_WON
                           ? 1000
                           : below[0] + (below[1] - below[0]) * (lead % WEIGHT_ONE) / WEIGHT_ONE;
    return score >= 0 ? leader : 1000 - leader;
}

static struct brain_choice describe(const struct search *search, const struct root_result *result) {
    struct brain_choice choice = {.move = goban_point(result->line.cells[0]),
                                  .chances = chances_of(result->score),
                                  .line_length = result->line.length,
                                  .depth = result->depth,
                                  .nodes = search->budget.nodes};
    if (abs(result->score) >= SCORE_WON) {
        const int moves = (SCORE_FIVE - abs(result->score) + 1) / 2;
        choice.win_in = result->score > 0 ? moves : -moves;
    }
    for (int i = 0; i < result->line.length; i++)
        choice.line[i] = goban_point(result->line.cells[i]);
    return choice;
}

// The textbook player's move, and the opening move on an empty board, need no network.
static bool choose_by_rote(const struct goban *goban, int strength, struct rng *rng,
                           struct point *move) {
    if (strength == BRAIN_WEAKEST)
        return textbook_choose(goban, rng, move);
    *move = (struct point){goban->size / 2, goban->size / 2};
    return goban->stones == 0;
}

bool brain_choose(struct brain *brain, const struct goban *goban, int strength, struct rng *rng,
                  struct brain_limits limits, struct brain_choice *choice) {
    const struct strength *style = &strengths[strength - BRAIN_WEAKEST];
    struct search *search = brain->search;
    if (limits.nodes == 0)
        limits.nodes = style->nodes;
    if (!root_set(search, goban, limits))
        return false;
    search->noise = max_int(style->noise, goban->stones < OPENING_STONES ? OPENING_NOISE : 0);
    search->noise_seed = rng_next(rng);

    struct root_result result = {.line.length = 1};
    struct point move;
    if (choose_by_rote(goban, strength, rng, &move)) {
        result.score = root_estimate(search);
        result.line.cells[0] = (uint16_t)goban_cell(move);
    } else {
        result = style->nodes ? root_search(search) : root_guess(search, style->temperature, rng);
    }
    *choice = describe(search, &result);
    return true;
}

bool brain_prove(struct brain *brain, const struct goban *goban, int max_moves,
                 struct brain_limits limits, struct brain_choice *choice) {
    struct root_result result = {0};
    if (!root_set(brain->search, goban, limits))
        return false;
    const int moves = proof_find(brain->search, max_moves, &result.line);
    if (moves == 0)
        return false;
    result.depth = 2 * moves - 1;
    result.score = SCORE_FIVE - result.depth;
    *choice = describe(brain->search, &result);
    return true;
}
