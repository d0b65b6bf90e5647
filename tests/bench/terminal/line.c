// What the program costs on the line and the host, beside nsnake, on a pty of 80x24.
//
//     line [NSNAKE]          every figure, in about three minutes
//     line --menu [NSNAKE]   only the first frame and the menu
//     line --idle            how long the menu takes to go still
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "games/games.h"
#include "screens/pace.h"
#include "support/gauge.h"

enum {
    STARTS = 41,
    PRESSES = 61,
    WATCH_MS = 4000,
    BAUD = 9600,
    DELAY_MS = 200,
};

struct subject {
    const char *program; // NULL for ours
    const char *first_item, *start_keys, *playing;
};

static void row(const char *measure, const double *values, int count) {
    printf("%-58s", measure);
    for (int i = 0; i < count; i++)
        printf(" %10.2f", values[i]);
    putchar('\n');
    fflush(stdout);
}

static void stop(struct console *console) {
    console_signal(console, SIGKILL);
    console_hang_up(console);
}

static struct console *open_menu(const struct subject *subject, int baud) {
    struct console *console = console_start(&(struct launch){
        .program = subject->program, .baud = baud, .delay_ms = baud ? DELAY_MS : 0});
    console_expect(console, "Quit");
    return console;
}

// The programs take turns, so that a busy spell on the machine falls on both.
static void measure_first_frame(const struct subject *subjects, int count) {
    double times[2][STARTS];
    for (int i = 0; i < STARTS * count; i++) {
        const int64_t start_us = launch_now_us();
        struct console *console = open_menu(&subjects[i % count], 0);
        times[i % count][i / count] = gauge_ms_since(start_us);
        stop(console);
    }
    row("First frame, median ms",
        (double[]){gauge_median(times[0], STARTS), gauge_median(times[count - 1], STARTS)}, count);
}

struct watched_cell {
    struct point at;
    VTermScreenCell was;
};

static bool has_changed(struct console *console, const void *context) {
    const struct watched_cell *watched = context;
    const VTermScreenCell now = console_cell(console, watched->at);
    return now.attrs.reverse != watched->was.attrs.reverse ||
           now.attrs.bold != watched->was.attrs.bold ||
           !vterm_color_is_equal(&now.fg, &watched->was.fg);
}

// Moves the selection off the first item, or back on to it.
static double press_in_menu(struct console *console, const struct subject *subject, int turn) {
    const struct point at = console_expect(console, subject->first_item);
    const struct watched_cell watched = {at, console_cell(console, at)};
    const int64_t start_us = launch_now_us();
    console_send(console, turn % 2 ? UP_KEY : DOWN_KEY);
    console_wait_for(console, "the selection to move", has_changed, &watched);
    return gauge_ms_since(start_us);
}

struct rates {
    double bytes, wakeups;
};

static struct rates watch(struct console *console, int ms) {
    const long wakeups = gauge_wakeups(console->pid);
    const double bytes = (double)console_watch(console, ms);
    return (struct rates){bytes * 1000 / ms,
                          (double)(gauge_wakeups(console->pid) - wakeups) * 1000 / ms};
}

static void measure_menu(const struct subject *subjects, int count) {
    double figures[5][2];
    for (int i = 0; i < count; i++) {
        struct console *console = open_menu(&subjects[i], 0);
        console_watch(console, 500);
        const struct rates rates = watch(console, WATCH_MS);
        figures[0][i] = rates.bytes;
        figures[1][i] = rates.wakeups;
        figures[2][i] = (double)gauge_memory_kb(console->pid, "status", "VmHWM") / 1024;
        figures[3][i] = (double)gauge_memory_kb(console->pid, "status", "RssAnon") / 1024;
        double times[PRESSES];
        for (int turn = 0; turn < PRESSES; turn++) {
            times[turn] = press_in_menu(console, &subjects[i], turn);
            console_watch(console, 11 + turn % 13);
        }
        figures[4][i] = gauge_median(times, PRESSES);
        stop(console);
    }
    row("Menu, bytes a second", figures[0], count);
    row("Menu, wake-ups a second", figures[1], count);
    row("Menu, peak memory in MB", figures[2], count);
    row("Menu, memory that is not shared in MB", figures[3], count);
    row("Menu, key to screen, median ms", figures[4], count);
}

static void measure_pause(const struct subject *subjects, int count) {
    double figures[2][2];
    for (int i = 0; i < count; i++) {
        struct console *console = open_menu(&subjects[i], 0);
        console_send(console, subjects[i].start_keys);
        console_expect(console, subjects[i].playing);
        console_watch(console, 300);
        console_send(console, "p");
        console_expect(console, "Paused");
        console_watch(console, 1000);
        const struct rates rates = watch(console, 1000);
        figures[0][i] = rates.bytes;
        figures[1][i] = rates.wakeups;
        stop(console);
    }
    row("Paused, bytes a second", figures[0], count);
    row("Paused, wake-ups a second", figures[1], count);
}

static void measure_waiting(const char *game, const char *keys) {
    struct console *console = CONSOLE("play", game, "--seed", "1");
    console_send(console, keys);
    console_settle(console, 700);
    const struct rates rates = watch(console, 1000);
    row(scratch_format("Waiting in %s, bytes and wake-ups a second", game),
        (double[]){rates.bytes + rates.wakeups}, 1);
    stop(console);
}

