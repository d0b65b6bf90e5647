// How each thing looks from above, in a tile of any size. A move changes only the tiles of the
// head, the neck and the tail, which is what keeps it cheap on a slow link.
#pragma once

#include "engine/viewport.h"
#include "games/snake/view/figure.h"

struct tiles {
    const struct figure *figure;
    const struct viewport *viewport;
    struct canvas canvas; // the inside of the frame
};

// ASCII without colour is the look for the slowest links, and spends no byte that it need not.
bool tiles_are_lean(const struct tiles *tiles);

// The middle cell of a tile, or the one just above and left of its middle.
struct point tiles_centre(const struct tiles *tiles, struct point tile);

void tiles_draw_body(struct tiles *tiles, struct segment segment);
void tiles_draw_head(struct tiles *tiles, struct segment segment);
void tiles_draw_plan(struct tiles *tiles, struct point tile);

// `growth` runs from 0 to 1.
void tiles_draw_apple(struct tiles *tiles, struct point tile, float growth);
