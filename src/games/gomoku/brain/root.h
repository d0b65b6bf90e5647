// Setting up a search and running it from the root.
#pragma once

#include "games/gomoku/brain/search.h"

struct root_result {
    int score, depth;
    struct search_line line; // never empty
};

// `weights` must outlive the search, which the caller releases with root_destroy().
struct search *root_create(const union weights *weights, size_t table_bytes);
void root_destroy(struct search *search);

// Starts on a position and lists its sensible moves. Returns false if it has no legal move.
bool root_set(struct search *search, const struct goban *goban, struct brain_limits limits);

// Deepens until the budget is spent or the result is beyond doubt.
struct root_result root_search(struct search *search);

// The network's score, without looking ahead.
int root_estimate(struct search *search);

// Draws a move from the policy, without looking ahead. `temperature` is in percent.
struct root_result root_guess(struct search *search, int temperature, struct rng *rng);
