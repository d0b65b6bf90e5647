// The snake is a row of overlapping balls. A place along it is counted in cells from the middle of
// the head's cell, so gliding is only a matter of where the row starts and ends.
#include "games/snake/view/solid.h"

#include "base/numbers.h"
#include "games/snake/view/table.h"

enum {
    SOLID_FRAME_MS = 30,    // a whole number of ticks, for no fewer than 30 frames a second
    QUICKEST_GLIDE_MS = 40, // a move must outlast a frame
    LEAVING_MS = 700,       // for the camera to draw back before the result covers it
    MOST_BALLS_PER_CELL = 6,
    PLAN_STEPS = 60, // a table covered in dots would be costly to send, and say no more
    SPARK_COUNT = 12,
    HEAD_SHADE = 2,
    DARK = -8,
    BRIGHT = 7,
    MARGIN = 1,
    LEAST_WIDTH = 16,
    LEAST_HEIGHT = 6,
};

static const float body_radius = 0.35F;
static const float head_radius = 0.52F;
static const float apple_radius = 0.5F;
static const float balls_per_pixel = 0.7F;
static const float taper_length = 3;
static const float detailed_scale = 3.3F; // pixels to a cell, below which eyes and leaves are blots

// The places of the snake's two ends at this moment.
struct glide {
    const struct figure *figure;
    float head, tail;
};

static struct vector middle_of(struct point cell, float height) {
    return (struct vector){(float)cell.x + 0.5F, (float)cell.y + 0.5F, height};
}

static struct vector way_of(enum direction direction) {
    const struct point step = point_step((struct point){0, 0}, direction);
    return (struct vector){(float)step.x, (float)step.y, 0};
}

static struct glide glide_of(const struct figure *figure) {
    const struct snake *snake = figure->snake;
    const struct scene *scene = figure->scene;
    const bool glides = scene->motion && scene->move_ms >= QUICKEST_GLIDE_MS &&
                        scene->phase != PHASE_PAUSED && snake->outcome != OUTCOME_LOST;
    const float lag = glides ? 1 - motion_progress(scene->since_action_ms, scene->move_ms) : 0;
    return (struct glide){figure, lag,
                          (float)(snake->length - 1) + (snake->vacated == NO_CELL ? 0 : lag)};
}

// Straight from the middle of one cell to the next, except that a parabola rounds each corner.
// The rounding grows in behind the head, which cannot know of a turn before it is made.
static struct vector course_at(const struct glide *glide, struct segment segment, int index,
                               float place) {
    const float offset = place - (float)index;
    const struct vector front = way_of(segment.front);
    const struct vector back = way_of(segment.back);
    const struct vector straight =
        vector_along(middle_of(segment.at, 0), offset < 0 ? front : back, fabsf(offset));
    const float reach = min_float(0.5F, place - glide->head);
    const float inside = reach - fabsf(offset);
    if (inside <= 0)
        return straight;
    return vector_along(straight, vector_along(front, back, 1), inside * inside / (4 * reach));
}

static struct ball body_ball(const struct glide *glide, struct segment segment, int index,
                             float place) {
    const float plump = min_float(1, (glide->tail - place) / taper_length);
    const float radius = body_radius * motion_mix(0.55F, 1, plump);
    struct vector centre = course_at(glide, segment, index, place);
    const struct vector onward =
        vector_along(course_at(glide, segment, index, place + 0.05F), centre, -1);
    centre.z = radius;
    return (struct ball){centre, radius, paint_of(figure_body_role(glide->figure, segment)),
                         vector_unit(onward)};
}

static void draw_segment(struct raster *raster, const struct glide *glide, int index) {
    const struct segment segment = figure_segment(glide->figure, index);
    const float scale = raster_scale_at(raster, middle_of(segment.at, 0));
    const int count = min_int(ceiling_int(scale * balls_per_pixel), MOST_BALLS_PER_CELL);
    for (int i = 0; i < count; i++) {
        const float place = (float)index - 0.5F + ((float)i + 0.5F) / (float)count;
        if (place >= glide->head && place <= glide->tail)
            raster_ball(raster, body_ball(glide, segment, index, place));
    }
}

static struct vector head_centre(const struct glide *glide) {
    const int index = glide->head > 0.5F;
    struct vector centre =
        course_at(glide, figure_segment(glide->figure, index), index, glide->head);
    centre.z = head_radius;
    return centre;
}

// It swings from the last heading to the new one over the first part of a move.
static struct vector head_facing(const struct glide *glide) {
    const struct vector now = way_of(glide->figure->snake->heading);
    if (glide->head <= 0)
        return now;
    const struct vector before = way_of(direction_reverse(figure_segment(glide->figure, 1).back));
    const float turned = motion_ease_out(1 - glide->head);
    const struct vector mixed = {motion_mix(before.x, now.x, turned),
                                 motion_mix(before.y, now.y, turned), 0};
    return vector_unit(mixed);
}

static void draw_eyes(struct raster *raster, struct vector centre, struct vector facing) {
    const struct vector aside = {-facing.y, facing.x, 0};
    for (int side = -1; side <= 1; side += 2) {
        struct vector eye = vector_along(centre, aside, 0.27F * (float)side);
        eye = vector_along(eye, facing, 0.15F);
        eye.z += 0.36F;
        if (raster_scale_at(raster, centre) >= 2 * detailed_scale)
            raster_dot(raster, (struct ball){eye, 0.19F, paint_shaded(ROLE_HEAD, BRIGHT)});
        eye = vector_along(eye, facing, 0.08F);
        eye = vector_along(eye, raster->lens.forward, -0.2F);
        raster_dot(raster, (struct ball){eye, 0.09F, paint_shaded(ROLE_HEAD, DARK)});
    }
}

