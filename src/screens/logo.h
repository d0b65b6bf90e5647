// The title, in large letters.
#pragma once

#include "engine/canvas.h"

// Centred from row `y`, as large as fits in `most_rows`. Returns the rows that it took.
int logo_draw(struct canvas *canvas, int y, int most_rows);
