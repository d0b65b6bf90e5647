// Brings the terminal's screen up to date with a canvas, as far as a byte allowance goes.
#pragma once

#include "engine/canvas.h"
#include "engine/theme.h"

struct painter {
    struct theme theme;
    int colour_count;
    struct canvas sent;   // what curses has been given
    struct canvas wanted; // the latest frame
    int next_row;         // where a frame that was cut short goes on
    bool behind;          // the two differ
};

// Starts again from a blank screen of the terminal's present size.
void painter_reset(struct painter *painter, struct look look);
void painter_free(struct painter *painter);

// Cells that are new in this frame go first if `for_key`. Returns about how many bytes it took.
int painter_paint(struct painter *painter, const struct canvas *frame, int allowance, bool for_key);
