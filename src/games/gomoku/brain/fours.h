// The search for a victory by consecutive fours (VCF). Every reply is forced, so it sees far for
// very little, and the main search runs it wherever it stops.
#pragma once

#include "games/gomoku/brain/budget.h"
#include "games/gomoku/brain/position.h"

// The plies to five if the side to move, which faces no four, wins by fours alone; else 0. A win
// is certain, but it may not be the shortest, and some are missed. `first` gets its first move.
int fours_find_win(struct position *position, struct budget *budget, int *first);
