// How to play, and every key.
#pragma once

#include "engine/game.h"
#include "screens/app.h"

// For one game, or with NULL for the arcade as a whole.
struct screen *help_screen(const struct game *game);
