// Declarations of screens and commands that are not written yet.
#pragma once

#include "engine/session.h"
#include "screens/app.h"
#include "store/catalogue.h"

int engine_serve(void);
struct screen *settings_screen(void);
bool review_suits(const struct session *session);
struct screen *review_screen(const struct session *session);
struct screen *editor_screen_for_copy(const struct catalogue_entry *entry, struct fault *fault);
struct screen *editor_screen_for_new(const struct game *game, struct fault *fault);
