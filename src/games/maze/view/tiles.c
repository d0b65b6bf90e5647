#include "games/maze/view/tiles.h"
#include "base/numbers.h"

#include "games/maze/maze.h"

// In half blocks a tile is one dot of colour, and nothing is left to draw.
static bool paint_as_dot(const struct painter *painter, struct point tile, enum role role) {
    const struct rect shown = painter->viewport->tiles;
    if (!rect_contains(shown, tile))
        return true;
    if (painter->viewport->zoom > 0)
        return false;
    canvas_pixel(painter->canvas, tile.x - shown.x, tile.y - shown.y, paint_of(role));
    return true;
}

static struct point middle_of(struct rect cells) {
    return (struct point){cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2};
}

static void fill(const struct painter *painter, struct point tile, uint32_t glyph,
                 struct style style) {
    canvas_fill(painter->canvas, viewport_tile(painter->viewport, tile), glyph, style);
}

static void put_label(const struct painter *painter, struct point tile, struct style style,
                      uint32_t first, uint32_t second) {
    const struct point at = middle_of(viewport_tile(painter->viewport, tile));
    canvas_put(painter->canvas, at.x, at.y, first, style);
    canvas_put(painter->canvas, at.x + 1, at.y, second, style);
}

static void put_pair(const struct painter *painter, struct point tile, struct style style,
                     uint32_t first, uint32_t second) {
    fill(painter, tile, ' ', style);
    put_label(painter, tile, style, first, second);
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
static bool paint_shape(const struct painter *painter, struct point tile, enum shape shape,
                        enum role role) {
    if (painter->viewport->zoom < 2 || !painter->canvas->look.unicode || shape == SHAPE_BLOCK)
        return false;
    const struct rect cells = viewport_tile(painter->viewport, tile);
    if (cells.height == 2 && shape != SHAPE_CHEQUERS) {
        // Half blocks are too coarse for a curve of this size.
        canvas_text(painter->canvas, cells.x, cells.y, style_of(role), "▟██▙");
        canvas_text(painter->canvas, cells.x, cells.y + 1, style_of(role),
                    shape == SHAPE_DISC ? "▜██▛" : "▛▜▛▜");
        return true;
    }
    fill(painter, tile, ' ', style_of(ROLE_PLAIN));
    for (int y = 0; y < cells.width; y++)
        for (int x = 0; x < cells.width; x++)
            if (is_inked(shape, x, y, cells.width))
                canvas_pixel(painter->canvas, cells.x + x, 2 * cells.y + y, paint_of(role));
    return true;
}

void tile_wall(const struct painter *painter, struct point tile, bool faint) {
    const struct canvas *canvas = painter->canvas;
    const enum role role = faint ? ROLE_FAINT : ROLE_WALL;
    if (!paint_as_dot(painter, tile, role))
        fill(painter, tile,
             faint ? canvas_glyph(canvas, U'░', ':') : canvas_glyph(canvas, U'█', '#'),
             style_of(role));
}

void tile_exit(const struct painter *painter, struct point tile) {
    if (paint_as_dot(painter, tile, ROLE_EXIT) ||
        paint_shape(painter, tile, SHAPE_CHEQUERS, ROLE_EXIT))
        return;
    if (painter->canvas->look.unicode)
        fill(painter, tile, U'▚', style_of(ROLE_EXIT));
    else
        tile_badge(painter, tile, SHAPE_BLOCK, ROLE_EXIT, MARK_EXIT, ' ');
}

void tile_badge(const struct painter *painter, struct point tile, enum shape shape, enum role role,
                uint32_t first, uint32_t second) {
    const struct style style = style_with(style_bold(role), STYLE_REVERSE);
    if (paint_as_dot(painter, tile, role))
        return;
    if (!paint_shape(painter, tile, shape, role))
        fill(painter, tile, ' ', style);
    put_label(painter, tile, style, first, second);
}

void tile_item(const struct painter *painter, struct point tile, char mark) {
    const bool key = maze_key_bit(mark);
    const enum role other = mark == MARK_POTION ? ROLE_GOOD : ROLE_ITEM;
    const enum role role = key ? role_hue(mark - MARK_KEY) : other;
    if (!paint_as_dot(painter, tile, role))
        put_pair(painter, tile, style_bold(role), (uint32_t)mark,
                 key ? canvas_glyph(painter->canvas, U'╖', '-') : ' ');
}

void tile_door(const struct painter *painter, struct point tile, char mark, bool open) {
    const enum role role = role_hue(mark - MARK_DOOR);
    if (!open)
        tile_badge(painter, tile, SHAPE_BLOCK, role, (uint32_t)mark,
                   canvas_glyph(painter->canvas, U'▪', '='));
    else if (painter->viewport->zoom > 0 && !paint_as_dot(painter, tile, role))
        put_pair(painter, tile, style_of(role), '[', ']');
}

void tile_speck(const struct painter *painter, struct point tile, enum role role, uint32_t glyph) {
    if (!paint_as_dot(painter, tile, role))
        put_pair(painter, tile, style_of(role), glyph, ' ');
}

void tile_thread(const struct painter *painter, struct point tile, unsigned sides) {
    static const uint32_t joints[1 << DIRECTION_COUNT] = U"•╵╶╰╷│╭├╴╯─┴╮┤┬┼";
    if (paint_as_dot(painter, tile, ROLE_TRAIL))
        return;
    const struct rect cells = viewport_tile(painter->viewport, tile);
    const struct point middle = middle_of(cells);
    const struct style style = style_of(ROLE_TRAIL);
    for (enum direction side = UP; side <= LEFT; side++)
        for (struct point at = middle; sides >> side & 1 && rect_contains(cells, at);
             at = point_step(at, side))
            canvas_put(painter->canvas, at.x, at.y, side == UP || side == DOWN ? U'│' : U'─',
                       style);
    canvas_put(painter->canvas, middle.x, middle.y, joints[sides], style);
}

uint32_t tile_arrow(enum direction heading) {
    return U"↑→↓←"[heading];
}
