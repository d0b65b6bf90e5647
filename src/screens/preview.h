// A still picture of a level's start.
#pragma once

#include "screens/stage.h"

// All zeros is an empty one.
struct preview {
    struct session *session; // NULL if there is no picture
    struct stage stage;
    char *mistake; // why the level cannot be started, if it cannot
};

// Whether starting the level may take more than a moment.
bool preview_is_too_large(const struct level *level);

// In place of the last. A level that is too large, or has no game, gives none.
void preview_show(struct preview *preview, const struct level *level, uint64_t seed,
                  const struct app *app);
void preview_draw(struct preview *preview, struct app *app, struct canvas *canvas,
                  struct rect area);
void preview_close(struct preview *preview);
