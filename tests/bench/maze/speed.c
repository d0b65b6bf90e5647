// Usage: speed TTYARCADE [PEER]
// The CPU time and memory of whole processes that generate and solve a maze. `PEER N` must generate
// one of N by N rooms; its runs alternate with ours, so that both meet the same load.
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/maze/options.h"

enum { RUNS = 15, SMALL_SIDE = 316, LARGE_SIDE = 1000 }; // the large has ten times the rooms

struct cost {
    double ms;        // the mean
    double megabytes; // the peak
};

static double ms_of(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static void measure(const char *command, struct cost *cost) {
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(EXIT_FAILURE);
    }
    const double megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    cost->ms += (ms_of(usage.ru_utime) + ms_of(usage.ru_stime)) / RUNS;
    cost->megabytes = megabytes > cost->megabytes ? megabytes : cost->megabytes;
}

static void measure_ours(const char *program, const char *generator, int side, int seed,
                         struct cost *cost) {
    char *command = text_format(
        "exec %s solve maze --seed %d --set generator=%s --set width=%d --set height=%d", program,
        seed, generator, side, side);
    measure(command, cost);
    free(command);
}

static void compare(const char *program, const char *peer) {
    struct cost ours = {0};
    struct cost theirs = {0};
    char *command = text_format("exec %s %d", peer, LARGE_SIDE);
    for (int seed = 1; seed <= RUNS; seed++) {
        measure_ours(program, "backtracker", LARGE_SIDE, seed, &ours);
        measure(command, &theirs);
    }
    printf("generate and solve: %.0f ms, %.1f MB; the peer, to generate: %.0f ms, %.1f MB; ratio "
           "%.2f\n",
           ours.ms, ours.megabytes, theirs.ms, theirs.megabytes, ours.ms / theirs.ms);
    free(command);
}

int main(int count, char **arguments) {
    if (count < 2) {
        fputs("usage: speed TTYARCADE [PEER]\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%-12s %12s %12s %7s %9s\n", "generator", "316x316", "1000x1000", "growth", "memory");
    for (const char *const *name = maze_options[MAZE_GENERATOR].choices; *name; name++) {
        struct cost small = {0};
        struct cost large = {0};
        for (int seed = 1; seed <= RUNS; seed++) {
            measure_ours(arguments[1], *name, SMALL_SIDE, seed, &small);
            measure_ours(arguments[1], *name, LARGE_SIDE, seed, &large);
        }
        printf("%-12s %9.1f ms %9.1f ms %7.1f %6.1f MB\n", *name, small.ms, large.ms,
               large.ms / small.ms, large.megabytes);
    }
    if (count > 2)
        compare(arguments[1], arguments[2]);
    return EXIT_SUCCESS;
}
