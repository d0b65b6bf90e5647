// The menu, the picker, and what the play screen does for every game.
#include "support/console.h"

#include <stdio.h>
#include <string.h>

#include "games/games.h"

static const char corridor[] =
    "game: maze\nname: Corridor\nmap: |\n  #######\n  #@...E#\n  #######\n";

static const char *seed_of_save(void) {
    const char *report = RUN("replay", scratch_newest(SCRATCH_SAVES, ".yaml"), "--verify").out;
    return scratch_format("%.*s", (int)strcspn(report, ":"), report);
}

static void test_enter_enter_starts_a_game_and_q_comes_back(void **state) {
    (void)state;
    struct console *console = CONSOLE("--seed", "1");
    console_expect(console, "Watch the demo");
    console_send(console, ENTER_KEY ENTER_KEY);
    console_expect(console, "Ready");
    console_send(console, "q");
    console_expect(console, "Two Rooms");
    console_send(console, "qq");
    assert_int_equal(console_exit(console), 0);
}

static void test_the_mouse_chooses_from_the_menu(void **state) {
    (void)state;
    struct console *console = CONSOLE("--seed", "1");
    const struct point at = console_expect(console, "Gomoku");
    console_click(console, at);
    console_click(console, at);
    console_expect(console, "Gomoku · Free play");
}

static void test_every_game_has_help_pause_and_an_autopilot(void **state) {
    (void)state;
    for (int i = 0; games[i]; i++) {
        struct console *console = CONSOLE("play", games[i]->id, "--seed", "1");
        console_send(console, "?");
        console_expect(console, "In every game");
        console_send(console, "xp");
        console_expect(console, "Paused");
        console_send(console, "\t");
        console_expect(console, "take over");
        console_expect_gone(console, "Paused");
        console_send(console, "+");
        console_expect(console, "AI 2×");
        console_send(console, "\t");
        console_expect_gone(console, "take over");
        console_send(console, "rq");
        assert_int_equal(console_exit(console), 0);
    }
}

static void test_the_tour_visits_every_game_and_can_be_taken_over(void **state) {
    (void)state;
    struct console *console = CONSOLE("demo", "--seed", "1");
    for (int i = 0; games[i]; i++) {
        console_expect(console, scratch_format(" %s · ", games[i]->title));
        console_expect(console, "Autopilot");
        console_send(console, "n");
    }
    console_send(console, "\t");
    console_expect(console, "tab autopilot");
}

static void test_a_demo_starts_again_by_itself_and_keeps_nothing(void **state) {
    (void)state;
    struct console *console = CONSOLE("demo", scratch_write("corridor.yaml", corridor));
    console_expect(console, "The AI won");
    console_expect_gone(console, "The AI won");
    assert_int_equal(console_quit(console), 0);
    assert_false(scratch_exists(SCRATCH_STATE));
}

static void test_a_win_leads_to_the_next_level(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "snake", "--level", "first-bite", "--seed", "1");
    console_send(console, "\t+++++++");
    console_expect(console, "The AI won");
    console_expect(console, "enter next level   q");
    console_send(console, ENTER_KEY);
    console_expect(console, "The Pond");
}

static void test_a_saved_file_is_reloaded_and_a_mistake_keeps_the_old_one(void **state) {
    (void)state;
    const char *path = scratch_write("level.yaml", corridor);
    struct console *console = CONSOLE("play", path);
    console_expect(console, "Corridor");
    scratch_write("level.yaml", "game: maze\nwidth: 12abc\n");
    console_expect(console, "level.yaml:2:8");
    console_send(console, RIGHT_KEY RIGHT_KEY RIGHT_KEY RIGHT_KEY);
    console_expect(console, "You won!");
    assert_int_equal(rename(scratch_write("new.tmp", "game: river\nname: Renamed\n"), path), 0);
    console_expect(console, "Priests and Devils · Renamed");
}

static void test_a_reloaded_level_that_a_set_rule_breaks_stays_reported(void **state) {
    (void)state;
    const char *path = scratch_write("level.yaml", "game: snake\nname: Roomy\n");
    struct console *console = console_start(
        &(struct launch){.arguments = WORDS("play", path, "--set", "length=9"), .size = {160, 24}});
    console_expect(console, "Roomy");
    scratch_write("level.yaml", "game: snake\nwidth: 2\nheight: 2\nlength: 1\n");
    console_expect(console, "level.yaml:");
    console_send(console, ENTER_KEY "p");
    console_expect(console, "Paused");
    console_expect(console, "level.yaml:");
    scratch_write("level.yaml", "game: snake\nname: Mended\n");
    console_expect(console, "Snake · Mended");
    console_expect_gone(console, "level.yaml:");
}

