#include "engine/motion.h"

#include "base/numbers.h"
#include "base/rng.h"

static float random_fraction(struct rng *rng) {
    return (float)rng_below(rng, 1000) / 1000;
}

struct spark motion_spark(const struct burst *burst, int index, float progress) {
    struct rng rng = rng_seeded(burst->seed * 1000 + (uint64_t)index, RNG_COSMETIC);
    // Evenly spread with a little jitter: purely random angles clump.
    const float angle = FULL_TURN * ((float)index + random_fraction(&rng)) / (float)burst->count;
    const float speed = motion_mix(index % 3 ? 0.85F : 0.4F, 1, random_fraction(&rng));
    const float reach = speed * motion_ease_out(progress);
    const struct bearing way = bearing_of(angle);
    return (struct spark){reach * way.cosine, reach * way.sine + burst->sink * progress * progress};
}

static bool is_picture(uint32_t glyph) {
    return glyph == U'\u00a0' || (glyph >= U'▀' && glyph <= U'▟');
}

void motion_draw_spark(struct canvas *canvas, const struct burst *burst, struct point at,
                       uint32_t glyph) {
    const struct cell *cell = canvas_cell(canvas, at.x, at.y);
    if (cell && (cell->glyph == ' ' || (burst->over_pictures && is_picture(cell->glyph))))
        canvas_stamp(canvas, at.x, at.y, glyph, style_of(burst->role));
}

void motion_draw_burst(struct canvas *canvas, const struct burst *burst, float progress) {
    if (progress <= 0 || progress >= 1)
        return;
    const int age = min_int((int)(progress * 4), 3);
    const uint32_t glyph = canvas_glyph(canvas, U"**•·"[age], "**+."[age]);
    for (int i = 0; i < burst->count; i++) {
        const struct spark spark = motion_spark(burst, i, progress);
        const struct point at = {
            burst->centre.x + round_int(spark.x * (float)(2 * burst->radius)),
            burst->centre.y + round_int(spark.y * (float)burst->radius),
        };
        motion_draw_spark(canvas, burst, at, glyph);
    }
}
