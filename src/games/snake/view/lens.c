#include "games/snake/view/lens.h"

// The eye's distance, in lengths of the shot's longer side. Nearer is more dramatic, but leaves
// the far rows too thin to play on.
static const float stand_off = 1.45F;
static const float headroom = 0.7F; // above and below the table, for its walls and its edge

struct lens lens_frame(const struct shot *shot, struct size pixels) {
    const struct bearing yaw = bearing_of(shot->yaw);
    const struct bearing pitch = bearing_of(shot->pitch);
    const struct vector level = {yaw.sine, -yaw.cosine, 0};
    struct lens lens = {
        .right = {-level.y, level.x, 0},
        .down = {-level.x * pitch.sine, -level.y * pitch.sine, -pitch.cosine},
        .forward = {level.x * pitch.cosine, level.y * pitch.cosine, -pitch.sine},
        .focal = 1,
    };
    lens.eye =
        vector_along(shot->centre, lens.forward, -stand_off * max_float(shot->width, shot->height));

    // See where the corners fall, then scale and shift them to fill the picture.
    struct vector least = {INFINITY, INFINITY, 0};
    struct vector most = {-INFINITY, -INFINITY, 0};
    for (int i = 0; i < 8; i++) {
        const struct vector offset = {i & 1 ? shot->width : -shot->width,
                                      i & 2 ? shot->height : -shot->height,
                                      i & 4 ? 2 * headroom : -2 * headroom};
        const struct vector corner = lens_project(&lens, vector_along(shot->centre, offset, 0.5F));
        least = (struct vector){min_float(least.x, corner.x), min_float(least.y, corner.y), 0};
        most = (struct vector){max_float(most.x, corner.x), max_float(most.y, corner.y), 0};
    }
    lens.focal = shot->fill * min_float((float)pixels.width / (most.x - least.x),
                                        (float)pixels.height / (most.y - least.y));
    lens.centre_x = ((float)pixels.width - lens.focal * (least.x + most.x)) / 2;
    lens.centre_y = ((float)pixels.height - lens.focal * (least.y + most.y)) / 2;
    return lens;
}
