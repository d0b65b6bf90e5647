// Priests and Devils, played on a terminal.
#include "support/console.h"

static struct console *start_plain(void) {
    struct console *console = CONSOLE("play", "river", "--ascii", "--set", "motion=false");
    console_expect(console, "3 priests");
    return console;
}

static void test_the_classic_is_won_in_par_by_arrow_keys(void **state) {
    (void)state;
    static const char *const loads[] = {"DD", "D", "DD", "D", "PP", "PD",
                                        "PP", "D", "DD", "D", "DD"};
    struct console *console = CONSOLE("play", "river");
    console_expect(console, "3 priests");
    for (size_t i = 0; i < sizeof loads / sizeof *loads; i++) {
        for (const char *who = loads[i]; *who; who++) {
            console_send(console, *who == 'P' ? UP_KEY : DOWN_KEY);
            console_send(console, i % 2 ? LEFT_KEY : RIGHT_KEY);
        }
        console_send(console, ENTER_KEY);
    }
    console_expect(console, "in the fewest crossings");
    console_expect(console, "★★★");
}

static void test_a_loss_can_be_undone_and_redone(void **state) {
    (void)state;
    struct console *console = start_plain();
    console_send(console, "1" ENTER_KEY);
    console_expect(console, "Game over");
    console_send(console, "u");
    console_expect(console, "3 priests");
    console_expect_gone(console, "Game over");
    console_send(console, "U");
    console_expect(console, "Game over");
}

static void test_the_boat_says_why_it_refuses(void **state) {
    (void)state;
    struct console *console = start_plain();
    console_send(console, ENTER_KEY);
    console_expect(console, "The boat needs a");
    console_send(console, "222");
    console_expect(console, "The boat is full");
    console_send(console, BACKSPACE_KEY);
    console_expect(console, "3 devils");
}

static void test_the_mouse_boards_and_rows(void **state) {
    (void)state;
    struct console *console = start_plain();
    console_click(console, console_expect(console, "(>v<)"));
    console_expect(console, "Aboard: 1 devil");
    console_click(console, console_expect(console, "\\====="));
    console_expect(console, "1 devil rowed");
}

static void test_a_hint_loads_the_boat_and_says_why(void **state) {
    (void)state;
    struct console *console = start_plain();
    console_send(console, "2" ENTER_KEY "i");
    console_expect(console, "The last crossing");
    console_send(console, ENTER_KEY);
    console_expect(console, "3 devils");
}

static void test_a_narrow_screen_shows_whole_sentences_of_a_hint(void **state) {
    (void)state;
    struct console *console =
        console_start(&(struct launch){.arguments = WORDS("play", "river"), .size = {40, 20}});
    console_send(console, "2" ENTER_KEY "i");
    console_expect(console, "The last crossing was a step back.\n");
    console_resize(console, (struct size){70, 20});
    console_expect(console, "The last crossing was a step back. Row 1 devil back. 12 to go.");
}

static void test_the_graph_marks_the_position_and_takes_clicks(void **state) {
    (void)state;
    struct console *console = start_plain();
    console_send(console, "v");
    const struct point start = console_expect(console, "[@]");
    assert_int_equal(console_expect(console, "3/3").x, start.x);
    console_click(console, console_expect(console, "2/2"));
    console_expect(console, "1 priest and 1");
    assert_int_equal(console_expect(console, "[@]").x, console_expect(console, "2/2").x);
}

static void test_the_autopilot_finishes_from_a_half_loaded_boat(void **state) {
    (void)state;
    struct console *console = start_plain();
    console_send(console, "1\t++++++++");
    console_expect(console, "in the fewest crossings");
}

static void test_an_impossible_puzzle_says_so_at_once(void **state) {
    (void)state;
    console_expect(CONSOLE("play", "river", "--set", "boat=1"), "This puzzle is impossible");
    const struct output output = RUN("solve", "river", "--set", "devils=4", "--json");
    assert_int_equal(output.status, 0);
    assert_contains(output.out, "\"result\":\"unsolvable\",\"steps\":0,\"solutions\":0}");
}

static void test_solve_traces_the_loads(void **state) {
    (void)state;
    assert_contains(RUN("solve", "river", "--json", "--trace").out,
                    "\"D\",\"PP\",\"PD\",\"PP\",\"D\",\"DD\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_the_classic_is_won_in_par_by_arrow_keys),
        SCRATCH_TEST(test_a_loss_can_be_undone_and_redone),
        SCRATCH_TEST(test_the_boat_says_why_it_refuses),
        SCRATCH_TEST(test_the_mouse_boards_and_rows),
        SCRATCH_TEST(test_a_hint_loads_the_boat_and_says_why),
        SCRATCH_TEST(test_a_narrow_screen_shows_whole_sentences_of_a_hint),
        SCRATCH_TEST(test_the_graph_marks_the_position_and_takes_clicks),
        SCRATCH_TEST(test_the_autopilot_finishes_from_a_half_loaded_boat),
        SCRATCH_TEST(test_an_impossible_puzzle_says_so_at_once),
        SCRATCH_TEST(test_solve_traces_the_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
