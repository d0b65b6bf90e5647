// Any terminal: its type, locale and size, signals, a lost line and a slow one.
#include <signal.h>

#include "base/numbers.h"
#include "games/games.h"
#include "support/corridor.h"

static const char *written(const struct console *console) {
    return console->from_program.bytes;
}

static bool wrote_only_ascii(const struct console *console) {
    for (size_t i = 0; i < console->from_program.count; i++)
        if (written(console)[i] & 0x80)
            return false;
    return true;
}

static struct console *win_in(const char *const *environment) {
    struct console *console = corridor_begin((struct launch){.environment = environment});
    console_send(console, RIGHT_KEY "\033[C" RIGHT_KEY "\033[C");
    console_expect(console, "You won!");
    console_send(console, "q");
    assert_int_equal(console_exit(console), 0);
    assert_true(console_is_restored(console));
    return console;
}

static void test_it_plays_on_known_and_unknown_terminals(void **state) {
    (void)state;
    static const char *const types[] = {
        "TERM=xterm", "TERM=tmux-256color", "TERM=screen",      "TERM=linux",
        "TERM=vt100", "TERM=xterm-ghostty", "TERM=never-heard", "TERM=../../nowhere"};
    // ncurses leaks a block of its own when it does not know a type.
    for (int i = 0; i < COUNT_OF(types); i++)
        win_in(WORDS(types[i], "ASAN_OPTIONS=detect_leaks=0"));
}

static void test_the_locale_decides_between_unicode_and_ascii(void **state) {
    (void)state;
    assert_true(wrote_only_ascii(win_in(WORDS("LANG=C"))));
    assert_true(wrote_only_ascii(win_in(WORDS("LANG=xx_XX.ISO-8859-1"))));
    assert_true(wrote_only_ascii(win_in(WORDS("TERM=vt100"))));
    assert_contains(written(win_in(WORDS("TERM=vte-256color", "ASAN_OPTIONS=detect_leaks=0"))),
                    "█");
    assert_contains(written(win_in(WORDS("LANG=xx_XX.UTF-8"))), "█");
    assert_contains(written(win_in(WORDS("LC_TIME=xx_XX.UTF-8"))), "█");
}

static bool has_colour(const struct console *console) {
    for (int i = 0; i < 80 * 24; i++) {
        const VTermScreenCell cell = console_cell(console, (struct point){i % 80, i / 80});
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
            return true;
    }
    return false;
}

static void test_colour_stays_within_what_is_allowed(void **state) {
    (void)state;
    const struct console *eight =
        corridor_begin((struct launch){.environment = WORDS("TERM=xterm")});
    assert_true(has_colour(eight));
    assert_lacks(written(eight), "38;5;");
    assert_false(has_colour(corridor_begin((struct launch){.environment = WORDS("NO_COLOR=1")})));
}

static void test_without_a_usable_terminal_it_points_to_solve(void **state) {
    (void)state;
    const struct output output = RUN("play", "snake");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "solve");
    struct console *dumb = console_start(&(struct launch){.environment = WORDS("TERM=dumb")});
    assert_int_equal(console_exit(dumb), 1);
    assert_contains(written(dumb), "solve");
    assert_true(console_is_restored(dumb));
}

static void test_a_bad_setting_is_no_silent_exit(void **state) {
    (void)state;
    scratch_write(SCRATCH_CONFIG, "snake:\n  speed: abc\n");
    struct console *console = CONSOLE("play", "snake");
    assert_int_equal(console_exit(console), 1);
    assert_contains(written(console), "config.yaml:2:10: speed must be");
}

static void test_a_resize_pauses_and_lays_the_screen_out_again(void **state) {
    (void)state;
    struct console *console =
        console_start(&(struct launch){.arguments = WORDS("play", "snake", "--set", "wrap=true"),
                                       .environment = WORDS("LINES=24", "COLUMNS=80")});
    console_expect(console, "Ready");
    console_send(console, RIGHT_KEY);
    console_expect_gone(console, "Ready");
    console_resize(console, (struct size){120, 40});
    console_expect(console, "Paused");
    assert_int_equal(console_expect(console, "q quit").y, 39);
    console_resize(console, (struct size){20, 5});
    console_expect(console, "too small");
    console_resize(console, (struct size){80, 24});
    console_expect(console, "Paused");
    assert_int_equal(console_expect(console, "q quit").y, 23);
}

