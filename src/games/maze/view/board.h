// Paints a game in progress: walls, trail, things, the AI's plan, monsters and the player.
#pragma once

#include "games/maze/maze.h"
#include "games/maze/view/tiles.h"

void maze_board_draw(const struct surface *surface, const struct maze *maze,
                     const struct scene *scene, bool with_trail);

// Fog lifts when the game is over.
bool maze_board_is_foggy(const struct maze *maze);
