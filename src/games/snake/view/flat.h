// The board from above.
#pragma once

#include "engine/viewport.h"
#include "games/snake/view/figure.h"

struct drawing flat_draw(const struct figure *figure, struct viewport *viewport,
                         struct canvas *canvas);
