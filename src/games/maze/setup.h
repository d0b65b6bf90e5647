// Reads a level's marks and its table of monsters into a new game.
#pragma once

#include "games/maze/maze.h"

// The maze has only its level and map so far. On failure it is still fit to destroy.
bool maze_set_up(struct maze *maze, struct problem *problem);
