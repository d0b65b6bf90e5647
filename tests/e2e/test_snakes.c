// Snake and microsnake as a player meets them.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "support/console.h"

// Every apple lands on the one track, so going round it is sure to win.
#define RING "goal: 1\nmap: |\n  @..\n  .#.\n  ...\n"

static void test_snake_is_won_and_lost(void **state) {
    (void)state;
    const char *corridor =
        scratch_write("corridor.yaml",
                      "game: snake\nlength: 1\ngoal: 1\nspeed: 50\nmap: |\n  @.....\n  ######\n");
    struct console *console = CONSOLE("play", corridor);
    console_expect(console, "Score");
    console_send(console, RIGHT_KEY);
    console_expect(console, "That was the last apple.");
    assert_int_equal(console_quit(console), 0);

    console = CONSOLE("play", "snake", "--set", "speed=50");
    console_expect(console, "Score");
    console_send(console, UP_KEY);
    console_expect(console, "The snake hit a wall.");
    assert_int_equal(console_quit(console), 0);
}

static void test_the_3d_view_is_played_and_outlasts_a_restart(void **state) {
    (void)state;
    struct console *console =
        CONSOLE("play", "snake", "--set", "speed=50", "--set", "motion=false");
    console_expect(console, "╭");
    console_send(console, "v[[[");
    console_expect_gone(console, "╭");
    console_send(console, UP_KEY);
    console_expect(console, "The snake hit a wall.");
    console_expect_files(console, SCRATCH_REPLAYS, 1);
    const char *replay = scratch_newest(SCRATCH_REPLAYS, ".yaml");
    assert_contains(RUN("replay", replay, "--verify", "--json", "--trace").out, "\"moves\":\"RRR");

    console_send(console, "r");
    console_expect(console, "turn");
    assert_false(console_shows(console, "╭"));
    console_send(console, "v");
    console_expect(console, "╭");
    assert_int_equal(console_quit(console), 0);
}

// The fewest bytes between one sending of the head and the next, once it has been sent ten times.
// A busy machine may join two moves in a frame, but cannot split one.
static int bytes_between(const struct console *console, const char *head) {
    int fewest = INT_MAX;
    const char *last = strstr(strstr(console->from_program.bytes, "quit"), head);
    for (int i = 0; i < 10; i++) {
        const char *next = last ? strstr(last + 1, head) : NULL;
        if (!next)
            return 0;
        fewest = min_int(fewest, (int)(next - last));
        last = next;
    }
    return fewest;
}

static bool has_moved_enough(struct console *console, const void *head) {
    return bytes_between(console, head) > 0;
}

// Going down is the dearest way, and the one in which curses is tempted to scroll.
static void test_a_move_keeps_to_its_bytes(void **state) {
    (void)state;
    for (int plain = 0; plain <= 1; plain++) {
        struct console *console = console_start(&(struct launch){
            .arguments = WORDS("play", "snake", "--seed", "1", "--set", "wrap=true", "--set",
                               "speed=20", plain ? "--ascii" : NULL),
            .environment = WORDS(plain ? "NO_COLOR=1" : "NO_COLOR")});
        const char *head = plain ? "v" : "▜▛";
        console_expect(console, "quit");
        console_send(console, DOWN_KEY);
        console_wait_for(console, "ten moves", has_moved_enough, head);
        assert_in_range(bytes_between(console, head), 1, plain ? 20 : 60);
        assert_lacks(console->from_program.bytes, "\033M");
        assert_int_equal(console_quit(console), 0);
    }
}

static void test_microsnake_is_won_and_lost(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "microsnake");
    console_expect(console, "Score");
    console_send(console, "a");
    console_expect(console, "The snake left the grid.");
    assert_int_equal(console_quit(console), 0);

    console = CONSOLE("demo", scratch_write("ring.yaml", "game: microsnake\n" RING));
    console_send(console, "+++");
    console_expect(console, "The AI won");
    assert_int_equal(console_quit(console), 0);
}

static struct point next_point(const char **text) {
    char *end = NULL;
    const int x = (int)strtol(strpbrk(*text, "0123456789"), &end, 10);
    const int y = (int)strtol(end + 1, &end, 10);
    *text = end;
    return (struct point){x, y};
}

static void test_a_microsnake_trace_can_be_followed_by_hand(void **state) {
    (void)state;
    for (int run = 0; run < 6; run++) {
        const char *json =
            RUN("solve", "microsnake", "--json", "--trace", "--seed", scratch_format("%d", run),
                "--set", run % 2 ? "ai=greedy" : "ai=best")
                .out;
        assert_contains(json, "\"result\":\"won\"");
        assert_contains(json, "\"score\":100,\"body\":[[0,0]]");
        const char *food = strstr(json, "\"food\"");
        struct point head = {0, 0};
        struct point apple = next_point(&food);
        enum direction heading = RIGHT;
        int score = 0;
        for (const char *move = strstr(json, "\"moves\":\"") + 9; *move != '"'; move++) {
            assert_int_not_equal(*move, direction_letter(direction_reverse(heading)));
            while (direction_letter(heading) != *move)
                heading = direction_right(heading);
            head = point_step(head, heading);
            assert_true(grid_contains((struct size){5, 5}, head));
            if (point_equal(head, apple)) {
                score++;
                apple = next_point(&food);
            }
            assert_false(point_equal(head, apple));
        }
        assert_int_equal(score, 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_snake_is_won_and_lost),
        SCRATCH_TEST(test_the_3d_view_is_played_and_outlasts_a_restart),
        SCRATCH_TEST(test_a_move_keeps_to_its_bytes),
        SCRATCH_TEST(test_microsnake_is_won_and_lost),
        SCRATCH_TEST(test_a_microsnake_trace_can_be_followed_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
