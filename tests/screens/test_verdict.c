#include "base/numbers.h"
#include "screens/verdict.h"
#include "support/scratch.h"

// What the AI thinks before a move, and whether it would have played that move too.
struct opinion {
    int evaluation;
    bool agrees;
};

// The number of the losing move, or -1.
static int losing_move(struct standing ending, const struct opinion *opinions, int count) {
    struct actions moves = {0};
    for (int i = 0; i < count; i++)
        actions_add(&moves, i);
    struct verdict verdict = verdict_begin(&moves, ending);
    for (int i = count - 1; i >= 0; i--) {
        struct plan plan = {.evaluation = opinions[i].evaluation};
        actions_add(&plan.actions, opinions[i].agrees ? i : count);
        verdict_add(&verdict, &plan);
    }
    const int found = verdict.found ? (int)verdict.losing_move : -1;
    verdict_free(&verdict);
    actions_free(&moves);
    return found;
}

static const struct standing first_won = {OUTCOME_WON};

static void test_the_last_fall_into_a_lost_game_is_the_one(void **state) {
    (void)state;
    // The second side blunders at move 1, is let off, and blunders again at move 3.
    const struct opinion game[] = {{0}, {0}, {1000}, {100}, {1000, true}, {-1000}, {1000, true}};
    assert_int_equal(losing_move(first_won, game, COUNT_OF(game)), 3);
    const struct standing second_lost = {OUTCOME_LOST, .second_side = true};
    assert_int_equal(losing_move(second_lost, game, COUNT_OF(game)), 3);
}

static void test_a_move_that_the_ai_would_play_is_not_blamed(void **state) {
    (void)state;
    const struct opinion game[] = {{0}, {50}, {200, true}, {-200, true}, {1000, true}};
    assert_int_equal(losing_move(first_won, game, COUNT_OF(game)), 1);
}

static void test_in_a_grim_game_it_is_the_move_that_made_the_loss_certain(void **state) {
    (void)state;
    const struct opinion game[] = {{950}, {-950}, {970}, {-970}, {1000, true}};
    assert_int_equal(losing_move(first_won, game, COUNT_OF(game)), 3);
}

static void test_some_games_have_no_losing_move(void **state) {
    (void)state;
    const struct opinion game[] = {{1000, true}, {-1000}, {1000, true}};
    assert_int_equal(losing_move(first_won, game, COUNT_OF(game)), -1);
    assert_int_equal(losing_move((struct standing){OUTCOME_DRAWN}, game, COUNT_OF(game)), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_last_fall_into_a_lost_game_is_the_one),
        cmocka_unit_test(test_a_move_that_the_ai_would_play_is_not_blamed),
        cmocka_unit_test(test_in_a_grim_game_it_is_the_move_that_made_the_loss_certain),
        cmocka_unit_test(test_some_games_have_no_losing_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
