#include <stdlib.h>
#include <string.h>

#include "support/console.h"

static bool shows_unspaced(struct console *console, const void *wanted) {
    char *text = text_copy(console_text(console));
    char *end = text;
    for (const char *at = text; *at; at++)
        if (*at != ' ')
            *end++ = *at;
    *end = 0;
    const bool found = strstr(text, wanted) != NULL;
    free(text);
    return found;
}

// A row of the panel, however it is padded.
static void expect_fact(struct console *console, const char *label, const char *value) {
    const char *fact = scratch_format("%s%s\n", label, value);
    console_wait_for(console, fact, shows_unspaced, fact);
}

static const char *level(const char *keys) {
    return scratch_write("level.yaml", scratch_format("game: gomoku\n%s\n", keys));
}

static struct console *play(const char *keys) {
    struct console *console = CONSOLE("play", level(keys), "--ascii", "--seed", "1");
    console_expect(console, "Turn");
    return console;
}

static void test_two_people_play_by_keys_mouse_and_name(void **state) {
    (void)state;
    struct console *console = play("player: both");
    console_send(console, ENTER_KEY);
    console_expect(console, "1  h8");
    const struct point centre = console_expect(console, "[X]");
    console_click(console, (struct point){centre.x + 3, centre.y - 1});
    console_expect(console, "1  h8  i9");
    console_send(console, ":a15" ENTER_KEY "h9" ENTER_KEY);
    console_expect(console, "3  a15 h9");
    console_send(console, ENTER_KEY);
    console_expect(console, "h9 is already taken");
    console_send(console, ":y9" ENTER_KEY);
    console_expect(console, "y9 is off the board");
    console_send(console, "u");
    console_expect_gone(console, "a15 h9");
    console_send(console, "U");
    console_expect(console, "a15 h9");
    console_settle(console, 100);
    assert_int_equal(console_watch(console, 300), 0);
}

static void test_a_digit_turns_a_command_into_a_column(void **state) {
    (void)state;
    struct console *console = play("player: both\nsize: 25");
    console_send(console, "i9" ENTER_KEY "p3" ENTER_KEY "q4" ENTER_KEY "r5" ENTER_KEY "u6" ENTER_KEY
                          "v7" ENTER_KEY "y8" ENTER_KEY "R20" ENTER_KEY);
    expect_fact(console, "Last", "r20");
    assert_null(strstr(console_text(console), "Coach"));
    static const char *const earlier[] = {"y8", "v7", "u6", "r5", "q4", "p3"};
    console_send(console, "u"); // acts when no digit has come
    for (int i = 0; i < 6; i++) {
        expect_fact(console, "Last", earlier[i]);
        console_send(console, "u" UP_KEY); // and at once when another key does
    }
    expect_fact(console, "Last", "i9");
    console_send(console, "qq");
    assert_int_equal(console_exit(console), 0);
}

static void test_the_key_that_ends_the_wait_for_a_digit_reaches_the_next_screen(void **state) {
    (void)state;
    struct console *console = CONSOLE("--set=gomoku.size=25", "--set=gomoku.player=both");
    console_send(console, "4" ENTER_KEY "c3" ENTER_KEY);
    expect_fact(console, "Last", "c3");
    console_send(console, "qqq");
    assert_int_equal(console_exit(console), 0);
}

static void test_a_forbidden_point_is_marked_and_refused(void **state) {
    (void)state;
    const char *keys = "rule: renju\nmoves: [h8, a1, i8, a3, j9, a5, j10, a7";
    struct console *console = play(scratch_format("%s]", keys));
    console_expect(console, "[X]X #");
    console_send(console, RIGHT_KEY RIGHT_KEY ENTER_KEY);
    console_expect(console, "double three");

    const struct output checked = RUN("check", level(scratch_format("%s, j8]", keys)));
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "level.yaml:3:42: move 9, j8, is forbidden");
}

static void test_hints_win_a_puzzle(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "gomoku", "--level", "fork", "--ascii");
    for (int left = 3; left > 0; left--) {
        expect_fact(console, "Winin", scratch_format("%d", left));
        expect_fact(console, "Turn", "Black");
        console_send(console, "i");
        console_expect(console, scratch_format("Black wins in %d", left));
        console_send(console, ENTER_KEY);
    }
    console_expect(console, "Black wins with five in a row");
}