static void test_a_storm_of_resizes_breaks_no_game(void **state) {
    (void)state;
    struct rng rng = {1};
    for (int game = 0; games[game]; game++) {
        struct console *console = CONSOLE("demo", games[game]->id, "--seed", "1");
        console_expect(console, "take over");
        for (int i = 0; i < 20; i++) {
            console_resize(console,
                           (struct size){2 + rng_below(&rng, 150), 1 + rng_below(&rng, 50)});
            console_pump(console, 20);
        }
        console_resize(console, (struct size){40, 20});
        console_send(console, "\t");
        console_expect(console, "q quit");
        console_expect_gone(console, "too small");
        assert_int_equal(console_quit(console), 0);
    }
}

static void test_every_way_out_restores_the_terminal(void **state) {
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct console *console = corridor_begin(
            (struct launch){.environment = WORDS("ASAN_OPTIONS=handle_segv=0:handle_abort=0")});
        assert_false(console_is_restored(console));
        console_signal(console, signals[i]);
        assert_int_equal(console_exit(console), 128 + signals[i]);
        assert_true(console_is_restored(console));
    }
}

static bool is_restored(struct console *console, const void *context) {
    (void)context;
    return console_is_restored(console);
}

static struct console *start_shell(int delay_ms) {
    struct console *console =
        console_start(&(struct launch){.program = "sh",
                                       .arguments = WORDS("-i"),
                                       .environment = WORDS("PS1=ready>", "ENV"),
                                       .delay_ms = delay_ms});
    console_expect(console, "ready>");
    console_send(console, scratch_format("%s play snake --set wrap=true\n", launch_program()));
    console_expect(console, "Ready");
    console_send(console, RIGHT_KEY);
    console_expect_gone(console, "Ready");
    return console;
}

static void test_ctrl_z_leaves_a_working_shell_and_comes_back_paused(void **state) {
    (void)state;
    struct console *console = start_shell(0);
    console_send(console, CTRL_Z);
    console_expect(console, "Stopped");
    console_wait_for(console, "a usable terminal", is_restored, NULL);
    console_send(console, "fg\n");
    console_expect(console, "Paused");
    assert_false(console_is_restored(console));
    console_send(console, "q");
    console_wait_for(console, "a usable terminal", is_restored, NULL);
}

static void test_no_answer_from_a_distant_terminal_reaches_the_shell(void **state) {
    (void)state;
    struct console *console = start_shell(100);
    console_send(console, "q");
    console_wait_for(console, "a usable terminal", is_restored, NULL);
    console_send(console, "echo $((6 * 7))done\n");
    console_expect(console, "42done");
}

static void test_it_ends_when_the_line_goes_even_without_a_signal(void **state) {
    (void)state;
    // Under a shell that ignores the hang-up and stays, nothing sends the program SIGHUP.
    // Turning the mouse off is then a write that is sure to fail.
    const char *script = scratch_format("trap '' HUP; %s play %s --set mouse=true && exit 7",
                                        launch_program(), corridor_file());
    struct console *console =
        corridor_begin((struct launch){.program = "sh", .arguments = WORDS("-c", script)});
    console_hang_up(console);
    assert_int_equal(console_exit(console), 7);
    assert_int_equal(scratch_count(SCRATCH_SAVES, ".yaml"), 1);
}

static void test_ctrl_s_and_escape_neither_freeze_nor_quit(void **state) {
    (void)state;
    struct console *console = corridor_begin((struct launch){0});
    console_send(console, CTRL_S "d");
    corridor_expect_steps(console, 3);
    console_send(console, ESCAPE_KEY);
    console_expect(console, "Paused");
}

static void test_a_waiting_game_sends_nothing(void **state) {
    (void)state;
    for (int game = 0; games[game]; game++) {
        struct console *console = CONSOLE("play", games[game]->id, "--seed", "1");
        console_expect(console, "q quit");
        console_settle(console, 300);
        console_send(console, "p");
        console_expect(console, "Paused");
        console_settle(console, 300);
    }
}

static bool has_sent_plenty(struct console *console, const void *bytes) {
    return console->from_program.delivered > *(const size_t *)bytes;
}

static size_t queued_bytes(const struct console *console) {
    return console->from_program.count - console->from_program.delivered;
}