static void test_a_broken_level_is_listed_and_hides_no_other(void **state) {
    (void)state;
    scratch_write(SCRATCH_LEVELS "/a-good.yaml", "game: snake\nname: Sound\n");
    scratch_write(SCRATCH_LEVELS "/b-bad.yaml", "game: snake\nwrap: flase\n");
    struct console *console = CONSOLE("--seed", "1");
    console_send(console, ENTER_KEY END_KEY);
    console_expect(console, "Sound");
    console_expect(console, "flase");
}

static void test_options_in_the_picker_shape_the_game(void **state) {
    (void)state;
    struct console *console = CONSOLE("--seed", "1");
    console_send(console, "5o" RIGHT_KEY "q" ENTER_KEY);
    console_expect(console, "tab autopilot");
    console_send(console, "\t+++++++");
    console_expect(console, "The AI won");
    assert_int_equal(console_quit(console), 0);
    assert_contains(scratch_read(scratch_newest(SCRATCH_REPLAYS, ".yaml")), "priests: 4");
}

static void test_keys_can_be_rebound(void **state) {
    (void)state;
    struct console *console =
        CONSOLE("play", scratch_write("level.yaml", corridor), "--set", "keys.right=é");
    console_send(console, "éééé");
    console_expect(console, "You won!");
}

static void test_a_win_counts_though_undo_comes_in_the_same_burst(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", scratch_write("level.yaml", corridor));
    console_expect(console, "Corridor");
    console_send(console, "dddduq");
    assert_int_equal(console_exit(console), 0);
    assert_contains(RUN("scores").out, "Corridor");
    assert_lacks(RUN("scores").out, "with help");
}

static void test_a_resumed_maze_is_restarted_in_its_own_table(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "maze", "--set", "width=2", "--set", "height=2");
    console_expect(console, "Free play");
    console_send(console, "dsq");
    assert_int_equal(console_exit(console), 0);

    console = CONSOLE("play", "maze", "--resume");
    console_expect(console, "Paused");
    console_send(console, "r\t+++++++");
    console_expect(console, "The AI won");
    assert_int_equal(console_quit(console), 0);
    assert_contains(scratch_read(SCRATCH_SCORES), "width 2, height 2");
    assert_lacks(scratch_read(SCRATCH_SCORES), "map");
}

static void test_a_resumed_daily_level_is_restarted_with_its_seed(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "snake", "--level", "daily", "--set", "speed=1");
    console_send(console, ENTER_KEY);
    console_expect_files(console, SCRATCH_SAVES, 1);
    assert_int_equal(console_quit(console), 0);
    const char *seed = seed_of_save();

    console = CONSOLE("play", "snake", "--resume");
    console_send(console, "r");
    console_expect_files(console, SCRATCH_SAVES, 0);
    console_send(console, ENTER_KEY);
    console_expect_files(console, SCRATCH_SAVES, 1);
    assert_int_equal(console_quit(console), 0);
    assert_string_equal(seed_of_save(), seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_enter_enter_starts_a_game_and_q_comes_back),
        SCRATCH_TEST(test_the_mouse_chooses_from_the_menu),
        SCRATCH_TEST(test_every_game_has_help_pause_and_an_autopilot),
        SCRATCH_TEST(test_the_tour_visits_every_game_and_can_be_taken_over),
        SCRATCH_TEST(test_a_demo_starts_again_by_itself_and_keeps_nothing),
        SCRATCH_TEST(test_a_win_leads_to_the_next_level),
        SCRATCH_TEST(test_a_saved_file_is_reloaded_and_a_mistake_keeps_the_old_one),
        SCRATCH_TEST(test_a_reloaded_level_that_a_set_rule_breaks_stays_reported),
        SCRATCH_TEST(test_a_broken_level_is_listed_and_hides_no_other),
        SCRATCH_TEST(test_options_in_the_picker_shape_the_game),
        SCRATCH_TEST(test_keys_can_be_rebound),
        SCRATCH_TEST(test_a_win_counts_though_undo_comes_in_the_same_burst),
        SCRATCH_TEST(test_a_resumed_maze_is_restarted_in_its_own_table),
        SCRATCH_TEST(test_a_resumed_daily_level_is_restarted_with_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
