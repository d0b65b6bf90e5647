// The board at three sizes. A point is one character on a small screen; with more room and
// colour, stones are drawn round with block elements.
#include "games/gomoku/view/view.h"

#include "base/numbers.h"
#include "engine/viewport.h"

enum {
    LARGEST_ZOOM = 3,
    LABEL_WIDTH = 3,
};

// The upper half of a round stone. The lower half is its negative, since Unicode has eighth blocks
// that rise from the bottom of a cell but none that hang from the top.
static const struct {
    const uint32_t *top, *bottom;
} outlines[LARGEST_ZOOM + 1] = {
    [2] = {U"▗▆▆▖", U"▝▂▂▘"},
    [3] = {U"▂▅▆▅▂", U"▆▃▂▃▆"},
};

static bool has_round_stones(struct look look) {
    return look.unicode && look.colours != COLOURS_NONE;
}

static struct style on_board(enum role ink) {
    return style_on(ink, ROLE_BOARD);
}

static enum role stone_role(enum stone side) {
    return side == STONE_BLACK ? ROLE_BLACK_STONE : ROLE_WHITE_STONE;
}

// Without colour a filled circle is black or white by the terminal's whim, so letters are used.
static struct cell small_stone(enum stone side, struct look look) {
    const uint32_t round = side == STONE_BLACK ? U'●' : U'◉';
    const struct style style = on_board(stone_role(side));
    if (has_round_stones(look))
        return (struct cell){round, style};
    return (struct cell){(uint32_t)gomoku_tile(side),
                         look.colours == COLOURS_NONE ? style_with(style, STYLE_BOLD) : style};
}

struct size gomoku_board_fit(struct board_layout *layout, struct size grid, struct size room,
                             struct look look, bool labelled, struct point focus) {
    const struct point origin = {labelled ? LABEL_WIDTH + 1 : 1, 0};
    room = (struct size){room.width - origin.x, room.height - labelled};

    // Half blocks cannot show a stone, so the viewport is told that there are none.
    struct viewport viewport = {layout->zoom, layout->points};
    viewport_fit(&viewport, grid, room, (struct look){0}, focus);
    viewport.zoom = min_int(viewport.zoom, has_round_stones(look) ? LARGEST_ZOOM : 2);
    *layout = (struct board_layout){viewport.zoom, viewport.tiles, origin};

    const struct size points = viewport_size(&viewport);
    return (struct size){origin.x + points.width, points.height + labelled};
}

bool gomoku_board_point_at(const struct board_layout *layout, struct point cell,
                           struct point *point) {
    const struct viewport viewport = {layout->zoom, layout->points};
    *point = viewport_tile_at(&viewport,
                              (struct point){cell.x - layout->origin.x, cell.y - layout->origin.y});
    return rect_contains(layout->points, *point);
}

// One point's cells, and what is needed to paint them.
struct tile {
    struct canvas *canvas;
    struct rect area;
    struct point centre;
    struct point point;
    struct size grid;
};

static bool is_star(struct size grid, struct point at) {
    const int inset = grid.width >= 13 ? 3 : 2;
    const int last = grid.width - 1;
    const bool corner =
        min_int(at.x, last - at.x) == inset && min_int(at.y, last - at.y) == inset && last >= 8;
    return corner || (2 * at.x == last && 2 * at.y == last);
}

// 0 at the first line, 2 at the last and 1 between them.
static int third(int at, int count) {
    return (at > 0) + (at == count - 1);
}

static void draw_lines(const struct tile *tile) {
    static const uint32_t crossings[3][4] = {U"┌┬┐", U"├┼┤", U"└┴┘"};
    const struct rect area = tile->area;
    const struct point centre = tile->centre;
    const struct style style = on_board(ROLE_BOARD_LINE);
    const bool star = is_star(tile->grid, tile->point);
    if (!has_round_stones(tile->canvas->look)) {
        const uint32_t dot = canvas_glyph(tile->canvas, U'·', '.');
        canvas_put(tile->canvas, centre.x, centre.y, dot, style);
        return;
    }
    const int column = third(tile->point.x, tile->grid.width);
    const int row = third(tile->point.y, tile->grid.height);
    const int left = column == 0 ? centre.x : area.x;
    const int right = column == 2 ? centre.x + 1 : area.x + area.width;
    const int top = row == 0 ? centre.y : area.y;
    const int bottom = row == 2 ? centre.y + 1 : area.y + area.height;
    canvas_fill(tile->canvas, (struct rect){left, centre.y, right - left, 1}, U'─', style);
    canvas_fill(tile->canvas, (struct rect){centre.x, top, 1, bottom - top}, U'│', style);
    canvas_put(tile->canvas, centre.x, centre.y, star ? U'╋' : crossings[row][column], style);
}

// An even number of rows has no middle one for a line, so stones sit in shaded squares instead.
static void draw_square(const struct tile *tile) {
    const bool dark = (tile->point.x + tile->point.y) % 2;
    struct style style = on_board(ROLE_BOARD_LINE);
    style.paper.shade = dark ? -1 : 0;
    canvas_fill(tile->canvas, tile->area, ' ', style);
}

