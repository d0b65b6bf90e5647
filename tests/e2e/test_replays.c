// The replay viewer, the lists that lead to it, and the `replay` command.
#include "support/corridor.h"

static const char *finished_corridor(void) {
    struct console *console = CONSOLE("play", corridor_file(), "--set", "player_name=Ada");
    console_send(console, CORRIDOR_WIN "q");
    assert_int_equal(console_exit(console), 0);
    return scratch_newest(SCRATCH_REPLAYS, ".yaml");
}

static void open_from_menu(struct console *console, const char *item) {
    const struct point at = console_expect(console, item);
    console_click(console, at);
    console_click(console, at);
}

static void test_a_replay_plays_steps_and_seeks(void **state) {
    (void)state;
    struct console *console = CONSOLE("replay", finished_corridor());
    console_expect(console, "the end");
    console_send(console, LEFT_KEY LEFT_KEY);
    console_expect(console, "4/6");
    console_expect(console, "paused");
    console_send(console, HOME_KEY RIGHT_KEY);
    console_expect(console, "1/6");
    console_send(console, "5");
    corridor_expect_steps(console, 3);
    console_click(console, (struct point){console_expect(console, "3/6").x - 2, 0});
    console_expect(console, "6/6");
    console_send(console, "0+++++++ ");
    console_expect(console, "6/6");
    console_send(console, "q");
    assert_int_equal(console_exit(console), 0);
}

static void test_a_replay_taken_over_is_a_new_game_with_help(void **state) {
    (void)state;
    const char *path = finished_corridor();
    const char *text = scratch_read(path);
    struct console *console = CONSOLE("replay", path);
    console_send(console, END_KEY "\t");
    console_expect(console, "Step back");
    console_send(console, LEFT_KEY LEFT_KEY "\t");
    console_expect(console, "Paused");
    console_send(console, "adddq");
    assert_int_equal(console_exit(console), 0);
    assert_contains(RUN("scores", "maze").out, "Corridor (with help)\n   1.       8 steps");
    assert_string_equal(scratch_read(path), text);
}

static void test_the_menu_leads_to_scores_and_replays(void **state) {
    (void)state;
    finished_corridor();
    struct console *console = console_start(&(struct launch){0});
    open_from_menu(console, "High scores");
    console_expect(console, "6 steps, Ada");
    console_send(console, ENTER_KEY ENTER_KEY);
    console_expect(console, "take over");
    console_send(console, "qqq");
    scratch_write(SCRATCH_REPLAYS "/later.yaml", "version: 2\n");
    open_from_menu(console, "Replays");
    console_expect(console, "newer version");
    console_send(console, DOWN_KEY ENTER_KEY);
    console_expect(console, "the end");
}

static void test_verify_prints_what_solve_prints(void **state) {
    (void)state;
    const char *path = finished_corridor();
    const char *verified = RUN("replay", path, "--verify", "--json").out;
    const char *seed = strstr(verified, "\"seed\":") + strlen("\"seed\":");
    seed = scratch_format("%.*s", (int)strcspn(seed, ","), seed);
    assert_string_equal(verified, RUN("solve", corridor_file(), "--json", "--seed", seed).out);

    const struct output level = RUN("replay", corridor_file(), "--verify");
    assert_int_equal(level.status, 1);
    assert_contains(level.err, "corridor.yaml:1:1: this is not a save or a replay");
}

static void test_gomoku_goes_to_sgf_and_back(void **state) {
    (void)state;
    const char *record = scratch_write(
        "game.yaml", "result: playing\ngame: gomoku\nseed: 1\nmoves: |\n  h8 i9 a15\n");
    const char *sgf = scratch_path("game.sgf");
    assert_int_equal(RUN("replay", record, "--export", sgf).status, 0);
    assert_contains(RUN("replay", sgf, "--verify", "--json", "--trace").out,
                    "[\"h8\",\"i9\",\"a15\"]");
    assert_int_equal(RUN("replay", record, "--export", record).status, 2);
    assert_contains(RUN("replay", finished_corridor(), "--export", sgf).err, "only gomoku");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_replay_plays_steps_and_seeks),
        SCRATCH_TEST(test_a_replay_taken_over_is_a_new_game_with_help),
        SCRATCH_TEST(test_the_menu_leads_to_scores_and_replays),
        SCRATCH_TEST(test_verify_prints_what_solve_prints),
        SCRATCH_TEST(test_gomoku_goes_to_sgf_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
