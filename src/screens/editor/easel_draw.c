#include "screens/editor/easel.h"

#include "base/numbers.h"

enum { LARGEST_ZOOM = 2 };

static bool is_stone(const struct mark *mark) {
    return mark->role == ROLE_BLACK_STONE || mark->role == ROLE_WHITE_STONE;
}

static const struct mark *mark_of(const struct easel *easel, char tile) {
    for (int i = 1; i < easel->brush_count; i++)
        if (easel->brushes[i].tile == tile)
            return &easel->brushes[i];
    return &easel->brushes[0];
}

// Marks show as they are written in the file. Stones can only be seen on their board.
static void draw_mark(const struct easel *easel, struct canvas *canvas, struct rect area,
                      const struct mark *mark) {
    const bool wooden = is_stone(&easel->brushes[1]);
    struct style style = style_on(mark->role, wooden ? ROLE_BOARD : ROLE_PLAIN);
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

// The chosen brush is named; the rest only where there is room for all the names.
static int brush_width(const struct easel *easel, int brush, bool all_named) {
    const bool named = all_named || brush == easel->brush;
    return 6 + (named ? 1 + text_width(easel->brushes[brush].name) : 0);
}

static int brushes_width(const struct easel *easel, int from, int to, bool all_named) {
    int width = 0;
    for (int i = from; i < to; i++)
        width += brush_width(easel, i, all_named);
    return width;
}

static void draw_brushes(struct easel *easel, struct canvas *canvas, int y) {
    const bool all_named = brushes_width(easel, 0, easel->brush_count, true) <= canvas->width;
    int first = 0;
    while (first < easel->brush &&
           brushes_width(easel, first, min_int(easel->brush + 2, easel->brush_count), all_named) >
               canvas->width)
        first++;
    int x =
        max_int(0, (canvas->width - brushes_width(easel, 0, easel->brush_count, all_named)) / 2);
    for (int i = 0; i < easel->brush_count; i++) {
        const int width = i < first ? 0 : brush_width(easel, i, all_named);
        easel->brush_areas[i] = (struct rect){x, y, width, 1};
        if (!width)
            continue;
        const bool chosen = i == easel->brush;
        const struct style style = chosen ? style_bold(ROLE_ACCENT) : style_of(ROLE_MUTED);
        if (i <= 9)
            canvas_put(canvas, x + 1, y, (uint32_t)('0' + i), style);
        draw_mark(easel, canvas, (struct rect){x + 3, y, 2, 1}, &easel->brushes[i]);
        if (all_named || chosen)
            canvas_text(
                canvas,
                x + 5 + (easel->brushes[i].tile == MAP_WALL || is_stone(&easel->brushes[1])), y,
                chosen ? style_with(style, STYLE_UNDERLINE) : style, easel->brushes[i].name);
        if (chosen)
            canvas_put(canvas, x, y, canvas_glyph(canvas, U'▸', '>'), style);
        x += width;
    }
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

void easel_draw(struct easel *easel, struct canvas *canvas, struct rect area,
                const struct point *flaw) {
    const struct map *map = easel_map(easel);
    draw_brushes(easel, canvas, area.y);
    if (!grid_contains(map->size, easel->cursor))
        easel_go_to(easel, easel->cursor);

    // Half blocks cannot show a mark, so the viewport is told that there are none.
    struct viewport *viewport = &easel->viewport;
    const struct size room = {area.width, area.height - 1};
    viewport_fit(viewport, map->size, room, (struct look){0}, easel->focus);
    viewport->zoom = min_int(viewport->zoom, LARGEST_ZOOM);
    const struct size size = viewport_size(viewport);
    easel->origin = (struct point){area.x + (room.width - size.width) / 2,
                                   area.y + 1 + (room.height - size.height + 1) / 2};
    struct canvas part = canvas_part(
        canvas, (struct rect){easel->origin.x, easel->origin.y, size.width, size.height});

    const struct rect shown = viewport->tiles;
    for (int i = 0; i < shown.width * shown.height; i++) {
        const struct point at = {shown.x + i % shown.width, shown.y + i / shown.width};
        draw_mark(easel, &part, viewport_tile(viewport, at), mark_of(easel, map_tile(map, at)));
    }
    if (easel->anchored)
        shape_trace(easel->tool, easel->anchor, easel->cursor, sketch_tile,
                    &(struct sketch){easel, &part});
    if (flaw)
        highlight(easel, &part, map, *flaw, ROLE_BAD, '!');
    highlight(easel, &part, map, easel->cursor, ROLE_ACCENT, '<');
}
