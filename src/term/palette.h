// Turns a style into the colour numbers of one kind of terminal.
#pragma once

#include "engine/theme.h"

enum {
    PEN_DEFAULT = -1,
    PALETTE_DIRECT = 1 << 24, // this many colours means that a number is its red, green and blue
};

struct pen {
    int ink, paper;
    uint8_t flags;
};

// `colour_count` is the terminal's, or 0 for no colour.
struct pen palette_pen(const struct theme *theme, int colour_count, struct style style);
