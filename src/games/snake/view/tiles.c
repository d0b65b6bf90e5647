#include "games/snake/view/tiles.h"

#include "base/numbers.h"
#include "engine/disc.h"

enum { GRADIENT_BAND = 3, EYE_SHADE = -7 };

// A line's glyphs, indexed by a bit for each direction in which it leaves the cell.
static const uint32_t heavy_lines[] = U" ┃━┗┃┃┏ ━┛━ ┓";
static const uint32_t double_lines[] = U" ║═╚║║╔ ═╝═ ╗";

static const uint32_t arrows[] = U"▲▶▼◀";

// A square of half-cell pixels.
struct square {
    int x, y, side;
};

static bool joins(struct segment segment, enum direction side) {
    return segment.front == side || segment.back == side;
}

static bool is_line(const struct tiles *tiles) {
    const enum snake_body_style style = tiles->figure->body_style;
    return !tiles->canvas.look.unicode || style == SNAKE_BODY_LINE || style == SNAKE_BODY_DOUBLE;
}

bool tiles_are_lean(const struct tiles *tiles) {
    return !tiles->canvas.look.unicode && tiles->canvas.look.colours == COLOURS_NONE;
}

struct point tiles_centre(const struct tiles *tiles, struct point tile) {
    const struct rect area = viewport_tile(tiles->viewport, tile);
    return (struct point){area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
}

// The part of a large tile that a solid body always covers. The gap above it and to its right is
// bridged only where the body goes on, so lanes that lie side by side stay apart.
static struct square core_of(const struct tiles *tiles, struct point tile) {
    const struct rect area = viewport_tile(tiles->viewport, tile);
    const int gap = tiles->viewport->zoom / 2;
    return (struct square){area.x, 2 * area.y + gap, area.width - gap};
}

static void fill_pixels(struct canvas *canvas, struct rect area, struct paint paint) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_pixel(canvas, x, y, paint);
}

static void draw_line(struct tiles *tiles, struct segment segment, enum role role) {
    struct canvas *canvas = &tiles->canvas;
    const bool doubled = tiles->figure->body_style == SNAKE_BODY_DOUBLE || !canvas->look.unicode;
    const uint32_t *glyphs = doubled ? double_lines : heavy_lines;
    const struct rect area = viewport_tile(tiles->viewport, segment.at);
    const struct point centre = tiles_centre(tiles, segment.at);
    const enum direction ends[] = {segment.front, segment.back};
    for (int i = 0; i < COUNT_OF(ends); i++)
        for (struct point at = centre; rect_contains(area, at); at = point_step(at, ends[i]))
            canvas_put(canvas, at.x, at.y, glyphs[1 << ends[i]], style_of(role));
    canvas_put(canvas, centre.x, centre.y, glyphs[1 << segment.front | 1 << segment.back],
               style_of(role));
}

// A trail of arrows, each as the head left it: a move writes one character and erases another.
static void draw_footprint(struct tiles *tiles, struct segment segment, struct style style) {
    const struct point at = tiles_centre(tiles, segment.at);
    canvas_put(&tiles->canvas, at.x, at.y, arrows[direction_reverse(segment.back)], style);
}

static void put_pair(struct tiles *tiles, struct point tile, const uint32_t glyphs[2],
                     struct style style) {
    const struct point at = tiles_centre(tiles, tile);
    canvas_put(&tiles->canvas, at.x, at.y, glyphs[0], style);
    canvas_put(&tiles->canvas, at.x + 1, at.y, glyphs[1], style);
}

static void draw_bridges(struct tiles *tiles, struct segment segment, struct paint paint) {
    const struct square core = core_of(tiles, segment.at);
    const int gap = 2 * tiles->viewport->zoom - core.side;
    if (joins(segment, UP))
        fill_pixels(&tiles->canvas, (struct rect){core.x, core.y - gap, core.side, gap}, paint);
    if (joins(segment, RIGHT))
        fill_pixels(&tiles->canvas, (struct rect){core.x + core.side, core.y, gap, core.side},
                    paint);
}

// Half a cell leaves no room for a gap, so a slow wave of shade shows which way the body runs.
static int wave_shade(struct segment segment) {
    static const int shades[] = {0, 0, -1, -3, -3, -1};
    return shades[segment.serial / GRADIENT_BAND % COUNT_OF(shades)];
}

