#include "games/river/view/scenery.h"

#include "base/numbers.h"

// Scatters ripples and tufts: true at about one place in `rarity`, and always the same ones.
static bool is_speckled(int x, int y, int rarity) {
    return rng_mix((uint64_t)y * 1000 + (uint64_t)x + 1) % (uint64_t)rarity == 0;
}

// The columns of land on each side, at a half row between the horizon and the waterline.
static int land_width(const struct shore *shore, int y) {
    const int depth = 2 * (shore->waterline - shore->horizon);
    const int left_to_go = 2 * shore->waterline - 1 - y;
    const int spread = shore->size.width / 2 - 1 - shore->bank_width;
    const int rounding = max_int(0, 3 - left_to_go);
    return shore->bank_width + 1 + (spread - 1) * left_to_go * left_to_go / (depth * depth) -
           rounding;
}

// A rolling skyline, in half rows above the horizon, with a valley where the river rises.
static int hill_height(const struct shore *shore, int x) {
    const int half = max_int(1, shore->size.width / 2);
    const int span = x < half ? half * 2 / 3 + 1 : half * 4 / 5 + 1;
    const int along = abs(x - half) % span;
    const int peak = shore->horizon + 1;
    return (8 * along * (span - along) * peak - span * span / 2) / (2 * span * span);
}

static bool is_in_oval(struct point at, struct point centre, int half_width, int half_height) {
    const int across = (at.x - centre.x) * half_height;
    const int down = (at.y - centre.y) * half_width;
    const int edge = half_width * half_height;
    return 4 * (across * across + down * down) <= 5 * edge * edge;
}

// A flat bank with two puffs on top.
static bool is_in_cloud(struct point at, struct point base, int size) {
    return at.y <= base.y &&
           (is_in_oval(at, base, 5 * size, size) ||
            is_in_oval(at, (struct point){base.x - size, base.y - size}, 2 * size, size) ||
            is_in_oval(at, (struct point){base.x + 2 * size, base.y - size / 2}, size, size));
}

static struct paint sky_paint(const struct shore *shore, struct point at) {
    const int width = shore->size.width;
    const int depth = 2 * shore->horizon;
    const int sun = depth * 2 / 5 + 2;
    if (depth - at.y <= hill_height(shore, at.x))
        return paint_shaded(ROLE_BANK, 2);
    if (depth >= 6 && is_in_oval(at, (struct point){width / 2, depth - 1}, sun, sun - 1))
        return paint_shaded(ROLE_ITEM, 3);
    const int puff = depth / 8;
    const bool cloud =
        puff > 0 && (is_in_cloud(at, (struct point){width / 6, depth / 3}, puff) ||
                     is_in_cloud(at, (struct point){width * 7 / 9, depth / 4}, puff));
    return paint_shaded(ROLE_WATER, cloud ? SHADE_LIMIT : 4);
}

static struct paint ground_paint(const struct shore *shore, struct point at) {
    const int from_edge = min_int(at.x, shore->size.width - 1 - at.x);
    const int to_water = min_int(land_width(shore, at.y) - from_edge, 2 * shore->waterline - at.y);
    if (to_water <= 0)
        return paint_shaded(ROLE_WATER, is_speckled((at.x + at.y) / 3, at.y, 18) ? 2 : 0);
    if (to_water == 1)
        return paint_shaded(ROLE_BOAT, 3);
    return paint_shaded(ROLE_BANK, is_speckled(at.x, at.y, 70) ? 2 : 0);
}

// Whole cells of one paint become paper, so that characters can be written on them.
static void paint_land(const struct shore *shore, struct canvas *canvas) {
    for (int row = 0; row < shore->size.height; row++) {
        for (int x = 0; x < shore->size.width; x++) {
            struct paint halves[2];
            for (int half = 0; half < 2; half++) {
                const struct point at = {x, 2 * row + half};
                halves[half] =
                    row < shore->horizon ? sky_paint(shore, at) : ground_paint(shore, at);
            }
            canvas_put(canvas, x, row, ' ', (struct style){.paper = halves[1]});
            if (!paint_equal(halves[0], halves[1]))
                canvas_pixel(canvas, x, 2 * row, halves[0]);
        }
    }
}

