// The AI playing a game's small showpiece over and over, beside the menu or the settings.
#pragma once

#include "screens/driver.h"

// All zeros is a stopped one.
struct sideshow {
    struct driver driver;
    struct level level; // without a game while it is stopped
    uint64_t seed;      // of the next game
};

// Takes over the level, in place of the last. One that cannot be started stops the show.
void sideshow_start(struct sideshow *show, struct level level, const struct app *app);
void sideshow_stop(struct sideshow *show);

// It rests between games, and stands still once no key has come for a while.
void sideshow_update(struct sideshow *show, struct app *app);

// Paints nothing if it is stopped, or does not fit.
void sideshow_draw(struct sideshow *show, struct app *app, struct canvas *canvas, struct rect area);