void tiles_draw_body(struct tiles *tiles, struct segment segment) {
    static const uint32_t *const solid[2][2] = {{U"▆▖", U"▆▆"}, {U"█▌", U"█▆"}};
    const enum role role = figure_body_role(tiles->figure, segment);
    if (tiles->viewport->zoom == 0) {
        viewport_fill(tiles->viewport, &tiles->canvas, segment.at,
                      paint_shaded(role, wave_shade(segment)));
    } else if (tiles_are_lean(tiles)) {
        draw_footprint(tiles, segment, style_of(ROLE_PLAIN));
    } else if (is_line(tiles)) {
        draw_line(tiles, segment, role);
    } else if (tiles->viewport->zoom == 1) {
        put_pair(tiles, segment.at, solid[joins(segment, UP)][joins(segment, RIGHT)],
                 style_of(role));
    } else {
        const struct square core = core_of(tiles, segment.at);
        fill_pixels(&tiles->canvas, (struct rect){core.x, core.y, core.side, core.side},
                    paint_of(role));
        draw_bridges(tiles, segment, paint_of(role));
    }
}

// Whether a pixel belongs to a large head, which is a pixel wider than the body on each side.
// `ahead` and `aside` are from its centre, in half pixels.
static bool head_covers(enum snake_head_style style, int ahead, int aside, int side) {
    const int wide = side + 2;
    if (abs(ahead) > side)
        return false;
    if (style == SNAKE_HEAD_ARROW)
        return 2 * side * aside <= (side - ahead) * (wide + 1);
    if (style == SNAKE_HEAD_BLOCK || (ahead < 0 && style == SNAKE_HEAD_EYES))
        return true;
    return (ahead < 0 && aside < side) ||
           ahead * ahead * wide * wide + aside * aside * side * side <= side * side * wide * wide;
}

static bool is_eye(int ahead, int aside, int side) {
    const int size = side > 5 ? 4 : 2;
    const int inner = side > 5 ? 3 : 2;
    return ahead >= 0 && ahead < size && aside >= inner && aside < inner + size;
}

static void draw_large_head(struct tiles *tiles, struct segment segment, enum role role) {
    const enum snake_head_style style = tiles->figure->head_style;
    const struct square core = core_of(tiles, segment.at);
    const struct point way = point_step((struct point){0, 0}, segment.front);
    const struct paint eye = tiles->canvas.look.colours == COLOURS_256
                                 ? paint_shaded(role, EYE_SHADE)
                                 : paint_of(ROLE_PLAIN);
    for (int y = -1; y <= core.side; y++) {
        for (int x = -1; x <= core.side; x++) {
            const struct point from_centre = {2 * x + 1 - core.side, 2 * y + 1 - core.side};
            const int ahead = from_centre.x * way.x + from_centre.y * way.y;
            const int aside = abs(from_centre.x * way.y + from_centre.y * way.x);
            const bool in_eye = style == SNAKE_HEAD_EYES && is_eye(ahead, aside, core.side);
            if (head_covers(style, ahead, aside, core.side))
                canvas_pixel(&tiles->canvas, core.x + x, core.y + y, in_eye ? eye : paint_of(role));
        }
    }
}

static void draw_small_head(struct tiles *tiles, struct segment segment, enum role role) {
    static const uint32_t *const faces[][DIRECTION_COUNT] = {
        [SNAKE_HEAD_EYES] = {U"''", U" :", U"..", U": "},
        [SNAKE_HEAD_ARROW] = {U"▟▙", U"█▶", U"▜▛", U"◀█"},
        [SNAKE_HEAD_ROUND] = {U"()", U"()", U"()", U"()"},
        [SNAKE_HEAD_BLOCK] = {U"██", U"██", U"██", U"██"},
    };
    const enum snake_head_style style = tiles->figure->head_style;
    const bool crashed = tiles->figure->snake->outcome == OUTCOME_LOST;
    const bool on_colour = crashed || style == SNAKE_HEAD_EYES || style == SNAKE_HEAD_ROUND;
    put_pair(tiles, segment.at, crashed ? U"xx" : faces[style][segment.front],
             on_colour ? style_with(style_of(role), STYLE_REVERSE) : style_of(role));
}