static void put_mirrored(struct canvas *canvas, int x, int y, const char left_and_right[2]) {
    canvas_put(canvas, x, y, (uint32_t)left_and_right[0], style_of(ROLE_BANK));
    canvas_put(canvas, canvas->width - 1 - x, y, (uint32_t)left_and_right[1], style_of(ROLE_BANK));
}

static void sketch_land(const struct shore *shore, struct canvas *canvas) {
    for (int y = shore->horizon; y < shore->size.height; y++) {
        const int land = y < shore->waterline ? land_width(shore, 2 * y) : -1;
        const bool is_behind_passengers = y >= shore->waterline && y < shore->hull.y;
        for (int x = land + 1; x < shore->size.width - land - 1; x++)
            if (!is_behind_passengers && is_speckled((x + y) / 2, y, 5))
                canvas_put(canvas, x, y, '~', style_of(ROLE_WATER));
        if (land >= 0)
            put_mirrored(canvas, land, y, land_width(shore, 2 * y + 2) < land ? "/\\" : "||");
    }
    for (int x = 0; x < land_width(shore, 2 * shore->waterline - 2); x++)
        put_mirrored(canvas, x, shore->waterline - 1, "__");
    for (int x = 0; x <= land_width(shore, 2 * shore->horizon); x++)
        put_mirrored(canvas, x, shore->horizon - 1, "__");
    if (shore->horizon >= 3) {
        canvas_text_centred(canvas, shore->horizon - 3, style_of(ROLE_ITEM), "\\ || /");
        canvas_text_centred(canvas, shore->horizon - 2, style_of(ROLE_ITEM), "-- (  ) --");
    }
}

void scenery_draw_land(const struct shore *shore, struct canvas *canvas) {
    if (shore->costume->pixels)
        paint_land(shore, canvas);
    else
        sketch_land(shore, canvas);
}

static void paint_boat(struct canvas *canvas, struct rect hull, int heading) {
    const int top = 2 * hull.y;
    const int depth = max_int(2, 2 * hull.height - 1);
    for (int y = 0; y < depth; y++)
        for (int x = y; x < hull.width - y; x++)
            canvas_pixel(canvas, hull.x + x, top + y, paint_shaded(ROLE_BOAT, y % 2 ? -2 : 0));
    canvas_pixel(canvas, hull.x, top - 1, paint_of(ROLE_BOAT));
    canvas_pixel(canvas, hull.x + hull.width - 1, top - 1, paint_of(ROLE_BOAT));
    if (!heading)
        return;

    static const int sweep[] = {1, 1, 0, -1, -1, 0};
    const int lean = sweep[wrap_int(hull.x / 2, COUNT_OF(sweep))];
    for (int y = 0; y <= depth; y++)
        canvas_pixel(canvas, hull.x + hull.width / 2 + lean * y, top + y,
                     paint_shaded(ROLE_BOAT, 5));
    const int stern = heading > 0 ? hull.x + depth - 2 : hull.x + hull.width - depth + 1;
    for (int behind = 0; behind < 4 * depth; behind++)
        if ((stern - heading * behind) % 3)
            canvas_pixel(canvas, stern - heading * behind, top + depth - 1,
                         paint_shaded(ROLE_WATER, 6 - behind / depth));
}

static void sketch_boat(struct canvas *canvas, struct rect hull, int heading) {
    const struct style wood = style_of(ROLE_BOAT);
    for (int y = 0; y < hull.height; y++) {
        const struct rect plank = {hull.x + y, hull.y + y, hull.width - 2 * y, 1};
        canvas_fill(canvas, plank, y == 0 ? '=' : '_', wood);
        canvas_put(canvas, plank.x, plank.y, '\\', wood);
        canvas_put(canvas, plank.x + plank.width - 1, plank.y, '/', wood);
    }
    if (heading)
        canvas_put(canvas, hull.x + hull.width / 2, hull.y + hull.height - 1,
                   (uint32_t) "/|\\|"[wrap_int(hull.x / 2, 4)], wood);
}

void scenery_draw_boat(const struct shore *shore, struct canvas *canvas, int way, int heading) {
    if (shore->costume->pixels)
        paint_boat(canvas, shore_hull(shore, way), heading);
    else
        sketch_boat(canvas, shore_hull(shore, way), heading);
}
