#include "games/snake/view/raster.h"

#include "base/memory.h"
#include "base/numbers.h"

enum { SHADOW_SHADE = -3 };

// A smaller disc could fall between the pixels' centres, so it is moved on to the nearest.
static const float least_radius = 0.71F;

// The pixels that an ellipse may cover.
struct patch {
    int left, top, right, bottom;
};

struct raster raster_create(struct size cells, const struct shot *shot) {
    const struct size size = {cells.width, 2 * cells.height};
    const struct lens lens = lens_frame(shot, size);
    // The light stays high on the viewer's left, so every angle is as well lit as the first.
    const struct vector light = vector_along((struct vector){0, 0, 0.8F}, lens.right, -0.6F);
    return (struct raster){size, memory_resize(NULL, grid_area(size), sizeof(struct pixel)), lens,
                           light};
}

void raster_free(struct raster *raster) {
    free(raster->pixels);
}

float raster_scale_at(const struct raster *raster, struct vector point) {
    const struct vector at = lens_project(&raster->lens, point);
    if (at.z < 1)
        return 0;
    const float scale = raster->lens.focal / at.z;
    const float reach = 2 * scale;
    const bool shows = at.x > -reach && at.x < (float)raster->size.width + reach && at.y > -reach &&
                       at.y < (float)raster->size.height + reach;
    return shows ? scale : 0;
}

static struct patch patch_around(const struct raster *raster, struct vector at, float across,
                                 float down) {
    return (struct patch){
        max_int((int)(at.x - across + 0.5F), 0),
        max_int((int)(at.y - down + 0.5F), 0),
        min_int((int)(at.x + across + 0.5F), raster->size.width),
        min_int((int)(at.y + down + 0.5F), raster->size.height),
    };
}

static void cast_shadow(struct raster *raster, struct ball ball) {
    const struct vector foot =
        vector_along(ball.centre, raster->light, -ball.centre.z / raster->light.z);
    const struct vector at = lens_project(&raster->lens, foot);
    const float across = 1.15F * ball.radius * raster->lens.focal / at.z;
    const float down = across * -raster->lens.forward.z;
    const struct patch patch = patch_around(raster, at, across, down);
    for (int y = patch.top; y < patch.bottom; y++) {
        const float v = ((float)y + 0.5F - at.y) / down;
        for (int x = patch.left; x < patch.right; x++) {
            const float u = ((float)x + 0.5F - at.x) / across;
            struct pixel *pixel = &raster->pixels[y * raster->size.width + x];
            pixel->in_shadow |= u * u + v * v < 1 && pixel->paint.role == ROLE_FLOOR;
        }
    }
}

// Within a tube the normal is taken square to the axis, or each ball would show as a rib.
static int shade_facing(struct vector normal, struct vector axis, struct vector light) {
    const float lit =
        vector_dot(vector_unit(vector_along(normal, axis, -vector_dot(normal, axis))), light);
    return 2 * (lit > 0.76F) - (lit < 0.5F) - (lit < 0.25F) - (lit < 0);
}

static void draw_ball(struct raster *raster, struct ball ball, bool lit) {
    const struct lens *lens = &raster->lens;
    struct vector at = lens_project(lens, ball.centre);
    if (at.z < 1)
        return;
    float radius = ball.radius * lens->focal / at.z;
    if (radius < least_radius) {
        radius = least_radius;
        at = (struct vector){(float)floor_int(at.x) + 0.5F, (float)floor_int(at.y) + 0.5F, at.z};
    }
    const struct vector light = lens_turn(lens, raster->light);
    const struct vector axis = lens_turn(lens, ball.axis);
    const struct patch patch = patch_around(raster, at, radius, radius);
    for (int y = patch.top; y < patch.bottom; y++) {
        const float v = ((float)y + 0.5F - at.y) / radius;
        for (int x = patch.left; x < patch.right; x++) {
            const float u = ((float)x + 0.5F - at.x) / radius;
            struct pixel *pixel = &raster->pixels[y * raster->size.width + x];
            if (u * u + v * v >= 1)
                continue;
            const struct vector normal = {u, v, sqrtf(1 - u * u - v * v)};
            const float depth = at.z - normal.z * ball.radius;
            if (depth >= pixel->depth)
                continue;
            const int shade = ball.paint.shade + (lit ? shade_facing(normal, axis, light) : 0);
            *pixel = (struct pixel){depth, paint_shaded(ball.paint.role, shade), false};
        }
    }
}

