// The AI that knows the map. With no monsters about it takes the shortest route. Otherwise it goes
// along that route a leg at a time, and leaves each leg to tactics.h.
#pragma once

#include "games/maze/maze.h"

// Its memory between plans. All zeros is a fresh one; the owner frees the route.
struct itinerary {
    struct actions route;
    size_t done; // steps of it; all of them when it must be worked out again
    unsigned keys;
    int tries; // at the next key
};

void best_plan(struct itinerary *itinerary, const struct maze *maze, const struct request *request,
               struct plan *plan);
