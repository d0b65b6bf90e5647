// The gomoku engine: it chooses moves at ten strengths and proves forced wins. Work is counted in
// nodes, so a fresh brain given the same board and random stream answers alike on every machine.
#pragma once

#include "base/rng.h"
#include "games/gomoku/brain/goban.h"

#include <stddef.h>
#include <stdint.h>

enum {
    BRAIN_WEAKEST = 1,
    BRAIN_DEFAULT_STRENGTH = 4,
    BRAIN_STRONGEST = 10,
    BRAIN_MAX_LINE = 32,
    BRAIN_DEFAULT_MEMORY = 20 << 20,
};

struct brain;

struct brain_limits {
    // The most nodes to search. 0 leaves it to the strength; for a proof it means no limit.
    uint64_t nodes;
    // Asked every fraction of a millisecond, unless NULL. Once it is true, the best so far returns.
    bool (*should_stop)(void *context);
    void *context;
};

// Everything is from the point of view of the side to move.
struct brain_choice {
    struct point move;
    int chances; // the expected result, from 0 (lost) through 500 (even) to 1000 (won)
    int win_in;  // N: wins with its Nth move from now; -N: loses to the other's Nth; 0: not known
    struct point line[BRAIN_MAX_LINE]; // the expected play, starting with `move`
    int line_length;
    int depth;
    uint64_t nodes;
};

// Takes a few milliseconds and at most `memory` bytes (but at least 3 MB). One brain serves any
// size and rule, on one thread at a time. The caller releases it with brain_destroy().
struct brain *brain_create(size_t memory);
void brain_destroy(struct brain *brain);

// "Textbook" for 1, and so on.
const char *brain_strength_name(int strength);

// Chooses a legal move in a game that nobody has won yet. `rng` varies the opening and makes the
// mistakes of the lower strengths. Returns false if the side to move has no legal point.
bool brain_choose(struct brain *brain, const struct goban *goban, int strength, struct rng *rng,
                  struct brain_limits limits, struct brain_choice *choice);

// Looks for a win by unbroken threats (fours and threes) within `max_moves` moves of the side to
// move, counting the one that makes five. True is a proof against every defence: `win_in` is then
// the fewest moves that threats need, and `line` holds the longest defence. False proves nothing.
bool brain_prove(struct brain *brain, const struct goban *goban, int max_moves,
                 struct brain_limits limits, struct brain_choice *choice);
