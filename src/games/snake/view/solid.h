// The board in 3D: a table with the snake and the apple on it.
#pragma once

#include "games/snake/view/camera.h"
#include "games/snake/view/figure.h"

struct drawing solid_draw(const struct figure *figure, struct camera *camera,
                          struct canvas *canvas);
