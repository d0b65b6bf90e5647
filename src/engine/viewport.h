// Fits a grid of square tiles to a canvas: as large as there is room for, else in half blocks,
// else as a window that follows the player.
#pragma once

#include "engine/canvas.h"

// Keep it between frames, so that the window only moves when it must. All zeros is a fine start.
struct viewport {
    int zoom;          // a tile is `zoom` rows by twice as many columns; 0 is half a cell
    struct rect tiles; // the part of the grid that shows
};

// `room` is in cells. Half blocks are used only where they show the whole grid and can be told
// apart, which takes Unicode and colour.
void viewport_fit(struct viewport *viewport, struct size grid, struct size room, struct look look,
                  struct point focus);

// The cells that the visible tiles take.
struct size viewport_size(const struct viewport *viewport);

// The cells of one tile, from the viewport's top left. At zoom 0, use viewport_fill to paint it.
struct rect viewport_tile(const struct viewport *viewport, struct point tile);

// The tile under a cell, for the mouse.
struct point viewport_tile_at(const struct viewport *viewport, struct point cell);

// Paints a whole tile solid, at any zoom. Tiles that do not show are skipped.
void viewport_fill(const struct viewport *viewport, struct canvas *canvas, struct point tile,
                   struct paint paint);
