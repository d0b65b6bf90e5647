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
        return (struct cell){round, side == STONE_WHITE ? style_with(style, STYLE_BOLD) : style};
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
    struct style style = on_board(ROLE_BOARD_LINE);
    style.ink.shade = area.height == 1 ? 2 : 0; // close lines would drown small stones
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

// Two rows by four columns have no middle cell, so the lines run between cells: one is an
// underline, and the other a sliver at a cell's right edge.
static void draw_lines_between(const struct tile *tile) {
    const int column = third(tile->point.x, tile->grid.width);
    const int row = third(tile->point.y, tile->grid.height);
    for (int y = 0; y < 2; y++) {
        for (int x = 0; x < 4; x++) {
            const bool across = y == 0 && column != (x < 2 ? 0 : 2);
            const bool down = x == 1 && row != 2 * y;
            const struct style style = on_board(ROLE_BOARD_LINE);
            canvas_put(tile->canvas, tile->area.x + x, tile->area.y + y, down ? U'▕' : ' ',
                       across ? style_with(style, STYLE_UNDERLINE) : style);
        }
    }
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

static const struct {
    enum role role;
    uint32_t unicode;
    char ascii;
    bool badge; // it stands out on paper of its own colour
} signs[NOTE_WINNING + 1] = {
    [NOTE_FORBIDDEN] = {ROLE_BAD, U'×', '#'},   [NOTE_HINT] = {ROLE_PLAN, '*', '*', true},
    [NOTE_PLAYED] = {ROLE_BAD, '?', '?', true}, [NOTE_CHANCE] = {ROLE_GOOD, '+', '+', true},
    [NOTE_DANGER] = {ROLE_BAD, '!', '!', true}, [NOTE_EXPECTED] = {ROLE_PLAN, '0', '0'},
    [NOTE_LAST] = {ROLE_BAD, U'●', 0},          [NOTE_WINNING] = {ROLE_GOOD, U'★', 0},
};

// Colours that suit the terminal's background are too pale for wood.
static struct style dark_ink(enum role role) {
    return (struct style){paint_shaded(role, -3), paint_of(ROLE_BOARD), STYLE_BOLD};
}

// The cells that a round stone would cover.
static void tint(const struct tile *tile, struct paint paper) {
    struct rect area = tile->area;
    area.width -= area.height % 2;
    canvas_fill(tile->canvas, area, ' ', (struct style){.paper = paper});
}

static void draw_note(const struct tile *tile, const struct spot *spot) {
    if (!signs[spot->note].ascii)
        return;
    const uint32_t glyph =
        canvas_glyph(tile->canvas, signs[spot->note].unicode, signs[spot->note].ascii) +
        (uint32_t)(spot->note == NOTE_EXPECTED ? spot->order : 0);
    const enum role role = signs[spot->note].role;
    if (signs[spot->note].badge)
        canvas_put(tile->canvas, tile->centre.x, tile->centre.y, glyph,
                   style_with(style_on(ROLE_BLACK_STONE, role), STYLE_BOLD));
    else
        canvas_stamp(tile->canvas, tile->centre.x, tile->centre.y, glyph, dark_ink(role));
}

static void draw_small_spot(const struct tile *tile, const struct spot *spot) {
    draw_lines(tile);
    if (spot->stone == STONE_NONE) {
        draw_note(tile, spot);
        return;
    }
    const struct cell stone = small_stone(spot->stone, tile->canvas->look);
    canvas_put(tile->canvas, tile->centre.x, tile->centre.y, stone.glyph, stone.style);
}

static void cross_out(const struct tile *tile) {
    const int last = tile->area.height - 1;
    const int left = tile->centre.x - last / 2;
    for (int i = 0; i <= last; i++) {
        const int y = tile->area.y + i;
        canvas_stamp(tile->canvas, left + i, y, U'╲', dark_ink(ROLE_BAD));
        canvas_stamp(tile->canvas, left + last - i, y, 2 * i == last ? U'╳' : U'╱',
                     dark_ink(ROLE_BAD));
    }
}

// A stone's note goes in its middle cell if it has one, and otherwise behind it.
static void draw_large_spot(const struct tile *tile, const struct spot *spot) {
    const bool has_middle = tile->area.height % 2;
    const bool noted_stone = spot->note == NOTE_LAST || spot->note == NOTE_WINNING;
    const enum role role = signs[spot->note].role;
    if (has_middle)
        draw_lines(tile);
    else
        draw_lines_between(tile);
    if (spot->cursor)
        tint(tile, paint_shaded(ROLE_CURSOR, 3));
    else if (signs[spot->note].badge || spot->note == NOTE_WINNING)
        tint(tile, paint_of(role));
    else if (noted_stone && !has_middle)
        tint(tile, paint_of(ROLE_BOARD_LINE));

    if (spot->stone == STONE_NONE)
        draw_note(tile, spot);
    else
        draw_round_stone(tile, spot->stone);
    if (spot->note == NOTE_FORBIDDEN)
        cross_out(tile);
    if (noted_stone && has_middle)
        canvas_stamp(tile->canvas, tile->centre.x, tile->centre.y, signs[spot->note].unicode,
                     style_of(role));
}

static void bracket(const struct tile *tile, const char *pair, enum role role) {
    for (int side = 0; side < 2; side++)
        canvas_stamp(tile->canvas, tile->centre.x - 1 + 2 * side, tile->centre.y,
                     (uint32_t)pair[side], role == ROLE_CURSOR ? style_bold(role) : dark_ink(role));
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
    struct tile cursor = {0};
    for (int i = 0; i < shown.width * shown.height; i++) {
        const struct point at = {shown.x + i % shown.width, shown.y + i / shown.width};
        const struct tile tile = tile_of(layout, canvas, spots->grid, at);
        const struct spot *spot = &spots->at[grid_index(spots->grid, at)];
        (small ? draw_small_spot : draw_large_spot)(&tile, spot);
        if (labelled && (at.x == shown.x || at.y == shown.y))
            draw_labels(&tile, false, size.height - 1);
        if (spot->cursor)
            cursor = tile;
        // The cell on the right is this point's own, and the one on the left is already painted.
        if (small && spot->note >= NOTE_LAST)
            bracket(&tile, spot->note == NOTE_LAST ? "()" : "==", ROLE_BAD);
    }
    if (cursor.canvas && labelled)
        draw_labels(&cursor, true, size.height - 1);
    if (cursor.canvas && small)
        bracket(&cursor, "[]", ROLE_CURSOR);
}
