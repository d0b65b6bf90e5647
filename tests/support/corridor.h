// A small game for the tests that are not about any one game: a maze won by six steps right.
#pragma once

#include <string.h>

#include "support/console.h"

#define CORRIDOR_WIN "dddddd"

static inline const char *corridor_file(void) {
    if (scratch_exists("corridor.yaml"))
        return scratch_path("corridor.yaml");
    return scratch_write("corridor.yaml", "game: maze\nname: Corridor\nmap: |\n"
                                          "  #########\n  #@.....E#\n  #########\n");
}

// As any maze's panel shows them; -1 if there is none.
static inline int corridor_steps(struct console *console) {
    const char *label = strstr(console_text(console), "Steps ");
    return label ? (int)strtol(label + strlen("Steps "), NULL, 10) : -1;
}

static inline bool corridor_shows_steps(struct console *console, const void *steps) {
    return corridor_steps(console) == *(const int *)steps;
}

static inline void corridor_expect_steps(struct console *console, int steps) {
    console_wait_for(console, scratch_format("%d steps", steps), corridor_shows_steps, &steps);
}

// Starts it, and takes two steps.
static inline struct console *corridor_begin(struct launch launch) {
    launch.arguments = launch.arguments ? launch.arguments : WORDS("play", corridor_file());
    struct console *console = console_start(&launch);
    console_expect(console, "Corridor");
    console_send(console, "dd");
    corridor_expect_steps(console, 2);
    return console;
}
