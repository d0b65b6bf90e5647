// A filled circle of pixels, which are half cells.
#pragma once

#include "engine/canvas.h"

// It is centred in a square of `side` pixels, whose top left is `corner` in columns and half rows.
void disc_paint(struct canvas *canvas, struct point corner, int side, float diameter,
                struct paint paint);
