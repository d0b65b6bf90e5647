// Steps through a finished game for two with the AI's opinion of each position, and points to the
// move that lost it.
#pragma once

#include "engine/session.h"
#include "screens/app.h"

// Whether two sides took turns in this game.
bool review_suits(const struct session *session);

// The session is copied.
struct screen *review_screen(const struct session *session);
