// Seats the engine of brain/ at a game: it picks a strength for the request and words the answer.
#include "games/gomoku/gomoku.h"

#include "games/gomoku/brain/brain.h"

enum {
    HINT_NODES = 400000,
    ANALYSIS_NODES = 40000,
    PROOF_NODES = 2000000,
    LONGEST_PROOF = BRAIN_MAX_LINE / 2,
    EVEN_CHANCES = 500,
    EDGE = 100, // chances further than this from even are worth a remark
};

static bool is_cancelled(void *request) {
    return request_cancelled(request);
}

static int strength_for(const struct gomoku *game, const struct request *request) {
    if (request->purpose != PURPOSE_PLAY)
        return BRAIN_STRONGEST;
    const int autopilot = level_number(request->level, GOMOKU_AUTOPILOT);
    return autopilot && game->goban.to_move == game->seat ? autopilot : game->strength;
}

// A puzzle wants the quickest win, which a search that is content with any win may pass by.
static bool faces_puzzle(const struct gomoku *game) {
    return game->goal && game->goal <= LONGEST_PROOF && game->goban.to_move == game->seat;
}

static int moves_left(const struct gomoku *game) {
    return game->goal - gomoku_moves_used(game);
}

static bool solve_puzzle(struct brain *brain, const struct gomoku *game, struct brain_limits limits,
                         struct brain_choice *choice) {
    limits.nodes = PROOF_NODES;
    return brain_prove(brain, &game->goban, moves_left(game), limits, choice);
}

static void explain(const struct gomoku *game, const struct brain_choice *choice,
                    struct plan *plan) {
    const enum stone mover = game->goban.to_move;
    const int lead = choice->win_in ? choice->win_in : choice->chances - EVEN_CHANCES;
    const char *leader = gomoku_side_name(lead > 0 ? mover : stone_other(mover));
    if (choice->win_in) {
        plan->evaluation = lead > 0 ? PLAN_CERTAIN : -PLAN_CERTAIN;
        text_fill(plan->reason, sizeof plan->reason, "%s wins in %d", leader, abs(lead));
        return;
    }
    plan->evaluation = lead * (PLAN_CERTAIN - 1) / EVEN_CHANCES;
    if (abs(lead) > EDGE)
        text_fill(plan->reason, sizeof plan->reason, "%s is ahead", leader);
    else
        text_fill(plan->reason, sizeof plan->reason, "an even game");
}

static void think(void **mind, const void *state, const struct request *request,
                  struct plan *plan) {
    static const uint64_t budgets[] = {
        [PURPOSE_PLAY] = 0, [PURPOSE_HINT] = HINT_NODES, [PURPOSE_ANALYSE] = ANALYSIS_NODES};
    const struct gomoku *game = state;
    if (game->ending != GOMOKU_UNFINISHED)
        return;
    if (!*mind)
        *mind = brain_create(BRAIN_DEFAULT_MEMORY);

    struct request context = *request;
    const struct brain_limits limits = {budgets[request->purpose], is_cancelled, &context};
    const int strength = strength_for(game, request);
    struct brain_choice choice;
    const bool solved = faces_puzzle(game) && solve_puzzle(*mind, game, limits, &choice);
    if (solved)
        plan->method = "Threat search";
    else if (brain_choose(*mind, &game->goban, strength, request->rng, limits, &choice))
        plan->method = brain_strength_name(strength);
    else
        return;

    actions_add(&plan->actions, gomoku_action(game, choice.move));
    for (int i = 1; i < choice.line_length; i++)
        actions_add(&plan->outlook, gomoku_action(game, choice.line[i]));
    explain(game, &choice, plan);
    // The search may have found a win with a quiet move, which is beyond a proof by threats.
    if (faces_puzzle(game) && (choice.win_in <= 0 || choice.win_in > moves_left(game))) {
        plan->evaluation = -PLAN_CERTAIN;
        text_fill(plan->reason, sizeof plan->reason, "no win found in the moves left");
    }
}

static void forget(void *mind) {
    brain_destroy(mind);
}

const struct ai gomoku_ai = {.think = think, .forget = forget};
