// Gets the player to a nearby tile past monsters, by playing their moves forward.
#pragma once

#include "games/maze/maze.h"

// A walk to a goal. How a fight goes is not known beforehand, so only the part up to the first is
// certain.
struct sortie {
    struct actions steps;
    size_t certain;
    bool peaceful;
};

// The walk that best trades steps against harm. It ends early if it wins a key. False if the goal
// is out of a scent's range, or the search runs out of work or is cancelled.
bool tactics_plan(const struct maze *maze, struct point goal, const struct request *request,
                  struct sortie *sortie);
