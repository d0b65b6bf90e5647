// The maze's AI: `best`, which knows the map, and three walkers that have to explore.
#pragma once

#include "games/maze/maze.h"

extern const struct ai maze_ai;