static long saved_steps(void) {
    const char *line = RUN("replay", scratch_newest(SCRATCH_SAVES, ".yaml"), "--json").out;
    return strtol(strstr(line, "\"steps\":") + strlen("\"steps\":"), NULL, 10);
}

// At the default speed, with effects and the panel included. The person turns twice a second.
static void measure_moves(const char *name, const char *const *environment, const char *look,
                          bool autopilot) {
    struct console *console = console_start(&(struct launch){
        .arguments = WORDS("play", "snake", "--seed", "1", "--set", "wrap=true", look),
        .environment = environment});
    console_expect(console, "Ready");
    console_send(console, autopilot ? "\t" : RIGHT_KEY);
    console_watch(console, 500);
    const long first = saved_steps();
    size_t bytes = 0;
    for (int turn = 0; turn < 40; turn++) {
        if (!autopilot)
            console_send(console, turn % 2 ? RIGHT_KEY : DOWN_KEY);
        bytes += console_watch(console, 500);
    }
    stop(console);
    row(scratch_format("A snake move, %s, bytes", name),
        (double[]){(double)bytes / (double)(saved_steps() - first)}, 1);
}

// Each key changes the speed in the header: up to flat out, then down and up again after each
// spell of play.
static double slowest_key_ms(struct console *console, int pace) {
    double worst = 0;
    for (int keys = PACE_FLAT_OUT - pace + 4; keys > 0; keys--) {
        const bool flat_out = pace == PACE_FLAT_OUT;
        console_watch(console, flat_out ? 1500 : 0);
        pace += flat_out ? -1 : 1;
        const char *header = scratch_format("demo %s", pace_name(pace));
        worst = fmax(worst, gauge_keys_to_text_ms(console, flat_out ? "-" : "+", header));
    }
    return worst;
}

static void measure_slow_menu(const struct subject *subjects, int count) {
    double figures[2];
    for (int i = 0; i < count; i++) {
        struct console *console = open_menu(&subjects[i], BAUD);
        console_watch(console, 2000);
        figures[i] = press_in_menu(console, &subjects[i], 0);
        stop(console);
    }
    row("9600 baud, 200 ms each way: key to screen in the menu, ms", figures, count);
}

static struct console *open_slow_demo(const struct game *game, bool mute) {
    return console_start(&(struct launch){.arguments = WORDS("demo", game->id, "--seed", "1"),
                                          .environment = WORDS("SSH_TTY=tty"),
                                          .baud = BAUD,
                                          .delay_ms = DELAY_MS,
                                          .mute = mute});
}

static void measure_slow_demo(const struct game *game) {
    printf("The same line, as SSH, in a demo of %s:\n", game->id);
    struct console *console = open_slow_demo(game, false);
    console_expect(console, "demo 1");
    row("  a key while the first frame is on its way, ms",
        (double[]){gauge_keys_to_text_ms(console, "-", "demo 1/2")}, 1);
    console_send(console, "+");
    console_expect(console, "q quit");
    row("  a key up to and at flat out, at worst", (double[]){slowest_key_ms(console, 0)}, 1);
    stop(console);

    console = open_slow_demo(game, true);
    console_send(console, "+++++++");
    console_expect(console, "q quit");
    console_expect(console, "flat out");
    row("  a key at flat out, if the terminal never answers",
        (double[]){slowest_key_ms(console, PACE_FLAT_OUT)}, 1);
    stop(console);
}

static void measure_idle(void) {
    struct console *console = open_menu(&(struct subject){0}, 0);
    const int64_t start_us = launch_now_us();
    double busy_ms = 0;
    for (struct rates rates = {1, 1}; rates.bytes + rates.wakeups > 0; rates = watch(console, 5000))
        busy_ms = gauge_ms_since(start_us);
    row("Menu, seconds until no bytes and no wake-ups", (double[]){busy_ms / 1000}, 1);
}

int main(int argc, char **argv) {
    scratch_setup(NULL);
    const bool menu_only = argc > 1 && strcmp(argv[1], "--menu") == 0;
    argc -= menu_only;
    argv += menu_only;
    const struct subject subjects[] = {{NULL, "Snake", ENTER_KEY ENTER_KEY RIGHT_KEY, "Length"},
                                       {argv[1], "Arcade Mode", ENTER_KEY, "Hi-Score"}};
    const int count = argc > 1 ? 2 : 1;
    if (argc > 1 && strcmp(argv[1], "--idle") == 0) {
        measure_idle();
        return scratch_teardown(NULL);
    }
    printf("%58s %10s %10s\n", "", "ttyarcade", argc > 1 ? "nsnake" : "");
    measure_first_frame(subjects, count);
    measure_menu(subjects, count);
    if (menu_only)
        return scratch_teardown(NULL);
    measure_slow_menu(subjects, count);
    for (int game = 0; games[game]; game++)
        measure_slow_demo(games[game]);
    measure_pause(subjects, count);
    measure_waiting("gomoku", ENTER_KEY);
    measure_waiting("maze", DOWN_KEY RIGHT_KEY);
    measure_waiting("river", ENTER_KEY);
    measure_moves("default look", NULL, NULL, false);
    measure_moves("--ascii and NO_COLOR", WORDS("NO_COLOR=1"), "--ascii", false);
    measure_moves("autopilot, default look", NULL, NULL, true);
    measure_moves("autopilot, --ascii and NO_COLOR", WORDS("NO_COLOR=1"), "--ascii", true);
    return scratch_teardown(NULL);
}
