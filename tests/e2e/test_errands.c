// Screens answer while files are read and written behind them. A test that holds the lock on the
// scores stops a filing, and so every errand after it, for as long as it likes.
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/corridor.h"

#define HIGH_SCORES_KEYS END_KEY UP_KEY UP_KEY UP_KEY ENTER_KEY

static int lock_scores(void) {
    const int lock = open(scratch_write(SCRATCH_STATE "/.scores.lock", ""), O_RDWR | O_CLOEXEC);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    return lock;
}

static void write_corridor(const char *file, const char *name) {
    scratch_write(scratch_format(SCRATCH_LEVELS "/%s.yaml", file),
                  scratch_format("game: maze\nname: %s\nmap: |\n  @.....E\n", name));
}

// From the menu, and back to the list of levels. The terminal is mute, since its answers would wake
// a loop that had forgotten to wake itself.
static struct console *win_the_last_level(const char *name) {
    struct console *console =
        console_start(&(struct launch){.arguments = WORDS("--set=motion=false"), .mute = true});
    console_send(console, "3");
    console_expect(console, "options");
    console_expect_gone(console, "reading");
    console_send(console, END_KEY);
    console_expect(console, name);
    console_send(console, ENTER_KEY CORRIDOR_WIN "q");
    return console;
}

static void test_play_goes_on_while_scores_wait_to_be_filed(void **state) {
    (void)state;
    const int lock = lock_scores();
    struct console *console = corridor_begin((struct launch){0});
    console_send(console, "ddddr" CORRIDOR_WIN "uaa");
    corridor_expect_steps(console, 7);
    assert_false(scratch_exists(SCRATCH_SCORES));
    close(lock);
    console_expect(console, "best 6");
    assert_int_equal(console_quit(console), 0);
    assert_contains(RUN("scores").out, "2.       6 steps");
}

static void test_a_hang_up_waits_for_every_filing(void **state) {
    (void)state;
    const int lock = lock_scores();
    struct console *console = corridor_begin((struct launch){0});
    console_send(console, "ddddr" CORRIDOR_WIN "rddd");
    corridor_expect_steps(console, 3);
    console_hang_up(console);
    close(lock);
    console_exit(console);
    assert_contains(RUN("scores").out, "2.       6 steps");
    assert_int_equal(scratch_count(SCRATCH_SAVES, ".yaml"), 1);
}

static void test_a_copy_is_not_suspended_in_the_middle_of_a_filing(void **state) {
    (void)state;
    const int lock = lock_scores();
    struct console *shell = console_start(
        &(struct launch){.program = "sh", .arguments = WORDS("-i"), .environment = WORDS("ENV")});
    console_send(shell, scratch_format("'%s' play '%s'\n", launch_program(), corridor_file()));
    corridor_expect_steps(shell, 0);
    console_send(shell, CORRIDOR_WIN);
    console_expect_files(shell, SCRATCH_REPLAYS, 1);
    console_send(shell, CTRL_Z);
    console_watch(shell, 100);
    close(lock);
    console_expect(shell, "Stopped");
    assert_true(scratch_exists(SCRATCH_SCORES));
    console_send(shell, "fg\n");
    console_expect(shell, "You won!");
    console_send(shell, "q");
    console_expect_gone(shell, "You won!");
}

static void test_late_levels_leave_the_cursor_where_it_is(void **state) {
    (void)state;
    write_corridor("b", "Bravo");
    const int lock = lock_scores();
    struct console *console = win_the_last_level("Bravo");
    console_expect(console, "reading");
    write_corridor("a", "Alpha");
    close(lock);
    console_expect(console, "Alpha");
    console_expect(console, "best: 6 steps");
    console_expect(console, "Maze · Bravo");
}

static void test_the_scores_are_filled_in_when_they_come(void **state) {
    (void)state;
    write_corridor("b", "Bravo");
    const int lock = lock_scores();
    struct console *console = win_the_last_level("Bravo");
    console_send(console, "q" HIGH_SCORES_KEYS);
    console_expect(console, "Reading");
    close(lock);
    console_expect(console, "6 steps");
    console_settle(console, 100);
    assert_int_equal(console_watch(console, 100), 0);
}

static void test_a_level_that_changed_since_it_was_listed_is_played_as_it_is_now(void **state) {
    (void)state;
    write_corridor("b", "Bravo");
    struct console *console = win_the_last_level("Bravo");
    console_expect(console, "best: 6 steps");
    write_corridor("b", "Bravissimo");
    console_send(console, ENTER_KEY);
    console_expect(console, "Steps");
    console_expect(console, "Bravissimo");
}

