#include "screens/editor/easel.h"

#include <string.h>

#include "base/numbers.h"

enum {
    LARGEST_ZOOM = 2,
    SIDE_WIDTH = 19,
    WIDE_WIDTH = 72, // below this, only the chosen brush shows, above the map
    TOOL_WIDTH = 8,
    TOOL_ROWS = 3,
};

static bool is_stone(const struct mark *mark) {
    return mark->role == ROLE_BLACK_STONE || mark->role == ROLE_WHITE_STONE;
}

// Marks show as they are written in the file. Stones can only be seen on their board.
static void draw_mark(const struct easel *easel, struct canvas *canvas, struct rect area,
                      const struct mark *mark) {
    const bool wooden = is_stone(&easel->brushes[1]);
    struct style style = style_on(mark->role, wooden ? ROLE_BOARD : ROLE_PLAIN);
    if (mark->tile == MAP_WALL && canvas->look.unicode && canvas->look.colours == COLOURS_256)
        style.paper = style.ink;
    canvas_fill(canvas, area, mark->tile == MAP_WALL ? canvas_glyph(canvas, U'█', MAP_WALL) : ' ',
                style);
    const struct point centre = {area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
    if (mark->tile == MAP_FLOOR) {
        style.ink = paint_of(wooden ? ROLE_BOARD_LINE : ROLE_MUTED);
        canvas_put(canvas, centre.x, centre.y, canvas_glyph(canvas, U'·', MAP_FLOOR), style);
    } else if (mark->tile != MAP_WALL) {
        canvas_put(canvas, centre.x, centre.y, (uint32_t)mark->tile, style_with(style, STYLE_BOLD));
    }
}

static struct style label_style(bool chosen) {
    return chosen ? style_bold(ROLE_ACCENT) : style_of(ROLE_PLAIN);
}

static void draw_brush(const void *context, int brush, bool chosen, struct canvas *row) {
    const struct easel *easel = context;
    if (brush <= 9)
        canvas_put(row, 0, 0, (uint32_t)('0' + brush), style_of(ROLE_MUTED));
    draw_mark(easel, row, (struct rect){2, 0, 2, 1}, &easel->brushes[brush]);
    canvas_text(row, 5, 0, label_style(chosen), easel->brushes[brush].name);
}

static void draw_side(struct easel *easel, struct canvas *canvas, struct rect area) {
    const int rows = min_int(easel->palette.count, area.height - TOOL_ROWS);
    area.y += (area.height - TOOL_ROWS - rows) / 2;
    for (enum tool tool = TOOL_PEN; tool < TOOL_COUNT; tool++) {
        const struct rect at = {area.x + 2 + (int)tool % 2 * TOOL_WIDTH, area.y + (int)tool / 2,
                                TOOL_WIDTH, 1};
        const bool chosen = tool == easel->tool;
        easel->tool_areas[tool] = at;
        canvas_text(canvas, at.x, at.y, style_of(ROLE_MUTED), easel_tools[tool].keys);
        canvas_text(canvas, at.x + 2, at.y,
                    style_with(label_style(chosen), chosen ? STYLE_UNDERLINE : 0),
                    easel_tools[tool].does);
    }
    list_draw(&easel->palette, canvas, (struct rect){area.x, area.y + TOOL_ROWS, area.width, rows},
              draw_brush, easel);
}

// Returns the room that is left for the map.
static struct rect draw_palette(struct easel *easel, struct canvas *canvas, struct rect area) {
    if (area.width >= WIDE_WIDTH) {
        draw_side(easel, canvas, (struct rect){area.x, area.y, SIDE_WIDTH, area.height});
        return (struct rect){area.x + SIDE_WIDTH, area.y, area.width - SIDE_WIDTH, area.height};
    }
    memset(easel->tool_areas, 0, sizeof easel->tool_areas);
    list_draw(&easel->palette, canvas, (struct rect){area.x, area.y, SIDE_WIDTH, 1}, draw_brush,
              easel);
    canvas_text(canvas, area.x + SIDE_WIDTH + 2, area.y, style_of(ROLE_MUTED), "[ ] other brushes");
    return (struct rect){area.x, area.y + 1, area.width, area.height - 1};
}

struct sketch {
    const struct easel *easel;
    struct canvas *canvas;
};

static void sketch_tile(void *context, struct point at) {
    const struct sketch *sketch = context;
    if (rect_contains(sketch->easel->viewport.tiles, at))
        canvas_fill(sketch->canvas, viewport_tile(&sketch->easel->viewport, at),
                    canvas_glyph(sketch->canvas, U'▒', '+'), style_of(ROLE_PLAN));
}

// The tile keeps its character, with a sign beside it, so colour is not needed to find it.
static void highlight(const struct easel *easel, struct canvas *canvas, const struct map *map,
                      struct point at, enum role role, uint32_t sign) {
    if (!rect_contains(easel->viewport.tiles, at))
        return;
    const struct rect area = viewport_tile(&easel->viewport, at);
    const struct style style = style_with(style_bold(role), STYLE_REVERSE);
    const int x = area.x + (area.width - 1) / 2;
    canvas_fill(canvas, area, ' ', style);
    canvas_put(canvas, x, area.y, (uint32_t)map_tile(map, at), style);
    canvas_put(canvas, x + 1, area.y, sign, style);
}

int easel_cursor_row(const struct easel *easel) {
    const struct rect tile = viewport_tile(&easel->viewport, easel->cursor);
    return easel->origin.y + tile.y + tile.height - 1;
}

void easel_draw(struct easel *easel, struct canvas *canvas, struct rect area,
                const struct point *flaw) {
    const struct map *map = easel_map(easel);
    area = draw_palette(easel, canvas, area);
    if (!grid_contains(map->size, easel->cursor))
        easel_go_to(easel, easel->cursor);

    // Half blocks cannot show a mark, so the viewport is told that there are none.
    struct viewport *viewport = &easel->viewport;
    const struct size room = {area.width, area.height};
    viewport_fit(viewport, map->size, room, (struct look){0}, easel->focus);
    viewport->zoom = min_int(viewport->zoom, LARGEST_ZOOM);
    const struct size size = viewport_size(viewport);
    easel->origin = (struct point){area.x + (room.width - size.width) / 2,
                                   area.y + (room.height - size.height) / 2};
    if (size.width + 2 <= room.width && size.height + 2 <= room.height)
        canvas_frame(canvas,
                     (struct rect){easel->origin.x - 1, easel->origin.y - 1, size.width + 2,
                                   size.height + 2},
                     style_of(ROLE_FRAME));
    struct canvas part = canvas_part(
        canvas, (struct rect){easel->origin.x, easel->origin.y, size.width, size.height});

    const struct rect shown = viewport->tiles;
    for (int i = 0; i < shown.width * shown.height; i++) {
        const struct point at = {shown.x + i % shown.width, shown.y + i / shown.width};
        draw_mark(easel, &part, viewport_tile(viewport, at), easel_mark(easel, map_tile(map, at)));
    }
    if (easel->anchored)
        shape_trace(easel->tool, easel->anchor, easel->cursor, sketch_tile,
                    &(struct sketch){easel, &part});
    if (flaw)
        highlight(easel, &part, map, *flaw, ROLE_BAD, '!');
    highlight(easel, &part, map, easel->cursor, ROLE_ACCENT, '<');
}