static uint32_t line_head_glyph(const struct tiles *tiles, enum direction heading) {
    if (tiles->figure->snake->outcome == OUTCOME_LOST)
        return 'X';
    if (tiles->figure->head_style == SNAKE_HEAD_ROUND)
        return U'◉';
    return tiles->figure->head_style == SNAKE_HEAD_BLOCK ? U'■' : arrows[heading];
}

// A second colour would add a fifth to the bytes of a move, so the usual head has that of text.
static enum role head_role(const struct tiles *tiles) {
    if (tiles->figure->snake->outcome == OUTCOME_LOST)
        return ROLE_BAD;
    const bool usual = tiles->viewport->zoom == 1 && tiles->figure->head_style == SNAKE_HEAD_ARROW;
    return usual ? ROLE_PLAIN : ROLE_HEAD;
}

void tiles_draw_head(struct tiles *tiles, struct segment segment) {
    const struct snake *snake = tiles->figure->snake;
    const enum role role = head_role(tiles);
    struct segment neck = segment;
    neck.front = neck.back;
    if (tiles->viewport->zoom == 0) {
        viewport_fill(tiles->viewport, &tiles->canvas, segment.at, paint_shaded(role, 3));
    } else if (tiles_are_lean(tiles) && snake->outcome != OUTCOME_LOST) {
        const bool moving = tiles->figure->scene->phase == PHASE_PLAYING;
        neck.back = direction_reverse(segment.front);
        draw_footprint(tiles, neck, (struct style){.flags = moving ? 0 : STYLE_REVERSE});
    } else if (is_line(tiles)) {
        const struct point at = tiles_centre(tiles, segment.at);
        if (snake->length > 1 && !tiles_are_lean(tiles))
            draw_line(tiles, neck, figure_body_role(tiles->figure, neck));
        canvas_put(&tiles->canvas, at.x, at.y, line_head_glyph(tiles, segment.front),
                   style_of(role));
    } else if (tiles->viewport->zoom == 1) {
        draw_small_head(tiles, segment, role);
    } else {
        if (snake->length > 1)
            draw_bridges(tiles, neck, paint_of(figure_body_role(tiles->figure, neck)));
        draw_large_head(tiles, segment, role);
    }
}

void tiles_draw_plan(struct tiles *tiles, struct point tile) {
    if (tiles->viewport->zoom == 0) {
        if (tiles->canvas.look.colours == COLOURS_256)
            viewport_fill(tiles->viewport, &tiles->canvas, tile, paint_of(ROLE_FAINT));
    } else if (tiles->viewport->zoom == 1 || is_line(tiles)) {
        put_pair(tiles, tile, U"· ", style_of(ROLE_PLAN));
    } else {
        const struct square core = core_of(tiles, tile);
        canvas_pixel(&tiles->canvas, core.x + core.side / 2, core.y + core.side / 2,
                     paint_of(ROLE_PLAN));
    }
}

void tiles_draw_apple(struct tiles *tiles, struct point tile, float growth) {
    struct canvas *canvas = &tiles->canvas;
    if (tiles->viewport->zoom == 0) {
        viewport_fill(tiles->viewport, canvas, tile, paint_of(ROLE_FOOD));
        return;
    }
    if (tiles->viewport->zoom == 1 || is_line(tiles)) {
        const struct point at = tiles_centre(tiles, tile);
        canvas_put(canvas, at.x, at.y, canvas_glyph(canvas, growth < 0.5F ? U'•' : U'●', '@'),
                   style_of(ROLE_FOOD));
        return;
    }
    // A core of three pixels would make a cross, so the smallest apple takes its whole tile.
    struct square core = core_of(tiles, tile);
    if (core.side == 3)
        core = (struct square){core.x, core.y - 1, 4};
    disc_paint(canvas, (struct point){core.x, core.y}, core.side,
               motion_mix(0.4F, 1, growth) * (float)core.side, paint_of(ROLE_FOOD));
    if (growth >= 1 && canvas->look.colours == COLOURS_256)
        canvas_pixel(canvas, core.x + (core.side + 1) / 4, core.y + (core.side + 1) / 4,
                     paint_shaded(ROLE_FOOD, 4));
}
