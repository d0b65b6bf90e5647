// How a cell looks. Drawing code names roles, and the theme turns them into colours.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum role {
    ROLE_PLAIN, // ordinary text as ink, the background as paper
    ROLE_MUTED, // labels
    ROLE_FAINT, // only just there: grid dots, an unlit LED
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_WARNING,
    ROLE_BAD,
    ROLE_FRAME,

    ROLE_WALL,
    ROLE_FLOOR, // a painted floor, such as the table of the 3D view
    ROLE_PLAYER,
    ROLE_HEAD,
    ROLE_FOOD,
    ROLE_PLAN, // what the AI or a hint intends
    ROLE_WALKER,
    ROLE_TRAIL,
    ROLE_DEAD_END,
    ROLE_EXIT,
    ROLE_MONSTER,
    ROLE_ITEM,
    ROLE_LED,

    ROLE_BOARD, // a paper on which the next four, GOOD, BAD and PLAN can be read
    ROLE_BOARD_LINE,
    ROLE_BLACK_STONE,
    ROLE_WHITE_STONE,
    ROLE_CURSOR,

    ROLE_WATER,
    ROLE_BANK,
    ROLE_BOAT,
    ROLE_PRIEST,
    ROLE_DEVIL,

    ROLE_HUE, // the first of HUE_COUNT colours that only need to differ: keys, sparks, stripes
    ROLE_COUNT = ROLE_HUE + 6,
};

enum {
    HUE_COUNT = ROLE_COUNT - ROLE_HUE,
    SHADE_LIMIT = 8, // a shade of -8 is black and +8 is white; only 256 colours show shades
};

enum style_flag {
    STYLE_BOLD = 1,
    STYLE_DIM = 2,
    STYLE_REVERSE = 4,
    STYLE_UNDERLINE = 8,
};

struct paint {
    uint8_t role;
    int8_t shade;
};

struct style {
    struct paint ink, paper;
    uint8_t flags;
};

enum colours {
    COLOURS_NONE,
    COLOURS_8,
    COLOURS_256,
};

// What the terminal can show. Meaning never rests on colour alone.
struct look {
    bool unicode;
    enum colours colours;
};

static inline struct paint paint_shaded(enum role role, int shade) {
    return (struct paint){(uint8_t)role, (int8_t)shade};
}

static inline struct paint paint_of(enum role role) {
    return paint_shaded(role, 0);
}

static inline bool paint_equal(struct paint a, struct paint b) {
    return a.role == b.role && a.shade == b.shade;
}

static inline enum role role_hue(int index) {
    return (enum role)(ROLE_HUE + index % HUE_COUNT);
}

static inline struct style style_on(enum role ink, enum role paper) {
    return (struct style){paint_of(ink), paint_of(paper), 0};
}

static inline struct style style_of(enum role ink) {
    return style_on(ink, ROLE_PLAIN);
}

static inline struct style style_with(struct style style, enum style_flag flag) {
    style.flags |= (uint8_t)flag;
    return style;
}

static inline struct style style_bold(enum role ink) {
    return style_with(style_of(ink), STYLE_BOLD);
}
