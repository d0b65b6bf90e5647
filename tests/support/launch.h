// Starting the program under test, which is $TTYARCADE or else build/ttyarcade. It runs in the
// scratch home (see scratch.h), from the top of the tree.
#pragma once

#include <sys/types.h>

#include "base/grid.h"
#include "support/scratch.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Only a broken test waits this long.
enum { PATIENCE_MS = 30000 };

// Every member may be left out.
struct launch {
    const char *const *arguments;   // WORDS("play", "snake")
    const char *const *environment; // WORDS("TERM=vt100", "LANG"): a bare name is unset
    const char *program;            // another program, by path or from $PATH
    const char *input;              // without a terminal: all of standard input

    bool disk_is_full; // no file can grow past `disk_room` bytes
    size_t disk_room;

    struct size size;   // of the terminal; 80x24, an xterm-256color in C.UTF-8
    int baud, delay_ms; // of the line to it; the delay is in each direction
    bool mute;          // it never answers a request for its status
};

const char *launch_program(void);

// For the child of a fork.
_Noreturn void launch_exec(const struct launch *launch);

// As a shell gives it: the exit status, or 128 plus the signal.
int launch_status(int wait_status);

// A monotonic clock.
int64_t launch_now_us(void);

// What a run with no terminal gave. The strings last until the teardown.
struct output {
    int status;
    const char *out, *err;
};

struct output launch_run(const struct launch *launch);

#define RUN(...) launch_run(&(struct launch){.arguments = WORDS(__VA_ARGS__)})
