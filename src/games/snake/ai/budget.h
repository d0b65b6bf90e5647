// How hard the planner works on each apple. It is counted in work, never in time.
#pragma once

#include <stdbool.h>

#include "games/snake/ai/weights.h"

struct budget {
    int width;             // ghosts in the beam; with none the snake keeps to one fixed circuit
    int margin;            // a ghost this much worse than the leader is dropped
    int finish_margin;     // and so is one this much worse than a finished path
    int wrong_way_percent; // of the debt limit: the longest snake that may go against the lanes

    int guide_margin; // the guide stops this far beyond the cost from the head
    int walk_limit;   // the steps of the safe walk that the guide knows about

    bool thorough;       // whether cells are priced by their surroundings
    int forecast_margin; // paths this close to the cheapest get a forecast; 0 for no forecasts
    struct weights weights;
};

// It shrinks on large boards, so that the planner keeps up with the screen.
struct budget budget_best(int cell_count);
struct budget budget_quick(int cell_count);
struct budget budget_none(void);
