// Games of gomoku for tests, set up from the keys of a level.
#pragma once

#include "engine/session.h"
#include "support/scratch.h"

// Such as "size: 9\nmoves: [e5]". The session lasts until the teardown.
struct session *gomoku_game_start(const char *keys);