static void draw_round_stone(const struct tile *tile, enum stone side) {
    const struct rect area = tile->area;
    const struct paint stone = paint_of(stone_role(side));
    const uint32_t *top = outlines[area.height].top;
    const uint32_t *bottom = outlines[area.height].bottom;
    for (int i = 0; top[i]; i++) {
        const struct cell *under = canvas_cell(tile->canvas, area.x + i, area.y);
        if (!under)
            return;
        const struct style solid = {stone, under->style.paper, 0};
        const struct style negative = {under->style.paper, stone, 0};
        const bool quadrant = bottom[i] > U'█';
        canvas_fill(tile->canvas, (struct rect){area.x + i, area.y, 1, area.height}, ' ', negative);
        canvas_put(tile->canvas, area.x + i, area.y, top[i], solid);
        canvas_put(tile->canvas, area.x + i, area.y + area.height - 1, bottom[i],
                   quadrant ? solid : negative);
    }
}

static void tint(const struct tile *tile, struct paint paper) {
    const struct rect area = tile->area;
    for (int i = 0; i < area.width * area.height; i++) {
        struct cell *cell =
            canvas_cell(tile->canvas, area.x + i % area.width, area.y + i / area.width);
        if (cell)
            cell->style.paper = paper;
    }
}

static void draw_note(const struct tile *tile, const struct spot *spot) {
    static const struct {
        uint32_t unicode;
        char ascii;
        enum role role;
    } signs[NOTE_WINNING + 1] = {
        [NOTE_FORBIDDEN] = {U'×', '#', ROLE_BAD}, [NOTE_HINT] = {U'◆', '*', ROLE_PLAN},
        [NOTE_PLAYED] = {'?', '?', ROLE_BAD},     [NOTE_CHANCE] = {'+', '+', ROLE_GOOD},
        [NOTE_DANGER] = {'!', '!', ROLE_BAD},     [NOTE_EXPECTED] = {'0', '0', ROLE_PLAN},
    };
    if (!signs[spot->note].ascii)
        return;
    const uint32_t glyph =
        canvas_glyph(tile->canvas, signs[spot->note].unicode, signs[spot->note].ascii);
    canvas_stamp(tile->canvas, tile->centre.x, tile->centre.y,
                 glyph + (uint32_t)(spot->note == NOTE_EXPECTED ? spot->order : 0),
                 style_bold(signs[spot->note].role));
}

static void draw_spot(const struct tile *tile, const struct spot *spot) {
    const struct look look = tile->canvas->look;
    const int zoom = tile->area.height;
    const bool large = zoom > 1 && has_round_stones(look);
    if (large && zoom == 2)
        draw_square(tile);
    else
        draw_lines(tile);
    if (large && spot->cursor)
        tint(tile, paint_of(ROLE_CURSOR));
    else if (large && spot->note >= NOTE_LAST)
        tint(tile, paint_of(spot->note == NOTE_LAST ? ROLE_ACCENT : ROLE_GOOD));

    if (spot->stone == STONE_NONE) {
        draw_note(tile, spot);
    } else if (large) {
        draw_round_stone(tile, spot->stone);
    } else {
        const struct cell stone = small_stone(spot->stone, look);
        canvas_put(tile->canvas, tile->centre.x, tile->centre.y, stone.glyph, stone.style);
    }
}

static void bracket(const struct tile *tile, const char *pair, enum role role) {
    for (int side = 0; side < 2; side++)
        canvas_stamp(tile->canvas, tile->centre.x - 1 + 2 * side, tile->centre.y,
                     (uint32_t)pair[side], style_bold(role));
}

// These reach into the next point's cells, so they are painted over the finished board.
static void draw_brackets(const struct tile *tile, const struct spot *spot) {
    if (spot->note == NOTE_WINNING)
        bracket(tile, "**", ROLE_BAD);
    else if (spot->note == NOTE_LAST)
        bracket(tile, "()", ROLE_BAD);
}

static struct tile tile_of(const struct board_layout *layout, struct canvas *canvas,
                           struct size grid, struct point point) {
    struct rect area = viewport_tile(&(struct viewport){layout->zoom, layout->points}, point);
    area.x += layout->origin.x;
    area.y += layout->origin.y;
    const struct point centre = {area.x + layout->zoom - 1, area.y + (layout->zoom - 1) / 2};
    return (struct tile){canvas, area, centre, point, grid};
}

static void draw_labels(const struct tile *tile, bool lit, int bottom) {
    const struct style style = lit ? style_bold(ROLE_ACCENT) : style_of(ROLE_MUTED);
    canvas_print(tile->canvas, 0, tile->centre.y, style, "%2d", tile->grid.height - tile->point.y);
    canvas_put(tile->canvas, tile->centre.x, bottom, (uint32_t)('a' + tile->point.x), style);
}

void gomoku_board_draw(const struct board_layout *layout, const struct spots *spots,
                       struct canvas *canvas, struct size size) {
    const struct rect shown = layout->points;
    const bool labelled = layout->origin.x > 1;
    const int left = layout->origin.x - (layout->zoom != 2 || !has_round_stones(canvas->look));
    canvas_fill(canvas, (struct rect){left, 0, size.width - left, size.height - labelled}, ' ',
                on_board(ROLE_BOARD_LINE));

    const bool small = layout->zoom == 1 || !has_round_stones(canvas->look);
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < shown.width * shown.height; i++) {
            const struct point at = {shown.x + i % shown.width, shown.y + i / shown.width};
            const struct tile tile = tile_of(layout, canvas, spots->grid, at);
            const struct spot *spot = &spots->at[grid_index(spots->grid, at)];
            if (labelled && (pass == 0 ? at.x == shown.x || at.y == shown.y : spot->cursor))
                draw_labels(&tile, pass > 0, size.height - 1);
            if (pass == 0)
                draw_spot(&tile, spot);
            else if (pass == 1 && small)
                draw_brackets(&tile, spot);
            else if (small && spot->cursor)
                bracket(&tile, "[]", ROLE_CURSOR);
        }
    }
}