// The menu, with every errand held up until `*lock` is closed.
static struct console *menu_behind_a_filing(int *lock) {
    write_corridor("b", "Bravo");
    *lock = lock_scores();
    struct console *console = win_the_last_level("Bravo");
    console_send(console, "q");
    console_expect(console, "Watch the demo");
    return console;
}

// It is slow to open, by its size, and has two steps behind it.
static const char *write_padded_record(const char *name) {
    return scratch_write(name,
                         scratch_format("steps: 2\nresult: playing\ngame: maze\nseed: 1\nlevel:\n"
                                        "  map: |\n    @........E\n#%0300000d\nmoves: R R\n",
                                        0));
}

static void test_keys_typed_while_a_save_opens_are_played(void **state) {
    (void)state;
    write_padded_record(SCRATCH_SAVES "/long.yaml");
    int lock = 0;
    struct console *console = menu_behind_a_filing(&lock);
    console_send(console, HOME_KEY ENTER_KEY "ddd");
    console_expect(console, "One moment");
    close(lock);
    corridor_expect_steps(console, 5);
    assert_int_equal(console_quit(console), 0);
}

static void test_keys_that_wait_are_played_before_a_hang_up(void **state) {
    (void)state;
    const char *save = write_padded_record(SCRATCH_SAVES "/long.yaml");
    int lock = 0;
    struct console *console = menu_behind_a_filing(&lock);
    console_send(console, HOME_KEY ENTER_KEY "ddd");
    console_expect(console, "One moment");
    console_resize(console, (struct size){20, 10});
    console_expect_gone(console, "One moment");
    console_hang_up(console);
    close(lock);
    console_exit(console);
    assert_contains(RUN("replay", save, "--verify", "--json").out, "\"steps\":5");
}

static void test_each_back_in_a_burst_counts_while_a_save_is_put_away(void **state) {
    (void)state;
    write_padded_record(SCRATCH_SAVES "/long.yaml");
    int lock = 0;
    struct console *console = menu_behind_a_filing(&lock);
    console_send(console, "3");
    console_expect(console, "saved");
    console_send(console, HOME_KEY "xqq");
    console_expect(console, "One moment");
    close(lock);
    assert_int_equal(console_exit(console), 0);
    assert_int_equal(scratch_count(SCRATCH_SAVES, ".yaml"), 0);
}

static void test_keys_typed_ahead_of_a_list_are_for_the_whole_of_it(void **state) {
    (void)state;
    static const struct {
        const char *keys, *meanwhile, *then;
    } bursts[] = {
        {"3" END_KEY ENTER_KEY, "reading", "Steps"},
        {HIGH_SCORES_KEYS ENTER_KEY ENTER_KEY, "Reading", "take over"},
        {END_KEY UP_KEY UP_KEY ENTER_KEY ENTER_KEY, "Reading", "take over"},
    };
    for (size_t i = 0; i < sizeof bursts / sizeof *bursts; i++) {
        int lock = 0;
        struct console *console = menu_behind_a_filing(&lock);
        console_send(console, bursts[i].keys);
        console_expect(console, bursts[i].meanwhile);
        close(lock);
        console_expect(console, bursts[i].then);
        console_expect(console, "Maze · Bravo");
        assert_int_equal(console_quit(console), 0);
    }
}

static bool has_moved(struct console *console, const void *context) {
    (void)context;
    return corridor_steps(console) > 0;
}

static void test_a_demo_that_was_slow_to_open_plays_without_a_key(void **state) {
    (void)state;
    scratch_write(SCRATCH_CONFIG, "maze: {width: 1500, height: 1500}\n");
    int lock = 0;
    struct console *console = menu_behind_a_filing(&lock);
    console_send(console, "3");
    console_expect(console, "Maze · Free play");
    console_send(console, "\t");
    console_expect(console, "One moment");
    console_watch(console, 700); // until the terminal is known to be mute, frames are sent in parts
    close(lock);
    console_wait_for(console, "a step", has_moved, NULL);
    assert_int_equal(console_quit(console), 0);
}

static void test_a_long_save_can_be_backed_out_of_and_continued(void **state) {
    (void)state;
    scratch_write(SCRATCH_SAVES "/long.yaml",
                  "steps: 200000\nresult: playing\ngame: snake\nseed: 1\n"
                  "level: {wrap: true}\nmoves: R*200000\n");
    int lock = 0;
    struct console *console = menu_behind_a_filing(&lock);
    console_send(console, HOME_KEY ENTER_KEY);
    console_expect(console, "One moment");
    console_send(console, "q");
    console_expect(console, "Going back");
    close(lock);
    console_expect(console, "Continue");
    console_send(console, ENTER_KEY);
    console_expect(console, "Paused");
    assert_int_equal(console_quit(console), 0);
}

