// What snake's pictures cost: bytes for a move from above, and frames and CPU time in 3D.
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "support/console.h"

enum { SPEED = 10, WARM_UP_MS = 1000, WATCH_MS = 6000 };

#define STEADY "--seed", "1", "--set", "speed=10", "--set", "speedup=0"

static double children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static double bytes_per_move(const char *command, const char *key, bool plain) {
    struct console *console = console_start(&(struct launch){
        .arguments =
            WORDS(command, "snake", STEADY, "--set", "wrap=true", plain ? "--ascii" : NULL),
        .environment = WORDS(plain ? "NO_COLOR=1" : "NO_COLOR"),
    });
    console_expect(console, "Score");
    console_send(console, key);
    console_watch(console, WARM_UP_MS);
    const size_t bytes = console_watch(console, WATCH_MS);
    console_quit(console);
    return (double)bytes * 1000 / (SPEED * WATCH_MS);
}

static void measure_moves(const char *name, const char *command, const char *key) {
    const double usual = bytes_per_move(command, key, false);
    printf("%-38s %5.1f bytes a move, %4.1f in ASCII without colour\n", name, usual,
           bytes_per_move(command, key, true));
}

// Every large frame ends by asking the terminal whether it has caught up.
static int count_frames(const char *bytes) {
    int frames = 0;
    for (; (bytes = strstr(bytes, "\033[5n")); bytes++)
        frames++;
    return frames;
}

static void measure_3d(const char *name, const char *width, const char *height,
                       const char *length) {
    const double cpu_before_ms = children_cpu_ms();
    const int64_t start_us = launch_now_us();
    struct console *console = console_start(&(struct launch){
        .arguments = WORDS("demo", "snake", STEADY, "--set", "view=3d", "--set", "ai=cycle",
                           "--set", width, "--set", height, "--set", length),
        .size = {160, 48},
    });
    console_watch(console, WARM_UP_MS);
    const size_t from = console->from_program.count;
    const size_t bytes = console_watch(console, WATCH_MS);
    const int frames = count_frames(console->from_program.bytes + from);
    console_quit(console);
    const double wall_ms = (double)(launch_now_us() - start_us) / 1e3;
    printf("3D at 160x48, %-24s %5.1f frames a second, %4.1f%% of a core, %zu KB a second\n", name,
           frames * 1000.0 / WATCH_MS, 100 * (children_cpu_ms() - cpu_before_ms) / wall_ms,
           bytes / WATCH_MS);
}

int main(int count, char **arguments) {
    const char *only = count > 1 ? arguments[1] : "";
    scratch_setup(NULL);
    if (strcmp(only, "3d") != 0) {
        measure_moves("Going across", "play", RIGHT_KEY);
        measure_moves("Going down", "play", DOWN_KEY);
        measure_moves("The demo, with its plan and apples", "demo", "");
    }
    if (strcmp(only, "flat") != 0) {
        measure_3d("a new game", "width=28", "height=20", "length=3");
        measure_3d("a nearly full board", "width=28", "height=20", "length=500");
        measure_3d("256x256, following", "width=256", "height=256", "length=2000");
    }
    return scratch_teardown(NULL);
}
