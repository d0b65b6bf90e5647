#include "engine/disc.h"

void disc_paint(struct canvas *canvas, struct point corner, int side, float diameter,
                struct paint paint) {
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            // From the square's centre to the pixel's, doubled to keep them whole.
            const int dx = 2 * x + 1 - side;
            const int dy = 2 * y + 1 - side;
            if ((float)(dx * dx + dy * dy) <= diameter * diameter)
                canvas_pixel(canvas, corner.x + x, corner.y + y, paint);
        }
    }
}
