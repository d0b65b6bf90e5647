// A line of text being typed.
#pragma once

#include "engine/canvas.h"
#include "engine/input.h"

struct field {
    char text[256];
};

// True if it took the key: a printable character or Backspace.
bool field_press(struct field *field, const struct input *input);
void field_draw(const struct field *field, struct canvas *canvas, struct point at, int width);
