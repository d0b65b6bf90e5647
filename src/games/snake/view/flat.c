#include "games/snake/view/flat.h"

#include "base/numbers.h"
#include "games/snake/view/tiles.h"

// Every frame of an effect costs bytes, so a meal has few frames and few sparks.
enum { MEAL_FRAMES = 2, MEAL_FRAME_MS = 50, SPARK_COUNT = 5 };

// An edge that the snake can cross, by wrapping or because the board goes on, is dotted.
static void draw_frame(const struct snake *snake, struct rect shown, struct canvas *canvas,
                       struct size size) {
    const int right = size.width - 1;
    const int bottom = size.height - 1;
    const struct {
        bool open;
        struct rect area;
    } edges[] = {
        {shown.y > 0, {1, 0, right - 1, 1}},
        {shown.y + shown.height < snake->size.height, {1, bottom, right - 1, 1}},
        {shown.x > 0, {0, 1, 1, bottom - 1}},
        {shown.x + shown.width < snake->size.width, {right, 1, 1, bottom - 1}},
    };
    canvas_frame(canvas, (struct rect){0, 0, size.width, size.height}, style_of(ROLE_FRAME));
    for (int i = 0; i < COUNT_OF(edges); i++)
        if (edges[i].open || snake->wraps)
            canvas_fill(canvas, edges[i].area,
                        i < 2 ? canvas_glyph(canvas, U'┄', '.') : canvas_glyph(canvas, U'┆', ':'),
                        style_of(ROLE_FRAME));
}

static void draw_walls(struct tiles *tiles) {
    const struct snake *snake = tiles->figure->snake;
    const struct rect shown = tiles->viewport->tiles;
    // Without colour, a solid wall would look like the body.
    const bool textured = tiles->canvas.look.unicode && tiles->canvas.look.colours == COLOURS_NONE;
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            const struct point tile = {x, y};
            if (!snake->walls[grid_index(snake->size, tile)])
                continue;
            if (textured)
                canvas_fill(&tiles->canvas, viewport_tile(tiles->viewport, tile), U'░',
                            style_of(ROLE_WALL));
            else
                viewport_fill(tiles->viewport, &tiles->canvas, tile, paint_of(ROLE_WALL));
        }
    }
}

// An apple out of sight is marked on the nearest part of the frame.
static void draw_apple(struct tiles *tiles, struct canvas *framed, float growth) {
    const struct snake *snake = tiles->figure->snake;
    const struct point tile = grid_point(snake->size, snake->apple);
    if (rect_contains(tiles->viewport->tiles, tile)) {
        tiles_draw_apple(tiles, tile, growth);
        return;
    }
    const struct point at = tiles_centre(tiles, tile);
    canvas_put(framed, clamp_int(at.x + 1, 0, tiles->canvas.width + 1),
               clamp_int(at.y + 1, 0, tiles->canvas.height + 1), U'◆', style_of(ROLE_FOOD));
}

static void draw_sparks(struct tiles *tiles, float progress) {
    struct burst burst = figure_burst(tiles->figure, SPARK_COUNT);
    burst.centre = tiles_centre(tiles, tiles->figure->meal_at);
    burst.radius = tiles->viewport->zoom + 1;
    motion_draw_burst(&tiles->canvas, &burst, progress);
}

struct drawing flat_draw(const struct figure *figure, struct viewport *viewport,
                         struct canvas *canvas) {
    const struct snake *snake = figure->snake;
    struct size room = {canvas->width - 2, canvas->height - 2};
    if (figure->scene->occasion == OCCASION_PREVIEW)
        room.width = min_int(room.width, 2 * snake->size.width);
    viewport_fit(viewport, snake->size, room, canvas->look,
                 grid_point(snake->size, snake_head(snake)));
    const struct size inside = viewport_size(viewport);
    const struct size size = {inside.width + 2, inside.height + 2};
    draw_frame(snake, viewport->tiles, canvas, size);

    struct tiles tiles = {figure, viewport,
                          canvas_part(canvas, (struct rect){1, 1, inside.width, inside.height})};
    draw_walls(&tiles);
    // Where every byte counts, an autopilot's way is marked only at its turns.
    const bool turns_only = tiles_are_lean(&tiles) && figure->scene->autopilot;
    for (struct plan_walk walk = {0}; figure_walk_plan(figure, &walk);)
        if (walk.turns || !turns_only)
            tiles_draw_plan(&tiles, grid_point(snake->size, walk.cell));
    for (int i = 1; i < snake->length; i++)
        tiles_draw_body(&tiles, figure_segment(figure, i));
    tiles_draw_head(&tiles, figure_segment(figure, 0));

    // At the usual size, an autopilot eats too often for its sparks to fit the budget of a move.
    const bool thrifty = tiles_are_lean(&tiles) || (figure->scene->autopilot && viewport->zoom < 2);
    const bool eating = figure->meal_progress < 1 && !thrifty;
    const float progress =
        eating ? ((float)floor_int(figure->meal_progress * MEAL_FRAMES) + 0.5F) / MEAL_FRAMES : 1;
    if (snake->apple != NO_CELL)
        draw_apple(&tiles, canvas, progress);
    draw_sparks(&tiles, progress);
    return (struct drawing){.size = size, .redraw_ms = eating ? MEAL_FRAME_MS : 0};
}