static void test_continue_goes_once_another_copy_has_taken_the_save(void **state) {
    (void)state;
    console_quit(corridor_begin((struct launch){0}));
    struct console *menu = console_start(&(struct launch){.size = {200, 24}});
    console_expect(menu, "Continue");
    console_expect(CONSOLE("play", "maze", "--resume"), "Paused");
    console_send(menu, ENTER_KEY);
    console_expect(menu, "somewhere else");
    console_expect_gone(menu, "Continue");
}

static void test_a_long_damaged_score_file_is_reported(void **state) {
    (void)state;
    scratch_write(SCRATCH_SCORES, scratch_format("[%0200000d", 0));
    struct console *console = CONSOLE("--seed", "1");
    console_send(console, ENTER_KEY);
    console_expect(console, "damaged");
    assert_int_equal(console_quit(console), 0);
    assert_false(scratch_exists(SCRATCH_SCORES));
}

static void test_among_many_saves_the_newest_is_still_found(void **state) {
    (void)state;
    static const char *const save =
        "steps: 1\nresult: playing\ngame: snake\nseed: 1\nlevel: {wrap: true}\nmoves: R\n";
    for (int i = 0; i < 1000; i++)
        scratch_write(scratch_format(SCRATCH_SAVES "/%060d.yaml", i), save);
    assert_int_equal(console_quit(corridor_begin((struct launch){0})), 0);
    struct console *console = CONSOLE("--set=motion=false");
    console_expect(console, "just where you left it");
    console_expect(console, "Maze: ");
    console_send(console, "1");
    console_expect(console, "saved");
    console_expect(console, "Snake · Free play");
    assert_int_equal(console_quit(console), 0);
}

static void test_a_large_next_maze_is_generated_behind_the_last(void **state) {
    (void)state;
    const int lock = lock_scores();
    struct console *console = CONSOLE("play", "maze", "--set=width=401", "--set=height=401",
                                      "--set=motion=false", "--seed=1");
    console_send(console, "\t+++++++");
    console_expect(console, "The AI won");
    console_expect(console, "enter again");
    console_watch(console, 500);
    console_send(console, ENTER_KEY "p");
    console_expect(console, "One moment");
    close(lock);
    console_expect_gone(console, "The AI won");
    console_expect(console, "tab autopilot");
    console_expect(console, "Paused");
    assert_int_equal(console_quit(console), 0);
}

static void test_play_goes_on_while_a_changed_level_is_read(void **state) {
    (void)state;
    const char *path = corridor_file();
    const int lock = lock_scores();
    struct console *console = CONSOLE("play", path);
    console_send(console, CORRIDOR_WIN "r");
    console_expect_files(console, SCRATCH_REPLAYS, 1);
    corridor_expect_steps(console, 0);
    assert_int_equal(rename(scratch_write("new.tmp", "game: river\nname: Skipped\n"), path), 0);
    console_send(console, "d");
    corridor_expect_steps(console, 1);
    assert_int_equal(rename(scratch_write("new.tmp", "game: river\nname: The last\n"), path), 0);
    console_send(console, "d");
    corridor_expect_steps(console, 2);
    close(lock);
    console_expect(console, "Priests and Devils · The last");
    assert_int_equal(console_quit(console), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_play_goes_on_while_scores_wait_to_be_filed),
        SCRATCH_TEST(test_a_hang_up_waits_for_every_filing),
        SCRATCH_TEST(test_a_copy_is_not_suspended_in_the_middle_of_a_filing),
        SCRATCH_TEST(test_late_levels_leave_the_cursor_where_it_is),
        SCRATCH_TEST(test_the_scores_are_filled_in_when_they_come),
        SCRATCH_TEST(test_a_level_that_changed_since_it_was_listed_is_played_as_it_is_now),
        SCRATCH_TEST(test_keys_typed_while_a_save_opens_are_played),
        SCRATCH_TEST(test_keys_that_wait_are_played_before_a_hang_up),
        SCRATCH_TEST(test_each_back_in_a_burst_counts_while_a_save_is_put_away),
        SCRATCH_TEST(test_keys_typed_ahead_of_a_list_are_for_the_whole_of_it),
        SCRATCH_TEST(test_a_demo_that_was_slow_to_open_plays_without_a_key),
        SCRATCH_TEST(test_a_long_save_can_be_backed_out_of_and_continued),
        SCRATCH_TEST(test_continue_goes_once_another_copy_has_taken_the_save),
        SCRATCH_TEST(test_among_many_saves_the_newest_is_still_found),
        SCRATCH_TEST(test_a_large_next_maze_is_generated_behind_the_last),
        SCRATCH_TEST(test_a_long_damaged_score_file_is_reported),
        SCRATCH_TEST(test_play_goes_on_while_a_changed_level_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
