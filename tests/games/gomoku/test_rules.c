#include <string.h>

#include "games/gomoku/gomoku.h"
#include "store/level_file.h"
#include "support/gomoku_game.h"

static const char *refusal_of(const char *keys) {
    struct level level;
    struct fault fault;
    const char *text = scratch_format("game: gomoku\n%s\n", keys);
    assert_false(level_file_parse("level", text, strlen(text), &level, &fault));
    return scratch_format("%d: %s", fault.problem.place.line, fault.problem.message);
}

static bool play(struct session *session, const char *point) {
    action_id action = 0;
    assert_true(gomoku_read_action(point, &action));
    return session_act(session, action);
}

static void test_points_are_named_from_the_bottom_left(void **state) {
    (void)state;
    const struct gomoku *game = gomoku_game_start("size: 10\nmoves: [a1, I9]")->state;
    assert_int_equal(goban_at(&game->goban, (struct point){0, 9}), STONE_BLACK);
    assert_int_equal(goban_at(&game->goban, (struct point){8, 1}), STONE_WHITE);

    action_id read = 0;
    for (int action = 0; action < gomoku_rules.action_count; action++) {
        assert_true(gomoku_read_action(gomoku_spell((action_id)action).text, &read));
        assert_int_equal(read, action);
    }
    for (const char *const *name =
             (const char *const[]){"", "h", "8", "z1", "a0", "a26", "h8x", NULL};
         *name; name++)
        assert_false(gomoku_read_action(*name, &read));
}

static void test_six_in_a_row_depends_on_the_rule(void **state) {
    (void)state;
    const char *moves = "moves: [a1, a9, b1, c9, c1, e9, e1, g9, f1, i9]";
    struct session *freestyle = gomoku_game_start(moves);
    assert_true(play(freestyle, "d1"));
    assert_int_equal(session_standing(freestyle).outcome, OUTCOME_WON);
    assert_false(play(freestyle, "h8"));

    struct session *standard = gomoku_game_start(scratch_format("rule: standard\n%s", moves));
    assert_true(play(standard, "d1"));
    assert_int_equal(session_standing(standard).outcome, OUTCOME_PLAYING);

    assert_false(play(gomoku_game_start(scratch_format("rule: renju\n%s", moves)), "d1"));
}

static void test_a_wrong_level_is_refused_with_its_line(void **state) {
    (void)state;
    assert_contains(refusal_of("moves:\n- h8\n- h8"), "4: move 2, h8, is already taken");
    assert_contains(refusal_of("size: 9\nmoves: [j1]"), "3: move 1, j1, is off the board");
    assert_contains(refusal_of("rule: renju\nmoves: [h8, a1, i8, a3, j9, a5, j10, a7, j8]"),
                    "j8, is forbidden: a double three");
    assert_contains(refusal_of("moves: [a1, a2, b1, b2, c1, c2, d1, d2, e1, e2]"), "after the end");
    assert_contains(refusal_of("map: |\n  ......\n  ......\n  ......\n  ......\n  ......"),
                    "square");
}

static void test_the_standing_is_the_persons(void **state) {
    (void)state;
    const char *moves = "moves: [a1, a2, b1, b2, c1, c2, d1, d2]";
    struct session *white = gomoku_game_start(scratch_format("player: white\n%s", moves));
    assert_true(session_standing(white).opponents_turn);
    assert_true(play(white, "e1"));
    assert_int_equal(session_standing(white).outcome, OUTCOME_LOST);
    assert_true(session_standing(white).second_side);

    struct session *both = gomoku_game_start(scratch_format("player: both\n%s", moves));
    assert_true(play(both, "h8"));
    assert_false(session_standing(both).opponents_turn);
    assert_true(play(both, "e2"));
    assert_int_equal(session_standing(both).outcome, OUTCOME_WON);
    assert_true(session_standing(both).second_side);
    assert_int_equal(session_standing(both).score, 0);
}

static void test_a_goal_counts_the_persons_moves(void **state) {
    (void)state;
    struct session *session = gomoku_game_start("goal: 2\nmoves: [c3, a9, d3, c9, e3, e9]");
    assert_true(play(session, "f3") && play(session, "g3") && play(session, "h8"));
    assert_int_equal(session_standing(session).outcome, OUTCOME_LOST);
    session_seek(session, 2);
    assert_true(play(session, "b3"));
    assert_int_equal(session_standing(session).outcome, OUTCOME_WON);
    assert_int_equal(session_standing(session).stars, STAR_LIMIT);
}

static void test_it_is_drawn_when_no_point_can_be_played(void **state) {
    (void)state;
    struct session *full = gomoku_game_start("map: |\n  XXOOX\n  OOXXO\n  XXOOX\n  OOXXO\n  XXOO.");
    assert_true(play(full, "e1"));
    assert_int_equal(session_standing(full).outcome, OUTCOME_DRAWN);

    const struct session *barred = gomoku_game_start(
        "rule: renju\nmap: |\n  XXX.XX\n  OOXXOO\n  XXOOXX\n  OOXXOO\n  XXOOXX\n  OOXXOO");
    assert_int_equal(session_standing(barred).outcome, OUTCOME_DRAWN);
}

static void test_a_map_that_is_already_won_fails_inspection(void **state) {
    (void)state;
    const struct session *won =
        gomoku_game_start("map: |\n  .....\n  OOOOO\n  .....\n  .....\n  .....");
    struct problem problem;
    assert_false(level_check(&won->record.level, &problem));
    assert_contains(problem.message, "White already has five in a row from a4");
}

static void test_random_games_end_and_can_be_retraced(void **state) {
    (void)state;
    struct rng rng = rng_seeded(1, RNG_AI);
    for (int i = 0; i < 63; i++) {
        const int size = GOBAN_MIN_SIZE + i / 3;
        struct session *session = gomoku_game_start(scratch_format(
            "size: %d\nrule: %s", size, gomoku_game.options[GOMOKU_RULE].choices[i % 3]));
        while (session_standing(session).outcome == OUTCOME_PLAYING)
            session_act(session, (action_id)rng_below(&rng, gomoku_rules.action_count));
        const struct gomoku end = *(struct gomoku *)session->state;
        assert_int_equal(end.goban.stones, session->steps);
        session_seek(session, 0);
        session_seek(session, SIZE_MAX);
        const struct gomoku *again = session->state;
        assert_int_equal(again->ending, end.ending);
        assert_memory_equal(again->goban.cells, end.goban.cells, sizeof end.goban.cells);
    }
}

static void test_a_full_map_fails_inspection(void **state) {
    (void)state;
    const struct session *full =
        gomoku_game_start("map: |\n  XXOOX\n  OOXXO\n  XXOOX\n  OOXXO\n  XXOOX");
    struct problem problem;
    assert_false(level_check(&full->record.level, &problem));
    assert_contains(problem.message, "Black has no point to play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_points_are_named_from_the_bottom_left),
        SCRATCH_TEST(test_six_in_a_row_depends_on_the_rule),
        SCRATCH_TEST(test_a_wrong_level_is_refused_with_its_line),
        SCRATCH_TEST(test_the_standing_is_the_persons),
        SCRATCH_TEST(test_a_goal_counts_the_persons_moves),
        SCRATCH_TEST(test_it_is_drawn_when_no_point_can_be_played),
        SCRATCH_TEST(test_a_map_that_is_already_won_fails_inspection),
        SCRATCH_TEST(test_random_games_end_and_can_be_retraced),
        SCRATCH_TEST(test_a_full_map_fails_inspection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
