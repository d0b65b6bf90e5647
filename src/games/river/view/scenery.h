// The landscape and the boat: painted where there is colour, else drawn in characters.
#pragma once

#include "games/river/view/shore.h"

// What text on a bank is written on.
struct paint scenery_grass(struct look look);

void scenery_draw_land(const struct shore *shore, struct canvas *canvas);

// `heading` is 1 while it is rowed to the right, -1 to the left, and 0 at rest.
void scenery_draw_boat(const struct shore *shore, struct canvas *canvas, int way, int heading);
