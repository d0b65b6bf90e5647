// Proves wins by threats. Unlike the main search it never guesses: the attacker may be limited to
// fours and threes, but the defender tries every reply that does not lose on the spot.
#pragma once

#include "games/gomoku/brain/search.h"

// The fewest moves, up to `max_moves`, in which the side to move of the search's position makes
// five by threats, or 0. `line` gets the play against the longest defence.
int proof_find(struct search *search, int max_moves, struct search_line *line);
