// What the gomoku engine's tests, benchmarks and trainer share.
#pragma once

#include "games/gomoku/brain/root.h"

// One move of a self-play game. A file of games is these, one after another.
struct lab_move {
    uint16_t size;   // of the board, on a game's first move; else 0
    uint16_t played; // a cell
    uint16_t best;   // the search's choice; CELL_NONE in the random opening
    int16_t score;   // the search's, for the side to move
};

// Exits with a message if the file does not hold exactly one set of weights.
void lab_read_weights(const char *path, union weights *weights);

// Exits with a message unless `text` is a number above zero.
double lab_number(const char *text);

double lab_cpu_seconds(void);

// Searches a position, which must have a legal move, for a number of nodes.
struct root_result lab_search(struct search *search, const struct goban *goban, uint64_t nodes);

enum {
    LAB_MAX_OPENING = 8,
};

struct lab_opening {
    int count;
    struct point moves[LAB_MAX_OPENING];
};

// Plays a random cluster of stones on the empty `goban`, one that `search` scores within `margin`.
struct lab_opening lab_open(struct search *search, struct goban *goban, int margin,
                            struct rng *rng);

// The same, but the opening is even after a longer search too.
struct lab_opening lab_open_even(struct search *search, struct goban *goban, struct rng *rng);

// Plays random legal moves close to the centre, none of which wins, until there are `stones`.
void lab_crowd(struct goban *goban, int stones, struct rng *rng);

// A goban from rows of `.`, `X` (Black) and `O`, joined by `/`.
struct goban lab_goban(const char *rows, enum goban_rule rule, enum stone to_move);
