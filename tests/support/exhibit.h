// A game and its view with no terminal: a test presses keys, lets time pass and reads the picture.
// It needs SCRATCH_TEST, whose teardown frees it.
#pragma once

#include "engine/session.h"
#include "support/scratch.h"

#define RICH_LOOK ((struct look){true, COLOURS_256})
#define PLAIN_LOOK ((struct look){false, COLOURS_NONE})

struct exhibit {
    struct session *session;
    void *memory;
    struct scene scene; // playing, without motion, until the test says otherwise
    struct canvas canvas;
    struct drawing drawing; // the latest
};

// From a level's YAML, in the room that an 80x24 terminal gives.
struct exhibit *exhibit_open(const char *level, uint64_t seed, struct look look);
void exhibit_resize(struct exhibit *exhibit, struct size room, struct look look);

// Both return whether the view took the key, and play any actions that it made.
bool exhibit_press(struct exhibit *exhibit, enum input_kind kind);
bool exhibit_type(struct exhibit *exhibit, char character);

// Plays that many ticks, and returns every move so far: "RRD".
const char *exhibit_tick(struct exhibit *exhibit, int count);

// Lets time pass, then draws.
const struct canvas *exhibit_draw(struct exhibit *exhibit, int later_ms);

// The cells that differ after drawing again.
int exhibit_redraw_changes(struct exhibit *exhibit, int later_ms);

// Draws, and returns the glyphs as an ASCII terminal shows them, a line to a row.
const char *exhibit_text(struct exhibit *exhibit);

// The mean place of the cells that show a role, or {-1, -1} if none does.
struct point exhibit_find(const struct exhibit *exhibit, enum role role);
