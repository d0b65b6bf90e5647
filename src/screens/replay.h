// Watching a recorded game: pause, step, speed, seek, and take over.
#pragma once

#include "engine/session.h"
#include "screens/app.h"

// Takes over the session, and shows it from its start. `rules` is the score table for a game that
// is taken over from it.
struct screen *replay_screen(struct session *session, const char *rules);

// The list of finished games.
struct screen *replays_screen(void);
