// A picture in the making: lit pixels, each with its depth, so that the nearest solid wins.
#pragma once

#include "engine/canvas.h"
#include "games/snake/view/lens.h"

enum { RASTER_CHECK_SHADE = -1 }; // of the floor's darker squares

struct pixel {
    float depth;
    struct paint paint; // ROLE_PLAIN where there is nothing
    bool in_shadow;
};

struct raster {
    struct size size;
    struct pixel *pixels;
    struct lens lens;
    struct vector light; // a unit vector towards it
};

struct ball {
    struct vector centre;
    float radius;
    struct paint paint; // lighting adds to its shade
    struct vector axis; // of the tube that it is part of, as a unit vector; else zero
};

// Its pixels are undefined until the table is drawn.
struct raster raster_create(struct size cells, const struct shot *shot);
void raster_free(struct raster *raster);

// How many pixels wide a board cell is at this point; 0 if no part of that cell can show.
float raster_scale_at(const struct raster *raster, struct vector point);

// A glossy ball and its shadow on the table.
void raster_ball(struct raster *raster, struct ball ball);

// An unlit ball with no shadow, and never less than a pixel: an eye, a spark.
void raster_dot(struct raster *raster, struct ball ball);

// Half blocks where the terminal has shades; otherwise characters that are more or less dense.
void raster_print(const struct raster *raster, struct canvas *canvas);
