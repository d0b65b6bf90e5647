// Starts a session for a screen that is already open. A large level is generated on another
// thread, while the screen goes on with what it had.
#pragma once

#include "engine/session.h"
#include "screens/errand.h"

// Once `errand.done` is set, the sender may take the level and the session, leaving zeros. It ends
// with errand_drop.
struct fresh_game {
    struct errand errand;
    struct level level;
    uint64_t seed;
    struct session *session; // NULL if it cannot be started
    struct problem problem;  // and why not
};

// Takes over the level.
struct fresh_game *fresh_game_start(struct app *app, struct level level, uint64_t seed);
