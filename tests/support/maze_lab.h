// Mazes written on one line, for tests. It needs SCRATCH_TEST, whose teardown frees them.
#pragma once

#include "games/maze/maze.h"
#include "support/exhibit.h"

// The YAML of a level. `rows` are parted by '/', or NULL for a generated maze.
const char *maze_lab_text(const char *rows, const char *settings);

struct session *maze_lab_start(const char *rows, const char *settings, uint64_t seed);

// Each of U, R, D, L and W must be legal. Returns the state.
const struct maze *maze_lab_play(struct session *session, const char *moves);

// Lets the AI finish, and returns the moves of the whole game.
const char *maze_lab_solve(struct session *session);