void raster_ball(struct raster *raster, struct ball ball) {
    cast_shadow(raster, ball);
    draw_ball(raster, ball, true);
}

void raster_dot(struct raster *raster, struct ball ball) {
    draw_ball(raster, ball, false);
}

static struct paint final_paint(const struct pixel *pixel) {
    return paint_shaded(pixel->paint.role, pixel->paint.shade + SHADOW_SHADE * pixel->in_shadow);
}

static bool is_lit_floor(struct paint paint) {
    return paint.role == ROLE_FLOOR && paint.shade >= RASTER_CHECK_SHADE;
}

// Changes of colour are most of the cost of a frame, so all of the lit floor is in one ink on one
// paper. Its blank is a no-break space, which keeps its ink where a space would not.
static struct cell half_blocks(struct paint top, struct paint bottom) {
    static const uint32_t light_halves[] = U"\u00a0▄▀█";
    const struct style checks = {paint_of(ROLE_FLOOR),
                                 paint_shaded(ROLE_FLOOR, RASTER_CHECK_SHADE)};
    if (is_lit_floor(top) && is_lit_floor(bottom))
        return (struct cell){light_halves[2 * (top.shade == 0) + (bottom.shade == 0)], checks};
    if (paint_equal(top, bottom))
        return (struct cell){' ', {.paper = top}};
    if (top.role == ROLE_PLAIN)
        return (struct cell){U'▄', {bottom, top, 0}};
    return (struct cell){U'▀', {top, bottom, 0}};
}

// Each material has its own characters, from dark to light, so it is known without its colour.
struct material {
    const uint32_t *unicode;
    const char *ascii;
    int rank; // the higher of two takes a cell that they share
};

static struct material material_of(enum role role) {
    switch (role) {
    case ROLE_PLAIN:
        return (struct material){U"    ", "    ", 0};
    case ROLE_FLOOR:
        return (struct material){U"  ··", "  ..", 1};
    case ROLE_PLAN:
        return (struct material){U"••••", "++++", 2};
    case ROLE_WALL:
    case ROLE_FRAME:
        return (struct material){U"░░░▒", "::-=", 3};
    case ROLE_FOOD:
        return (struct material){U"●●●●", "&&@@", 5};
    case ROLE_HEAD:
        return (struct material){U"▓███", "%###", 6};
    default:
        return (struct material){U"▒▓▓█", "coO0", 4};
    }
}

static struct cell shaded_character(const struct canvas *canvas, struct paint top,
                                    struct paint bottom) {
    const struct paint paint =
        material_of(top.role).rank >= material_of(bottom.role).rank ? top : bottom;
    const struct material material = material_of(paint.role);
    const int level = clamp_int(paint.shade + 2, 0, 3);
    return (struct cell){canvas_glyph(canvas, material.unicode[level], material.ascii[level]),
                         {.ink = paint}};
}

void raster_print(const struct raster *raster, struct canvas *canvas) {
    const bool has_shades = canvas->look.unicode && canvas->look.colours == COLOURS_256;
    const int width = raster->size.width;
    for (int y = 0; y < raster->size.height; y += 2) {
        for (int x = 0; x < width; x++) {
            const struct paint top = final_paint(&raster->pixels[y * width + x]);
            const struct paint bottom = final_paint(&raster->pixels[(y + 1) * width + x]);
            const struct cell cell =
                has_shades ? half_blocks(top, bottom) : shaded_character(canvas, top, bottom);
            canvas_put(canvas, x, y / 2, cell.glyph, cell.style);
        }
    }
}
