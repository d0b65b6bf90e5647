#include "games/games.h"

extern const struct game snake_game, microsnake_game, maze_game, gomoku_game, river_game;

const struct game *const games[] = {
    &snake_game, &microsnake_game, &maze_game, &gomoku_game, &river_game, NULL,
};
