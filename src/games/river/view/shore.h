// Where everything in the picture goes. The river runs towards the viewer and opens out, so the
// banks can be wide and the boat still has a long way to row.
//
//                  sky
//     ─────────────╮ ╭─────────────  horizon
//      priests     │ │     priests
//      devils     ╱   ╲     devils
//     ───────────╯     ╰───────────  waterline
//      ╲_boat_╱  ~   ~    ~    ~
#pragma once

#include "games/river/view/costumes.h"

// In cells, inside the frame. Positions of figures are in columns and half rows.
struct shore {
    struct size size;
    const struct costume *costume;
    int columns, pitch; // of the figures on a bank
    int bank_width;
    int horizon, label_rows[KIND_COUNT], waterline;
    struct rect hull; // when moored on the left
};

enum { SHORE_WHOLE_WAY = 1000 };

// With the largest figures that fit. Where none do, the size is larger than `room`.
struct shore shore_plan(const struct puzzle *puzzle, struct size room, struct look look);

// `way` runs from 0 at the left bank to SHORE_WHOLE_WAY at the right.
struct rect shore_hull(const struct shore *shore, int way);

struct point shore_seat(const struct shore *shore, int way, int seat);
struct point shore_place(const struct shore *shore, const struct actor *actor, enum bank bank);

static inline int shore_mooring(enum bank bank) {
    return bank == BANK_LEFT ? 0 : SHORE_WHOLE_WAY;
}
