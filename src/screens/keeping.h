// Keeps one game safe while it is played: its save, then its replay and its score. A failure is
// shown as a notice, and play goes on. Every function takes a NULL keeping, for a demo or a trial.
#pragma once

#include "engine/session.h"
#include "screens/app.h"
#include "store/saves.h"

struct keeping;

// Borrows the session until keeping_end, and takes over `resumed`. Without `resumed`, `level` is
// what the session was started from, before anything was generated: it chooses the score table.
struct keeping *keeping_begin(struct app *app, const struct session *session,
                              const struct level *level, struct save *resumed);

// Call on every update of the screen, before it is drawn. It costs nothing if nothing changed.
void keeping_update(struct keeping *keeping, struct app *app);

// The best unaided score on this level, if there is one.
bool keeping_best(const struct keeping *keeping, int *best);

// A line for the end of the game, such as "A new best!" or "3rd best."; NULL if there is none yet.
const char *keeping_rank(const struct keeping *keeping);

// Saves the game if it was begun and is unfinished, and frees the keeping.
void keeping_end(struct keeping *keeping, struct app *app);

// The same for a restart: an unfinished game goes among the replays, and is not offered again.
void keeping_abandon(struct keeping *keeping, struct app *app);
