// Opens a game, a record or the editor on top of the present screen, or shows a notice of why not.
// While a large one is being read or generated, a page that says so stands in for it, and
// keys wait for the screen that they were meant for.
#pragma once

#include "screens/play.h"

// What the setup points to must last until the present screen is on top again.
void opening_play(struct app *app, const struct play_setup *setup);

// Each takes the path of a record.
void opening_continue(struct app *app, const char *path);
void opening_watch(struct app *app, const char *path);

// Takes the path of a level.
void opening_edit(struct app *app, const char *path);

// Opens a save only to file it as given up.
void opening_put_away(struct app *app, const char *path);