static void draw_head(struct raster *raster, const struct glide *glide) {
    const struct figure *figure = glide->figure;
    const struct vector centre = head_centre(glide);
    const struct vector facing = head_facing(glide);
    const struct paint paint =
        paint_shaded(figure->snake->outcome == OUTCOME_LOST ? ROLE_BAD : ROLE_HEAD, HEAD_SHADE);
    raster_ball(raster, (struct ball){centre, head_radius, paint});
    if (figure->head_style == SNAKE_HEAD_ARROW) {
        struct vector snout = vector_along(centre, facing, 0.3F);
        snout.z = 0.35F;
        raster_ball(raster, (struct ball){snout, 0.35F, paint});
    }
    const bool has_eyes =
        figure->head_style == SNAKE_HEAD_ARROW || figure->head_style == SNAKE_HEAD_EYES;
    if (has_eyes && raster_scale_at(raster, centre) >= detailed_scale)
        draw_eyes(raster, centre, facing);
}

static void draw_apple(struct raster *raster, struct point cell, float size) {
    const float radius = apple_radius * size;
    const struct vector centre = middle_of(cell, radius);
    raster_ball(raster, (struct ball){centre, radius, paint_of(ROLE_FOOD)});
    if (size < 1 || raster_scale_at(raster, centre) < detailed_scale)
        return;
    struct vector leaf = vector_along(centre, raster->lens.right, 0.1F);
    leaf.z += radius + 0.08F;
    raster_dot(raster, (struct ball){leaf, 0.13F, paint_of(ROLE_GOOD)});
}

// The eaten apple shrinks away in a spray of sparks.
static void draw_meal(struct raster *raster, const struct figure *figure) {
    const float progress = figure->meal_progress;
    if (progress < 0.5F)
        draw_apple(raster, figure->meal_at, 1 - 2 * progress);
    const struct burst burst = figure_burst(figure, SPARK_COUNT);
    const struct vector origin = middle_of(figure->meal_at, 0.5F + 4 * progress * (1 - progress));
    for (int i = 0; i < burst.count; i++) {
        const struct spark spark = motion_spark(&burst, i, progress);
        const struct vector at = vector_along(origin, (struct vector){spark.x, spark.y, 0}, 2);
        raster_dot(raster, (struct ball){at, 0.14F * (1 - progress), paint_shaded(burst.role, 2)});
    }
}

// An apple out of sight is marked on the edge of the picture.
static void point_to_apple(const struct raster *raster, struct point apple, struct canvas *canvas) {
    const struct vector at = lens_project(&raster->lens, middle_of(apple, apple_radius));
    const float x = 2 * at.x / (float)raster->size.width - 1;
    const float y = 2 * at.y / (float)raster->size.height - 1;
    const float beyond = max_float(fabsf(x), fabsf(y));
    if (beyond > 1)
        canvas_put(canvas, round_int((x / beyond + 1) / 2 * (float)(raster->size.width - 1)),
                   round_int((y / beyond + 1) / 2 * (float)(canvas->height - 1)), U'◆',
                   style_with(style_of(ROLE_FOOD), STYLE_REVERSE));
}

static void draw_solids(struct raster *raster, const struct glide *glide) {
    const struct figure *figure = glide->figure;
    const struct snake *snake = figure->snake;
    const struct path_grid board = snake_grid(snake);
    table_draw(raster, &board);
    for (struct plan_walk walk = {0}; walk.steps < PLAN_STEPS && figure_walk_plan(figure, &walk);)
        raster_dot(raster, (struct ball){middle_of(grid_point(snake->size, walk.cell), 0.12F), 0.1F,
                                         paint_shaded(ROLE_PLAN, -1)});
    for (int index = 0; (float)index < glide->tail + 0.5F; index++)
        draw_segment(raster, glide, index);
    draw_head(raster, glide);
    if (snake->apple != NO_CELL)
        draw_apple(raster, grid_point(snake->size, snake->apple),
                   motion_ease_out(figure->meal_progress));
    if (figure->meal_progress < 1)
        draw_meal(raster, figure);
}

struct drawing solid_draw(const struct figure *figure, struct camera *camera,
                          struct canvas *canvas) {
    const struct snake *snake = figure->snake;
    const struct size room = {canvas->width - 2 * MARGIN, canvas->height};
    if (room.width < LEAST_WIDTH || room.height < LEAST_HEIGHT)
        return (struct drawing){.size = {LEAST_WIDTH + 2 * MARGIN, LEAST_HEIGHT}};

    const struct glide glide = glide_of(figure);
    const struct subject subject = {snake->size, head_centre(&glide), room};
    const bool camera_moving = camera_move(camera, &subject, figure->scene);

    struct raster raster = raster_create(room, &camera->shot);
    draw_solids(&raster, &glide);
    raster_print(&raster, canvas);
    if (snake->apple != NO_CELL)
        point_to_apple(&raster, grid_point(snake->size, snake->apple), canvas);
    raster_free(&raster);

    const bool moving = camera_moving || glide.head > 0 || figure->meal_progress < 1;
    const bool leaving =
        figure->scene->phase == PHASE_OVER && figure->scene->since_action_ms < LEAVING_MS;
    return (struct drawing){room, moving ? SOLID_FRAME_MS : 0, .busy = leaving && camera_moving};
}
