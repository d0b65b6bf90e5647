#include "engine/session.h"
#include "games/gomoku/brain/brain.h"
#include "games/gomoku/gomoku.h"
#include "store/catalogue.h"
#include "support/gomoku_game.h"
#include "support/scratch.h"

static int load(void **state) {
    static struct catalogue catalogue;
    catalogue = catalogue_load(&gomoku_game, false);
    *state = &catalogue;
    return 0;
}

static int unload(void **state) {
    catalogue_free(*state);
    return 0;
}

static void test_each_puzzle_is_a_forced_win_in_exactly_its_goal(void **state) {
    const struct catalogue *catalogue = *state;
    struct brain *brain = brain_create(BRAIN_DEFAULT_MEMORY);
    int puzzles = 0;
    for (int i = 0; i < catalogue->count; i++) {
        struct gomoku game;
        struct brain_choice proof;
        assert_null(catalogue->entries[i].fault);
        assert_true(gomoku_set_up(&game, &catalogue->entries[i].level, &(struct problem){0}));
        if (!game.goal)
            continue;
        assert_int_equal(game.goban.to_move, game.seat);
        assert_true(brain_prove(brain, &game.goban, game.goal, (struct brain_limits){0}, &proof));
        assert_int_equal(proof.win_in, game.goal);
        puzzles++;
    }
    brain_destroy(brain);
    assert_int_equal(catalogue->count, 12);
    assert_int_equal(puzzles, 6);
}

static void test_the_ai_wins_each_puzzle(void **state) {
    const struct catalogue *catalogue = *state;
    for (int i = 0; i < catalogue->count; i++) {
        const struct level *level = &catalogue->entries[i].level;
        for (uint64_t seed = 1; seed <= 2 && level_number(level, GOMOKU_GOAL); seed++) {
            struct session *session = session_start(level, seed, &(struct problem){0});
            session_solve(session);
            if (session_standing(session).outcome != OUTCOME_WON)
                fail_msg("%s was not won", level->name);
            session_free(session);
        }
    }
}

static const char *hint_for(const char *keys) {
    const struct session *session = gomoku_game_start(keys);
    struct rng rng = rng_seeded(1, RNG_AI);
    struct plan plan = {0};
    void *mind = NULL;
    gomoku_ai.think(&mind, session->state,
                    &(struct request){PURPOSE_HINT, &session->record.level, &rng}, &plan);
    gomoku_ai.forget(mind);
    const char *reason = scratch_format("%s", plan.reason);
    plan_free(&plan);
    return reason;
}

// Black wins here within seven moves, but not by unbroken threats.
static void test_a_win_with_a_quiet_move_meets_a_goal(void **state) {
    (void)state;
    const char *moves = "size: 9\nmoves: [c7, h8, e7, f7, g7, f6, f5, h2, h4, a1]";
    assert_contains(hint_for(scratch_format("goal: 7\n%s", moves)), "Black wins in");
    assert_contains(hint_for(scratch_format("goal: 3\n%s", moves)), "no win found");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_puzzle_is_a_forced_win_in_exactly_its_goal),
        cmocka_unit_test(test_the_ai_wins_each_puzzle),
        SCRATCH_TEST(test_a_win_with_a_quiet_move_meets_a_goal),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
