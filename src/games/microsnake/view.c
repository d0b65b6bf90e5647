// The grid as a matrix of LEDs.
#include "base/numbers.h"
#include "engine/disc.h"
#include "engine/steering.h"
#include "engine/viewport.h"
#include "games/microsnake/microsnake.h"

enum {
    AFTERGLOW_MS = 90,
    PREVIEW_ZOOM = 3,
    LEAST_DISC = 6, // pixels across; a smaller one looks like a cross
};

struct memory {
    struct steering steering;
    struct viewport viewport;
};

enum lamp { LAMP_OFF, LAMP_PLAN, LAMP_GLOW, LAMP_APPLE, LAMP_SNAKE, LAMP_WALL };

// With shades, lamps differ in brightness. Without, they differ in texture.
static const struct {
    struct paint paint;
    uint32_t texture;
    char ascii;
} lamps[] = {
    [LAMP_OFF] = {{ROLE_FAINT, -1}, U'•', '.'}, [LAMP_PLAN] = {{ROLE_PLAN, -1}, U'●', '+'},
    [LAMP_GLOW] = {{ROLE_LED, -4}, U'░', '.'},  [LAMP_APPLE] = {{ROLE_LED, -3}, U'▒', 'o'},
    [LAMP_SNAKE] = {{ROLE_LED, 0}, U'█', '@'},  [LAMP_WALL] = {{ROLE_WALL, 0}, U'▓', '#'},
};

struct matrix {
    const struct microsnake *snake;
    const struct viewport *viewport;
    struct canvas canvas;
};

static bool press(void *view_memory, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions) {
    struct memory *memory = view_memory;
    const struct microsnake *snake = state;
    struct steering *steering = &memory->steering;
    const enum direction heading = snake->heading;
    if (input->kind == INPUT_TICK) {
        actions_add(actions, (int)steering_take(steering, heading));
        return true;
    }
    if (input->kind == INPUT_RESET) {
        steering->count = 0;
        return true;
    }
    const bool button_b = input->kind == INPUT_CHARACTER && input->character == 'b';
    if (input->kind != INPUT_LEFT && input->kind != INPUT_RIGHT && !button_b)
        return false;
    const enum direction last = steering_last(steering, heading);
    if (!scene->autopilot && scene->phase != PHASE_OVER)
        steering_ask(steering, heading,
                     input->kind == INPUT_LEFT ? direction_left(last) : direction_right(last));
    return true;
}

// A large tile leaves a gap to the next lamp.
static struct rect lamp_area(const struct viewport *viewport, struct point tile) {
    const struct rect area = viewport_tile(viewport, tile);
    if (viewport->zoom < 2)
        return area;
    return (struct rect){area.x + 1, area.y, area.width - 2, area.height - 1};
}

static void light(struct matrix *matrix, int cell, enum lamp lamp) {
    const struct point tile = grid_point(matrix->snake->size, cell);
    struct canvas *canvas = &matrix->canvas;
    const struct paint paint = lamps[lamp].paint;
    if (matrix->viewport->zoom == 0) {
        if (lamp != LAMP_OFF)
            viewport_fill(matrix->viewport, canvas, tile, paint);
        return;
    }
    const struct rect area = lamp_area(matrix->viewport, tile);
    const struct style style = {.ink = paint};
    const bool has_shades = canvas->look.unicode && canvas->look.colours == COLOURS_256;
    const bool unlit = lamp <= LAMP_PLAN;
    if (has_shades && area.width >= LEAST_DISC && lamp != LAMP_WALL) {
        const int diameter = unlit ? 2 + area.width % 2 : area.width;
        disc_paint(canvas, (struct point){area.x, 2 * area.y}, area.width, (float)diameter, paint);
    } else if (unlit) {
        canvas_put(canvas, area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2,
                   canvas_glyph(canvas, lamps[lamp].texture, lamps[lamp].ascii), style);
    } else {
        const uint32_t texture = has_shades ? U'█' : lamps[lamp].texture;
        canvas_fill(canvas, area, canvas_glyph(canvas, texture, lamps[lamp].ascii), style);
    }
}

