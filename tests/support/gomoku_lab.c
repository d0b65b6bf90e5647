#include "support/gomoku_lab.h"

#include "base/numbers.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

void lab_read_weights(const char *path, union weights *weights) {
    FILE *file = fopen(path, "r");
    if (!file)
        err(1, "%s", path);
    int count = 0;
    for (char word[16]; fscanf(file, " %15[-0-9],", word) == 1; count++)
        weights->all[count % WEIGHT_COUNT] = (int16_t)strtol(word, NULL, 10);
    fclose(file);
    if (count != WEIGHT_COUNT)
        errx(1, "%s: %d weights, but the network has %d", path, count, WEIGHT_COUNT);
}

double lab_number(const char *text) {
    char *end = NULL;
    const double number = strtod(text, &end);
    if (*end || !(number > 0))
        errx(2, "%s: not a number above zero", text);
    return number;
}

double lab_cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

struct root_result lab_search(struct search *search, const struct goban *goban, uint64_t nodes) {
    root_set(search, goban, (struct brain_limits){.nodes = nodes});
    return root_search(search);
}

static struct lab_opening scatter(struct goban *goban, struct rng *rng) {
    struct lab_opening opening = {0};
    const int count = 2 + rng_below(rng, LAB_MAX_OPENING - 1);
    const int span = min_int(4 + rng_below(rng, 5), goban->size);
    // Corners may lie off the board, which favours the edges: most even openings are there.
    const struct point corner = {rng_below(rng, goban->size - span + 3) - 1,
                                 rng_below(rng, goban->size - span + 3) - 1};
    while (opening.count < count) {
        struct point at = corner;
        at.x += rng_below(rng, span);
        at.y += rng_below(rng, span);
        if (goban_legal(goban, at)) {
            goban_play(goban, at);
            opening.moves[opening.count++] = at;
        }
    }
    return opening;
}

struct lab_opening lab_open(struct search *search, struct goban *goban, int margin,
                            struct rng *rng) {
    for (;;) {
        struct goban trial = *goban;
        const struct lab_opening opening = scatter(&trial, rng);
        if (abs(lab_search(search, &trial, 1).score) <= 2 * margin &&
            abs(lab_search(search, &trial, 500).score) <= margin) {
            *goban = trial;
            return opening;
        }
    }
}

struct lab_opening lab_open_even(struct search *search, struct goban *goban, struct rng *rng) {
    for (;;) {
        struct goban trial = *goban;
        const struct lab_opening opening = lab_open(search, &trial, WEIGHT_ONE / 2, rng);
        if (abs(lab_search(search, &trial, 20000).score) <= WEIGHT_ONE / 3) {
            *goban = trial;
            return opening;
        }
    }
}

void lab_crowd(struct goban *goban, int stones, struct rng *rng) {
    const int span = min_int(goban->size, 9);
    const int margin = (goban->size - span) / 2;
    for (int tries = 0; goban->stones < stones && tries < 20 * stones; tries++) {
        struct point at = {margin, margin};
        at.x += rng_below(rng, span);
        at.y += rng_below(rng, span);
        if (goban_legal(goban, at) && !goban_wins(goban, at, goban->to_move, NULL))
            goban_play(goban, at);
    }
}

struct goban lab_goban(const char *rows, enum goban_rule rule, enum stone to_move) {
    struct goban goban;
    const int size = (int)strcspn(rows, "/");
    goban_init(&goban, size, rule);
    goban.to_move = to_move;
    for (int i = 0; i < size * (size + 1) && rows[i]; i++)
        if (rows[i] == 'X' || rows[i] == 'O')
            goban_set(&goban, (struct point){i % (size + 1), i / (size + 1)},
                      rows[i] == 'X' ? STONE_BLACK : STONE_WHITE);
    return goban;
}
