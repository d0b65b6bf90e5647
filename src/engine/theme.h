// A theme gives each role a colour.
#pragma once

#include "engine/options.h"

enum colour_kind {
    COLOUR_DEFAULT, // the terminal's own text or background colour
    COLOUR_NAMED,   // one of the terminal's sixteen
    COLOUR_EXACT,
};

struct colour {
    enum colour_kind kind;
    int index;      // of a named colour
    uint8_t rgb[3]; // for a named colour, what it usually looks like
};

struct theme {
    struct colour roles[ROLE_COUNT];
    struct colour background;
};

// A row for each role, then these. The defaults are the default theme.
enum {
    THEME_BACKGROUND = ROLE_COUNT,
    THEME_DESCRIPTION,
};
extern const struct option theme_options[];

struct theme theme_from(const struct settings *settings);
