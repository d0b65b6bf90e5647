#include "games/maze/view/tiles.h"

#include "base/numbers.h"
#include "games/maze/maze.h"

// In half blocks a tile is one dot of colour, and nothing is left to draw.
static bool paint_as_dot(const struct surface *surface, struct point tile, enum role role) {
    const struct rect shown = surface->viewport->tiles;
    if (!rect_contains(shown, tile))
        return true;
    if (surface->viewport->zoom > 0)
        return false;
    canvas_pixel(surface->canvas, tile.x - shown.x, tile.y - shown.y, paint_of(role));
    return true;
}

static struct point middle_of(struct rect cells) {
    return (struct point){cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2};
}

static void fill(const struct surface *surface, struct point tile, uint32_t glyph,
                 struct style style) {
    canvas_fill(surface->canvas, viewport_tile(surface->viewport, tile), glyph, style);
}

static void put_label(const struct surface *surface, struct point tile, struct style style,
                      uint32_t first, uint32_t second) {
    const struct point at = middle_of(viewport_tile(surface->viewport, tile));
    canvas_put(surface->canvas, at.x, at.y, first, style);
    canvas_put(surface->canvas, at.x + 1, at.y, second, style);
}

static void put_pair(const struct surface *surface, struct point tile, struct style style,
                     uint32_t first, uint32_t second) {
    fill(surface, tile, ' ', style);
    put_label(surface, tile, style, first, second);
}

// Whether a half block is inked, in a square of `side` of them.
static bool is_inked(enum shape shape, int x, int y, int side) {
    const int across = 2 * x + 1 - side;
    const int down = 2 * y + 1 - side;
    if (shape == SHAPE_CHEQUERS)
        return (x / (side / 4) + y / (side / 4)) % 2 == 0;
    if (shape == SHAPE_GHOST && down > 0)
        return y < side - 1 || min_int(x, side - 1 - x) % 2 == 0;
    return across * across + down * down <= side * side;
}

// False, with nothing painted, where a tile is too small to have a shape.
static bool paint_shape(const struct surface *surface, struct point tile, enum shape shape,
                        enum role role) {
    if (surface->viewport->zoom < 2 || !surface->canvas->look.unicode || shape == SHAPE_BLOCK)
        return false;
    const struct rect cells = viewport_tile(surface->viewport, tile);
    if (cells.height == 2 && shape != SHAPE_CHEQUERS) {
        // Half blocks are too coarse for a curve of this size.
        canvas_text(surface->canvas, cells.x, cells.y, style_of(role), "▟██▙");
        canvas_text(surface->canvas, cells.x, cells.y + 1, style_of(role),
                    shape == SHAPE_DISC ? "▜██▛" : "▛▜▛▜");
        return true;
    }
    fill(surface, tile, ' ', style_of(ROLE_PLAIN));
    for (int y = 0; y < cells.width; y++)
        for (int x = 0; x < cells.width; x++)
            if (is_inked(shape, x, y, cells.width))
                canvas_pixel(surface->canvas, cells.x + x, 2 * cells.y + y, paint_of(role));
    return true;
}

void tile_wall(const struct surface *surface, struct point tile, bool faint) {
    const struct canvas *canvas = surface->canvas;
    const enum role role = faint ? ROLE_FAINT : ROLE_WALL;
    if (!paint_as_dot(surface, tile, role))
        fill(surface, tile,
             faint ? canvas_glyph(canvas, U'░', ':') : canvas_glyph(canvas, U'█', '#'),
             style_of(role));
}

void tile_exit(const struct surface *surface, struct point tile) {
    if (paint_as_dot(surface, tile, ROLE_EXIT) ||
        paint_shape(surface, tile, SHAPE_CHEQUERS, ROLE_EXIT))
        return;
    if (surface->canvas->look.unicode)
        fill(surface, tile, U'▚', style_of(ROLE_EXIT));
    else
        tile_badge(surface, tile, SHAPE_BLOCK, ROLE_EXIT, MARK_EXIT, ' ');
}

void tile_badge(const struct surface *surface, struct point tile, enum shape shape, enum role role,
                uint32_t first, uint32_t second) {
    const struct style style = style_with(style_bold(role), STYLE_REVERSE);
    if (paint_as_dot(surface, tile, role))
        return;
    if (!paint_shape(surface, tile, shape, role))
        fill(surface, tile, ' ', style);
    put_label(surface, tile, style, first, second);
}

void tile_item(const struct surface *surface, struct point tile, char mark) {
    const bool key = maze_key_bit(mark);
    const enum role other = mark == MARK_POTION ? ROLE_GOOD : ROLE_ITEM;
    const enum role role = key ? role_hue(mark - MARK_KEY) : other;
    if (!paint_as_dot(surface, tile, role))
        put_pair(surface, tile, style_bold(role), (uint32_t)mark,
                 key ? canvas_glyph(surface->canvas, U'╖', '-') : ' ');
}

void tile_door(const struct surface *surface, struct point tile, char mark, bool open) {
    const enum role role = role_hue(mark - MARK_DOOR);
    if (!open)
        tile_badge(surface, tile, SHAPE_BLOCK, role, (uint32_t)mark,
                   canvas_glyph(surface->canvas, U'▪', '='));
    else if (surface->viewport->zoom > 0 && !paint_as_dot(surface, tile, role))
        put_pair(surface, tile, style_of(role), '[', ']');
}

void tile_speck(const struct surface *surface, struct point tile, enum role role, uint32_t glyph) {
    if (!paint_as_dot(surface, tile, role))
        put_pair(surface, tile, style_of(role), glyph, ' ');
}

void tile_thread(const struct surface *surface, struct point tile, unsigned sides) {
    static const uint32_t joints[1 << DIRECTION_COUNT] = U"•╵╶╰╷│╭├╴╯─┴╮┤┬┼";
    if (paint_as_dot(surface, tile, ROLE_TRAIL))
        return;
    const struct rect cells = viewport_tile(surface->viewport, tile);
    const struct point middle = middle_of(cells);
    const struct style style = style_of(ROLE_TRAIL);
    for (enum direction side = UP; side <= LEFT; side++)
        for (struct point at = middle; sides >> side & 1 && rect_contains(cells, at);
             at = point_step(at, side))
            canvas_put(surface->canvas, at.x, at.y, side == UP || side == DOWN ? U'│' : U'─',
                       style);
    canvas_put(surface->canvas, middle.x, middle.y, joints[sides], style);
}

uint32_t tile_arrow(enum direction heading) {
    return U"↑→↓←"[heading];
}
