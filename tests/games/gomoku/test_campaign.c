#include "engine/session.h"
#include "games/gomoku/brain/brain.h"
#include "games/gomoku/gomoku.h"
#include "store/catalogue.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_puzzle_is_a_forced_win_in_exactly_its_goal),
        cmocka_unit_test(test_the_ai_wins_each_puzzle),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
