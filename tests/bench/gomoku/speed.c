// Plays the start of some games to a fixed depth of thought. The node count is the search's
// signature: it is the same on every machine, and changes only when the search's decisions do.
#include "support/gomoku_lab.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    GAMES = 8,
    MOVES = 20,
    NODES = 20000,
    CREATIONS = 50,
};

static void measure(const char *name, int size, enum goban_rule rule, bool portable) {
    struct search *search = root_create(&weights_trained, BRAIN_DEFAULT_MEMORY);
    search->network.wide_vectors &= !portable;
    struct rng rng = rng_seeded(1, RNG_AI);
    uint64_t nodes = 0;
    double seconds = 0;
    for (int game = 0; game < GAMES; game++) {
        struct goban goban;
        goban_init(&goban, size, rule);
        lab_open(search, &goban, WEIGHT_ONE, &rng);
        const double start = lab_cpu_seconds();
        for (int move = 0; move < MOVES; move++) {
            const struct root_result result = lab_search(search, &goban, NODES);
            nodes += search->budget.nodes;
            if (abs(result.score) >= SCORE_WON)
                break;
            goban_play(&goban, goban_point(result.line.cells[0]));
        }
        seconds += lab_cpu_seconds() - start;
    }
    printf("%-24s %8" PRIu64 " nodes, %.2f M a second\n", name, nodes,
           (double)nodes / seconds / 1e6);
    root_destroy(search);
}

int main(void) {
    measure("freestyle 15", 15, GOBAN_FREESTYLE, false);
    measure("freestyle 15, portable", 15, GOBAN_FREESTYLE, true);
    measure("freestyle 20", 20, GOBAN_FREESTYLE, false);
    measure("standard 15", 15, GOBAN_STANDARD, false);
    measure("renju 15", 15, GOBAN_RENJU, false);
    const double start = lab_cpu_seconds();
    for (int i = 0; i < CREATIONS; i++)
        brain_destroy(brain_create(BRAIN_DEFAULT_MEMORY));
    printf("a new brain takes %.1f ms\n", (lab_cpu_seconds() - start) * 1000 / CREATIONS);
    return 0;
}
