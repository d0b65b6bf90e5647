#include "support/console.h"
#include "support/maze_lab.h"

#define SAMPLE "tests/data/micromouse-sample.txt"

static const char *level(const char *rows, const char *settings) {
    return scratch_write("maze.yaml", maze_lab_text(rows, settings));
}

static void test_a_trace_has_the_map_and_every_step(void **state) {
    (void)state;
    const struct output run =
        RUN("solve", level("#E#/.@./#.#", ""), "--json", "--trace", "--set", "ai=dfs");
    assert_contains(run.out, "\"result\":\"won\",\"steps\":7,\"visited\":5,");
    assert_contains(run.out, "\"map\":[\"#E#\",\".@.\",\"#.#\"],\"moves\":\"DURLLRU\"");
}

static void test_no_way_out_is_a_result_an_error_and_a_warning(void **state) {
    (void)state;
    const char *file = level("@.#E", "");
    const struct output solved = RUN("solve", file, "--json");
    assert_int_equal(solved.status, 0);
    assert_contains(solved.out, "\"unsolvable\"");
    const struct output checked = RUN("check", file);
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "maze.yaml:3:6: the exit cannot be reached");
    console_expect(CONSOLE("play", file), "no way out");
}

static void test_a_micromouse_maze_opens_in_every_command(void **state) {
    (void)state;
    assert_contains(RUN("solve", SAMPLE, "--json").out, "\"steps\":22,");
    assert_int_equal(RUN("check", SAMPLE).status, 0);
    console_expect(CONSOLE("play", SAMPLE), "Shortest");
    console_expect(CONSOLE("demo", SAMPLE), "flood");
}

static void test_a_million_rooms_are_solved(void **state) {
    (void)state;
    assert_contains(
        RUN("solve", "maze", "--json", "--set", "width=1000", "--set", "height=1000").out,
        "\"won\"");
}

static void test_a_win_by_keys_is_rated_and_replays(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", level("a.@.A./#####./E.....", ""));
    console_expect(console, "Shortest");
    console_send(console, LEFT_KEY "a");
    console_expect(console, "You have key a");
    console_send(console, "D");
    console_expect(console, "by the shortest route");
    console_expect_files(console, SCRATCH_REPLAYS, 1);
    assert_int_equal(console_quit(console), 0);
    assert_contains(
        RUN("replay", scratch_newest(SCRATCH_REPLAYS, ".yaml"), "--verify", "--json").out,
        "\"result\":\"won\",\"steps\":14,");
}

static void test_a_lost_fight_ends_the_game_and_can_be_undone(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", level("@..G.E", "health: 5"));
    console_expect(console, "5/5");
    console_send(console, "...");
    console_expect(console, "A guard beat you");
    console_send(console, "u");
    console_expect(console, "5/5");
}

static void test_a_generated_game_with_monsters_is_saved_whole(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "maze", "--seed", "4", "--set", "monster_count=4",
                                      "--set", "width=9", "--set", "fight.blow=99");
    console_expect(console, "Health");
    console_send(console, "..q");
    assert_int_equal(console_exit(console), 0);
    const struct output run =
        RUN("replay", scratch_newest(SCRATCH_SAVES, ".yaml"), "--verify", "--json");
    assert_contains(run.out, "\"result\":\"playing\",\"steps\":2,");
    assert_contains(run.out, "\"health\":100");
}

static void test_a_step_is_cheap_and_waiting_is_free(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", level("@..................E", ""));
    console_expect(console, "Shortest");
    console_send(console, "dd");
    console_settle(console, 400);
    const size_t before = console->from_program.count;
    console_send(console, "d");
    console_expect(console, "──@");
    console_settle(console, 200);
    assert_in_range(console->from_program.count - before, 1, 120);
    assert_int_equal(console_watch(console, 300), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_trace_has_the_map_and_every_step),
        SCRATCH_TEST(test_no_way_out_is_a_result_an_error_and_a_warning),
        SCRATCH_TEST(test_a_micromouse_maze_opens_in_every_command),
        SCRATCH_TEST(test_a_million_rooms_are_solved),
        SCRATCH_TEST(test_a_win_by_keys_is_rated_and_replays),
        SCRATCH_TEST(test_a_lost_fight_ends_the_game_and_can_be_undone),
        SCRATCH_TEST(test_a_generated_game_with_monsters_is_saved_whole),
        SCRATCH_TEST(test_a_step_is_cheap_and_waiting_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