static void test_the_review_finds_the_move_that_lost(void **state) {
    (void)state;
    struct console *console = play("strength: 7\nmoves: [h7, g8, h9, h8, a1, i8]");
    console_send(console, "v");
    console_expect(console, "! O[O]O)!");
    console_send(console, ":o15" ENTER_KEY);
    expect_fact(console, "Odds", "White100%");
    expect_fact(console, "Turn", "Black");
    console_send(console, ":h1" ENTER_KEY);
    console_expect(console, "White wins with five in a row");
    console_send(console, "e");
    console_expect(console, "o15 lost the game");
    console_send(console, END_KEY);
    console_expect(console, "move 4 of 4");
    console_expect(console, "=O=O=O=O=O=");
    console_send(console, "q");
    console_expect(console, "White wins with five in a row");
}

static void test_undo_does_not_wait_for_the_computer(void **state) {
    (void)state;
    struct console *console = play("strength: 10\nmoves: [h8, i9, c3, m13]");
    console_send(console, UP_KEY ENTER_KEY LEFT_KEY "u");
    expect_fact(console, "Cursor", "g9");
    expect_fact(console, "Last", "m13");
    assert_int_equal(console_quit(console), 0);
}

static void test_every_corner_of_the_largest_board_can_be_reached_on_a_phone(void **state) {
    (void)state;
    struct console *console = console_start(&(struct launch){
        .arguments = WORDS("play", level("size: 25\nplayer: both"), "--ascii"), .size = {40, 20}});
    console_expect(console, "Turn");
    console_send(console, ":y25" ENTER_KEY);
    console_expect(console, "[X]");
    console_expect(console, "x y");
    console_send(console, ":a1" ENTER_KEY);
    console_expect(console, " 1 [O]");
}

static void test_solve_reports_for_the_side_that_was_first_to_move(void **state) {
    (void)state;
    const char *path = level("to_move: white\nmap: |\n  XOOOO.\n  ......\n  ......\n  ......\n"
                             "  XXXX..\n  ......");
    assert_string_equal(RUN("solve", path, "--json", "--trace", "--seed", "1").out,
                        "{\"game\":\"gomoku\",\"seed\":1,\"result\":\"won\",\"steps\":1,"
                        "\"moves\":[\"f6\"]}\n");
}

static void test_a_psq_record_is_replayed_and_exported(void **state) {
    (void)state;
    const char *psq = scratch_write("game.psq", "Piskvorky 9x9, 11:11, 0\r\n9,9,0\r\n1,1,0\r\n"
                                                "9,7,0\r\n2,1,0\r\n9,5,0\r\n3,1,0\r\n9,3,0\r\n"
                                                "4,1,0\r\n7,7,0\r\n5,1,0\r\na\r\nb\r\n-1\r\n");
    const char *sgf = scratch_path("game.sgf");
    assert_int_equal(RUN("replay", psq, "--export", sgf).status, 0);
    assert_contains(scratch_read(sgf), "RE[W+]\n;B[ii];W[aa]");
    assert_contains(RUN("replay", sgf, "--verify", "--json").out, "\"lost\",\"steps\":10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_two_people_play_by_keys_mouse_and_name),
        SCRATCH_TEST(test_a_digit_turns_a_command_into_a_column),
        SCRATCH_TEST(test_the_key_that_ends_the_wait_for_a_digit_reaches_the_next_screen),
        SCRATCH_TEST(test_a_forbidden_point_is_marked_and_refused),
        SCRATCH_TEST(test_hints_win_a_puzzle),
        SCRATCH_TEST(test_the_review_finds_the_move_that_lost),
        SCRATCH_TEST(test_undo_does_not_wait_for_the_computer),
        SCRATCH_TEST(test_every_corner_of_the_largest_board_can_be_reached_on_a_phone),
        SCRATCH_TEST(test_solve_reports_for_the_side_that_was_first_to_move),
        SCRATCH_TEST(test_a_psq_record_is_replayed_and_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