// The middle of the edge that leads.
static struct rect front_of(struct rect area, enum direction heading) {
    if (heading == UP || heading == DOWN)
        return (struct rect){area.x + area.width / 2 - 1,
                             area.y + (heading == DOWN) * (area.height - 1), 2, 1};
    const int width = 1 + area.height % 2;
    return (struct rect){area.x + (heading == RIGHT) * (area.width - width),
                         area.y + (area.height - 1) / 2, width, 3 - width};
}

// A queued turn shows at once, since a move can be a whole second away.
static void draw_pointer(struct matrix *matrix, enum direction heading) {
    if (matrix->viewport->zoom == 0)
        return;
    const struct microsnake *snake = matrix->snake;
    const struct rect mark =
        front_of(lamp_area(matrix->viewport, grid_point(snake->size, snake->head)), heading);
    const bool crashed = snake->outcome == OUTCOME_LOST;
    const uint32_t glyph =
        crashed ? 'X' : canvas_glyph(&matrix->canvas, U"▲▶▼◀"[heading], "^>v<"[heading]);
    canvas_fill(&matrix->canvas, mark, glyph, style_with(style_of(ROLE_LED), STYLE_REVERSE));
}

static void draw_plan(struct matrix *matrix, const struct scene *scene) {
    if (!scene->plan || scene->occasion == OCCASION_PREVIEW)
        return;
    const struct actions *moves = &scene->plan->actions;
    int cell = matrix->snake->head;
    for (size_t i = scene->plan_played; i < moves->count; i++) {
        cell = microsnake_neighbour(matrix->snake, cell, moves->items[i]);
        if (cell == PATH_UNREACHED)
            break;
        light(matrix, cell, LAMP_PLAN);
    }
}

static struct drawing draw(void *view_memory, const void *state, const struct scene *scene,
                           struct canvas *canvas) {
    struct memory *memory = view_memory;
    const struct microsnake *snake = state;
    struct size room = {canvas->width - 2, canvas->height - 2};
    if (scene->occasion == OCCASION_PREVIEW)
        room.width = min_int(room.width, 2 * PREVIEW_ZOOM * snake->size.width);
    viewport_fit(&memory->viewport, snake->size, room, canvas->look,
                 grid_point(snake->size, snake->head));
    struct size inside = viewport_size(&memory->viewport);
    inside.height -= memory->viewport.zoom >= 2;
    struct drawing drawing = {.size = {inside.width + 2, inside.height + 2}};
    canvas_frame(canvas, (struct rect){0, 0, drawing.size.width, drawing.size.height},
                 style_of(ROLE_FRAME));

    struct matrix matrix = {snake, &memory->viewport,
                            canvas_part(canvas, (struct rect){1, 1, inside.width, inside.height})};
    for (int cell = 0; cell < (int)grid_area(snake->size); cell++)
        light(&matrix, cell, snake->walls[cell] ? LAMP_WALL : LAMP_OFF);
    draw_plan(&matrix, scene);
    if (scene->motion && scene->occasion != OCCASION_PREVIEW && scene->move_ms > AFTERGLOW_MS &&
        scene->since_action_ms < AFTERGLOW_MS) {
        light(&matrix, snake->previous, LAMP_GLOW);
        drawing.redraw_ms = AFTERGLOW_MS - scene->since_action_ms;
    }
    light(&matrix, snake->apple, LAMP_APPLE);
    light(&matrix, snake->head, LAMP_SNAKE);
    draw_pointer(&matrix, steering_next(&memory->steering, snake->heading));
    return drawing;
}

static void describe(const void *memory, const void *state, const struct scene *scene,
                     struct panel *panel) {
    (void)memory;
    (void)scene;
    const struct microsnake *snake = state;
    panel_add(panel, "Score", "%d", snake->score);
    if (snake->goal)
        panel_add(panel, "Goal", "%d", snake->goal);
    panel_add(panel, "Move", "%d ms", microsnake_rules.standing(snake).move_ms);
    panel->done = snake->score;
    panel->total = snake->goal;
}

static const struct key_hint keys[] = {{"← a", "left"}, {"→ b", "right"}, {0}};

const struct view microsnake_view = {
    .memory_size = sizeof(struct memory),
    .press = press,
    .draw = draw,
    .describe = describe,
    .keys = keys,
};
