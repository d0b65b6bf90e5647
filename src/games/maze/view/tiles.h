// How each thing in a maze looks, from half a cell to a dozen columns wide.
#pragma once

#include "engine/viewport.h"

// A canvas, and the part of the maze that it shows.
struct surface {
    struct canvas *canvas;
    const struct viewport *viewport;
};

// What a tile looks like when it is large enough.
enum shape {
    SHAPE_BLOCK,
    SHAPE_DISC,
    SHAPE_GHOST,
    SHAPE_CHEQUERS,
};

// Fog, and a wall that is yet to be found, are `faint`.
void tile_wall(const struct surface *surface, struct point tile, bool faint);
void tile_exit(const struct surface *surface, struct point tile);

// A solid shape, with two characters on it where there is room.
void tile_badge(const struct surface *surface, struct point tile, enum shape shape, enum role role,
                uint32_t first, uint32_t second);

// A key, treasure or potion.
void tile_item(const struct surface *surface, struct point tile, char mark);
void tile_door(const struct surface *surface, struct point tile, char mark, bool open);

// One character in the middle of the floor.
void tile_speck(const struct surface *surface, struct point tile, enum role role, uint32_t glyph);

// A line from the middle to each of these sides, which are bits by `enum direction`.
void tile_thread(const struct surface *surface, struct point tile, unsigned sides);

uint32_t tile_arrow(enum direction heading);
