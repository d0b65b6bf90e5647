// The level editor, for every game. Each function returns NULL and the fault if it cannot open.
#pragma once

#include "screens/app.h"
#include "store/catalogue.h"

// Where there is no file at `path` yet, it starts from `initial_text`, or else from a bare level of
// `game`. Either may be NULL. Nothing is written until the player saves.
struct screen *editor_screen(const char *path, const struct game *game, const char *initial_text,
                             struct fault *fault);

// A copy of a shipped level, which will be saved among the player's own.
struct screen *editor_screen_for_copy(const struct catalogue_entry *entry, struct fault *fault);

// A new level among the player's own.
struct screen *editor_screen_for_new(const struct game *game, struct fault *fault);
