// What snake's 3D view costs in frames, bytes and CPU time.
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "support/console.h"

enum { WARM_UP_MS = 1000, WATCH_MS = 6000 };

#define STEADY "--seed", "1", "--set", "speed=10", "--set", "speedup=0"

static double children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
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

int main(void) {
    scratch_setup(NULL);
    measure_3d("a new game", "width=28", "height=20", "length=3");
    measure_3d("a nearly full board", "width=28", "height=20", "length=500");
    measure_3d("256x256, following", "width=256", "height=256", "length=2000");
    return scratch_teardown(NULL);
}
