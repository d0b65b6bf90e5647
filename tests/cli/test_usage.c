#include "support/launch.h"

#include <string.h>

#include "base/numbers.h"

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

static void test_bad_usage_exits_2_and_says_why(void **state) {
    (void)state;
    const struct {
        const char *const *arguments;
        const char *message;
    } cases[] = {
        {WORDS("fly"), "no command 'fly'"},
        {WORDS("snake"), "try: ttyarcade play snake"},
        {WORDS("solve"), "usage: ttyarcade solve GAME|FILE"},
        {WORDS("solve", "snake", "maze"), "usage: ttyarcade solve"},
        {WORDS("solve", "snak"), "no game called 'snak'"},
        {WORDS("solve", "snake", "--fast"), "no option --fast"},
        {WORDS("solve", "snake", "--seed"), "--seed needs a value"},
        {WORDS("solve", "snake", "--seed", "12abc"), "whole number"},
        {WORDS("solve", "snake", "--runs", "0"), "--runs needs"},
        {WORDS("solve", "snake", "--json=yes"), "takes no value"},
        {WORDS("solve", "snake", "--resume"), "only goes with: play"},
        {WORDS("solve", "snake", "--level", "nowhere"), "no level called 'nowhere'"},
        {WORDS("solve", "snake", "--set", "width=1"), "2 to 256"},
        {WORDS("solve", "\033[2J"), "'?[2J'"},
        {WORDS("--kiosk", "play", "levels/a.yaml"), "opens no files"},
        {WORDS("--kiosk", "edit", "a.yaml"), "--kiosk only goes with"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct output output = launch_run(&(struct launch){.arguments = cases[i].arguments});
        assert_contains(output.err, cases[i].message);
        assert_int_equal(output.status, 2);
        assert_string_equal(output.out, "");
    }
}

static void test_a_missing_file_exits_1(void **state) {
    (void)state;
    const struct output output = RUN("solve", "nowhere.yaml");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "nowhere.yaml");
}

static void test_help_fits_one_screen(void **state) {
    (void)state;
    const char *help = RUN("--help").out;
    assert_in_range(count_lines(help), 10, 23);
    for (const char *line = help; *line; line = strchr(line, '\n') + 1)
        assert_in_range(strcspn(line, "\n"), 0, 79);
    assert_string_equal(RUN("--version").out, "ttyarcade " TTYARCADE_VERSION "\n");
}

static void test_run_k_uses_the_next_seed_wherever_the_options_stand(void **state) {
    (void)state;
    const char *runs = RUN("--json", "--runs=3", "solve", "--seed", "41", "microsnake").out;
    assert_int_equal(count_lines(runs), 3);
    assert_contains(runs, RUN("solve", "microsnake", "--seed", "43", "--json").out);
}

static void test_the_summary_gives_mean_and_spread(void **state) {
    (void)state;
    assert_contains(RUN("solve", "river", "--runs", "4").out,
                    "4 runs: 4 won; steps: mean 11.0, standard deviation 0.0, from 11 to 11");
}

static void test_the_daily_level_takes_its_own_seed(void **state) {
    (void)state;
    assert_contains(RUN("solve", "maze", "--level", "daily", "--json").out, "\"seed\":20");
    assert_contains(RUN("list", "snake").out, "two-rooms");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_bad_usage_exits_2_and_says_why),
        SCRATCH_TEST(test_a_missing_file_exits_1),
        SCRATCH_TEST(test_help_fits_one_screen),
        SCRATCH_TEST(test_run_k_uses_the_next_seed_wherever_the_options_stand),
        SCRATCH_TEST(test_the_summary_gives_mean_and_spread),
        SCRATCH_TEST(test_the_daily_level_takes_its_own_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
