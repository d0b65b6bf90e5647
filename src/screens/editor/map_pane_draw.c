#include "screens/editor/map_pane.h"

#include <string.h>

#include "base/numbers.h"
#include "screens/editor/placements.h"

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
static void draw_mark(const struct map_pane *pane, struct canvas *canvas, struct rect area,
                      const struct mark *mark) {
    const bool wooden = is_stone(&pane->brushes[1]);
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
    const struct map_pane *pane = context;
    if (brush <= 9)
        canvas_put(row, 0, 0, (uint32_t)('0' + brush), style_of(ROLE_MUTED));
    draw_mark(pane, row, (struct rect){2, 0, 2, 1}, &pane->brushes[brush]);
    canvas_text(row, 5, 0, label_style(chosen), pane->brushes[brush].name);
}

static void draw_side(struct map_pane *pane, struct canvas *canvas, struct rect area) {
    const int rows = min_int(pane->palette.count, area.height - TOOL_ROWS);
    area.y += (area.height - TOOL_ROWS - rows) / 2;
    for (enum tool tool = TOOL_PEN; tool < TOOL_COUNT; tool++) {
        const struct rect at = {area.x + 2 + (int)tool % 2 * TOOL_WIDTH, area.y + (int)tool / 2,
                                TOOL_WIDTH, 1};
        const bool chosen = tool == pane->tool;
        pane->tool_areas[tool] = at;
        canvas_text(canvas, at.x, at.y, style_of(ROLE_MUTED), map_pane_tools[tool].keys);
        canvas_text(canvas, at.x + 2, at.y,
                    style_with(label_style(chosen), chosen ? STYLE_UNDERLINE : 0),
                    map_pane_tools[tool].does);
    }
    list_draw(&pane->palette, canvas, (struct rect){area.x, area.y + TOOL_ROWS, area.width, rows},
              draw_brush, pane);
}

// Returns the room that is left for the map.
static struct rect draw_palette(struct map_pane *pane, struct canvas *canvas, struct rect area) {
    if (area.width >= WIDE_WIDTH) {
        draw_side(pane, canvas, (struct rect){area.x, area.y, SIDE_WIDTH, area.height});
        return (struct rect){area.x + SIDE_WIDTH, area.y, area.width - SIDE_WIDTH, area.height};
    }
    memset(pane->tool_areas, 0, sizeof pane->tool_areas);
    list_draw(&pane->palette, canvas, (struct rect){area.x, area.y, SIDE_WIDTH, 1}, draw_brush,
              pane);
    canvas_text(canvas, area.x + SIDE_WIDTH + 2, area.y, style_of(ROLE_MUTED), "[ ] other brushes");
    return (struct rect){area.x, area.y + 1, area.width, area.height - 1};
}

struct sketch {
    const struct map_pane *pane;
    struct canvas *canvas;
};

static void sketch_tile(void *context, struct point at) {
    const struct sketch *sketch = context;
    if (rect_contains(sketch->pane->viewport.tiles, at))
        canvas_fill(sketch->canvas, viewport_tile(&sketch->pane->viewport, at),
                    canvas_glyph(sketch->canvas, U'▒', '+'), style_of(ROLE_PLAN));
}

static void sketch_placement(void *context, struct placement placement) {
    const struct sketch *sketch = context;
    const struct map_pane *pane = sketch->pane;
    if (!rect_contains(pane->viewport.tiles, placement.at))
        return;
    const struct rect area = viewport_tile(&pane->viewport, placement.at);
    if (!placement.kind)
        canvas_print(sketch->canvas, area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2,
                     style_with(style_on(ROLE_BLACK_STONE, ROLE_BOARD), STYLE_BOLD), "%d",
                     placement.number % 100);
    for (int i = 0; placement.kind && i < pane->palette.count; i++)
        if (strcmp(pane->brushes[i].name, placement.kind) == 0)
            draw_mark(pane, sketch->canvas, area, &pane->brushes[i]);
}

// The tile keeps its character, with a sign beside it, so colour is not needed to find it.
static void highlight(const struct map_pane *pane, struct canvas *canvas, const struct map *map,
                      struct point at, enum role role, uint32_t sign) {
    if (!rect_contains(pane->viewport.tiles, at))
        return;
    const struct rect area = viewport_tile(&pane->viewport, at);
    const struct style style = style_with(style_bold(role), STYLE_REVERSE);
    const int x = area.x + (area.width - 1) / 2;
    canvas_fill(canvas, area, ' ', style);
    canvas_put(canvas, x, area.y, (uint32_t)map_tile(map, at), style);
    canvas_put(canvas, x + 1, area.y, sign, style);
}

int map_pane_cursor_row(const struct map_pane *pane) {
    const struct rect tile = viewport_tile(&pane->viewport, pane->cursor);
    return pane->origin.y + tile.y + tile.height - 1;
}

void map_pane_draw(struct map_pane *pane, struct canvas *canvas, struct rect area,
                   const struct point *flaw) {
    const struct map *map = map_pane_map(pane);
    area = draw_palette(pane, canvas, area);
    if (!grid_contains(map->size, pane->cursor))
        map_pane_go_to(pane, pane->cursor);

    // Half blocks cannot show a mark, so the viewport is told that there are none.
    struct viewport *viewport = &pane->viewport;
    const struct size room = {area.width, area.height};
    viewport_fit(viewport, map->size, room, (struct look){0}, pane->focus);
    viewport->zoom = min_int(viewport->zoom, LARGEST_ZOOM);
    const struct size size = viewport_size(viewport);
    pane->origin = (struct point){area.x + (room.width - size.width) / 2,
                                  area.y + (room.height - size.height) / 2};
    if (size.width + 2 <= room.width && size.height + 2 <= room.height)
        canvas_frame(
            canvas,
            (struct rect){pane->origin.x - 1, pane->origin.y - 1, size.width + 2, size.height + 2},
            style_of(ROLE_FRAME));
    struct canvas part =
        canvas_part(canvas, (struct rect){pane->origin.x, pane->origin.y, size.width, size.height});

    const struct rect shown = viewport->tiles;
    for (int i = 0; i < shown.width * shown.height; i++) {
        const struct point at = {shown.x + i % shown.width, shown.y + i / shown.width};
        draw_mark(pane, &part, viewport_tile(viewport, at), map_pane_mark(pane, map_tile(map, at)));
    }
    placements_visit(&pane->buffer->values, map->size, sketch_placement,
                     &(struct sketch){pane, &part});
    if (pane->anchored)
        shape_trace(pane->tool, pane->anchor, pane->cursor, sketch_tile,
                    &(struct sketch){pane, &part});
    if (flaw)
        highlight(pane, &part, map, *flaw, ROLE_BAD, '!');
    highlight(pane, &part, map, pane->cursor, ROLE_ACCENT, '<');
}
