// Prints even openings, as offsets from the centre, for c-gomoku-cli.
#include "support/gomoku_lab.h"

#include <err.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 3)
        errx(2, "usage: openings SIZE COUNT");
    const int size = (int)lab_number(argv[1]);
    if (size < 9 || size > GOBAN_MAX_SIZE)
        errx(2, "the size must be from 9 to %d", GOBAN_MAX_SIZE);
    struct search *search = root_create(&weights_trained, BRAIN_DEFAULT_MEMORY);
    struct rng rng = rng_seeded(1, RNG_GENERATOR);
    for (int left = (int)lab_number(argv[2]); left > 0; left--) {
        struct goban goban;
        goban_init(&goban, size, GOBAN_FREESTYLE);
        const struct lab_opening opening = lab_open_even(search, &goban, &rng);
        for (int i = 0; i < opening.count; i++)
            printf("%d,%d%s", opening.moves[i].x - size / 2, opening.moves[i].y - size / 2,
                   i + 1 < opening.count ? ", " : "\n");
    }
    root_destroy(search);
    return 0;
}
