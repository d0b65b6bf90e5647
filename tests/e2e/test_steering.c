// Keys in a real-time game, as its replay recorded them. The keys of a test go in one write, so
// that they arrive within one move however busy the machine is.
#include <string.h>

#include "support/console.h"

// Returns the moves that were made until the snake hit a wall.
static const char *moves_after(const char *keys) {
    struct console *console =
        CONSOLE("play", "snake", "--seed", "1", "--set", "speed=30", "--set", "width=12");
    console_expect(console, "Ready");
    console_send(console, keys);
    console_expect_files(console, SCRATCH_REPLAYS, 1);
    const char *trace =
        RUN("replay", scratch_newest(SCRATCH_REPLAYS, ".yaml"), "--json", "--trace").out;
    const char *moves = strstr(trace, "\"moves\":\"") + strlen("\"moves\":\"");
    return scratch_format("%.*s", (int)strcspn(moves, "\""), moves);
}

static void test_two_quick_turns_both_happen(void **state) {
    (void)state;
    assert_memory_equal(moves_after(UP_KEY LEFT_KEY), "ULL", 3);
}

static void test_the_reverse_key_does_nothing(void **state) {
    (void)state;
    const char *moves = moves_after(RIGHT_KEY LEFT_KEY);
    assert_in_range(strlen(moves), 4, 12);
    assert_int_equal(strspn(moves, "R"), strlen(moves));
}

static void test_a_held_key_neither_moves_the_snake_nor_delays_a_turn(void **state) {
    (void)state;
    const char *moves = moves_after("dddddddddddddddddddddddddddddd" UP_KEY);
    assert_in_range(strspn(moves, "R"), 0, 1);
    assert_contains(moves, "UUU");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_two_quick_turns_both_happen),
        SCRATCH_TEST(test_the_reverse_key_does_nothing),
        SCRATCH_TEST(test_a_held_key_neither_moves_the_snake_nor_delays_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
