// Finds what is wrong with a maze that can be started: a key locked away, or no way out.
#pragma once

#include "engine/problem.h"

bool maze_inspect(const void *state, struct problem *problem);
