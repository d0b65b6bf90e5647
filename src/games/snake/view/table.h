// The table of the 3D view, with its rim and its walls.
#pragma once

#include "base/path.h"
#include "games/snake/view/raster.h"

// Sets every pixel. A board that wraps has no rim.
void table_draw(struct raster *raster, const struct path_grid *board);
