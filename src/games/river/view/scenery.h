// The landscape and the boat: painted in pixels or sketched in characters, to match the figures.
#pragma once

#include "games/river/view/shore.h"

void scenery_draw_land(const struct shore *shore, struct canvas *canvas);

// `heading` is 1 while it is rowed to the right, -1 to the left, and 0 at rest.
void scenery_draw_boat(const struct shore *shore, struct canvas *canvas, int way, int heading);