static void test_a_slow_line_drops_frames_instead_of_queueing_them(void **state) {
    (void)state;
    for (int mute = 0; mute < 2; mute++) {
        struct console *console =
            console_start(&(struct launch){.arguments = WORDS("demo", "gomoku", "--seed", "1"),
                                           .baud = 38400,
                                           .delay_ms = 50,
                                           .mute = mute});
        console_expect(console, "q quit");
        console_send(console, "+++++++");
        console_wait_for(console, "many frames", has_sent_plenty, &(size_t){mute ? 6000 : 12000});
        assert_in_range(queued_bytes(console), 0, 3840);
        console_send(console, "?");
        console_expect(console, "In every game");
        console_hang_up(console);
    }
}

static void test_over_ssh_even_the_first_frame_is_not_queued(void **state) {
    (void)state;
    struct console *console = console_start(&(struct launch){
        .arguments = WORDS("play", "river"), .environment = WORDS("SSH_TTY=tty"), .baud = 38400});
    console_expect(console, "Priests and Devils");
    assert_in_range(queued_bytes(console), 0, 2000);
    console_expect(console, "q quit");
    assert_in_range(console->from_program.count, 4000, 10000);
}

// All that can be seen of each cell: a blank shows its paper, but no ink.
static const char *appearance(const struct console *console) {
    const char *all = "";
    for (int y = 0; y < 24; y++) {
        const char *row = "";
        for (int x = 0; x < 80; x++) {
            const VTermScreenCell cell = console_cell(console, (struct point){x, y});
            const bool inked = cell.chars[0] > ' ' || cell.attrs.reverse || cell.attrs.underline;
            row = scratch_format("%s %d", row,
                                 VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? -1 : cell.bg.indexed.idx);
            if (inked)
                row = scratch_format("%s:%x,%d,%d%d", row, cell.chars[0],
                                     VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? -1 : cell.fg.indexed.idx,
                                     cell.attrs.bold, cell.attrs.reverse);
        }
        all = scratch_format("%s%s\n", all, row);
    }
    return all;
}

static void test_many_small_changes_leave_what_a_redraw_would(void **state) {
    (void)state;
    for (int game = 0; games[game]; game++) {
        struct console *console = CONSOLE("play", games[game]->id, "--seed", "1", "--set",
                                          "motion=false", "--set", "gomoku.strength=1");
        console_send(console, "\t++++");
        console_watch(console, 300);
        console_send(console, "?");
        console_expect(console, "In every game");
        console_send(console, "qp");
        console_expect_gone(console, "In every game");
        console_settle(console, 200);
        const char *patched = appearance(console);
        const size_t before = console->from_program.count;
        console_send(console, "\f");
        console_wait_for(console, "a redraw", has_sent_plenty, &(size_t){before + 500});
        console_settle(console, 200);
        assert_string_equal(appearance(console), patched);
        console_hang_up(console);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_it_plays_on_known_and_unknown_terminals),
        SCRATCH_TEST(test_the_locale_decides_between_unicode_and_ascii),
        SCRATCH_TEST(test_colour_stays_within_what_is_allowed),
        SCRATCH_TEST(test_without_a_usable_terminal_it_points_to_solve),
        SCRATCH_TEST(test_a_bad_setting_is_no_silent_exit),
        SCRATCH_TEST(test_a_resize_pauses_and_lays_the_screen_out_again),
        SCRATCH_TEST(test_a_storm_of_resizes_breaks_no_game),
        SCRATCH_TEST(test_every_way_out_restores_the_terminal),
        SCRATCH_TEST(test_ctrl_z_leaves_a_working_shell_and_comes_back_paused),
        SCRATCH_TEST(test_no_answer_from_a_distant_terminal_reaches_the_shell),
        SCRATCH_TEST(test_it_ends_when_the_line_goes_even_without_a_signal),
        SCRATCH_TEST(test_ctrl_s_and_escape_neither_freeze_nor_quit),
        SCRATCH_TEST(test_a_waiting_game_sends_nothing),
        SCRATCH_TEST(test_a_slow_line_drops_frames_instead_of_queueing_them),
        SCRATCH_TEST(test_over_ssh_even_the_first_frame_is_not_queued),
        SCRATCH_TEST(test_many_small_changes_leave_what_a_redraw_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
