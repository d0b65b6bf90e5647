#include "screens/editor/map_pane.h"

#include <ctype.h>

#include "base/numbers.h"
#include "engine/game.h"
#include "screens/editor/placements.h"
#include "store/level_file.h"

enum { START_TILE = '@', DIGIT_COUNT = 10 };

const struct key_hint map_pane_tools[TOOL_COUNT] = {
    {"e", "pen"}, {"n", "line"}, {"b", "box"}, {"f", "fill"}};

bool map_pane_open(struct map_pane *pane, struct level_buffer *buffer, struct history *history) {
    *pane = (struct map_pane){buffer, history, options_find(buffer->options, "map"),
                              .brushes = {{MAP_FLOOR, "floor", ROLE_FAINT}}, .palette.count = 1};
    if (pane->option < 0)
        return false;
    const struct mark *mark = buffer->options[pane->option].marks;
    while (mark->tile && pane->palette.count < MAP_PANE_BRUSH_LIMIT)
        pane->brushes[pane->palette.count++] = *mark++;
    pane->palette.selected = 1;

    const struct map *map = map_pane_map(pane);
    struct point start = {map->size.width / 2, map->size.height / 2};
    map_find(map, START_TILE, &start);
    map_pane_go_to(pane, start);
    return true;
}

void map_pane_close(struct map_pane *pane) {
    map_free(&pane->stand_in);
}

static struct value *value_named(const struct map_pane *pane, const char *key) {
    const int option = options_find(pane->buffer->options, key);
    return option < 0 ? NULL : &pane->buffer->values.values[option];
}

bool map_pane_has_own_map(const struct map_pane *pane) {
    return value_named(pane, "map")->map.tiles != NULL;
}

bool map_pane_is_square(const struct map_pane *pane) {
    return value_named(pane, "size") != NULL;
}

static int brush_of(const struct map_pane *pane, uint32_t tile) {
    for (int i = 0; i < pane->palette.count; i++)
        if ((uint32_t)pane->brushes[i].tile == tile)
            return i;
    return -1;
}

const struct mark *map_pane_mark(const struct map_pane *pane, char tile) {
    return &pane->brushes[max_int(0, brush_of(pane, (uint32_t)tile))];
}

static struct size size_in_options(const struct map_pane *pane) {
    const bool square = map_pane_is_square(pane);
    return (struct size){value_named(pane, square ? "size" : "width")->number,
                         value_named(pane, square ? "size" : "height")->number};
}

// Whatever the game generates, or else an empty floor with a start in the middle.
static struct map make_stand_in(const struct map_pane *pane) {
    const struct level borrowed = level_buffer_level(pane->buffer);
    struct level level = level_copy(&borrowed);
    struct rng rng = rng_seeded(1, RNG_GENERATOR);
    if (level.game->rules->generate)
        level.game->rules->generate(&level, &rng);
    struct map map = map_copy(&level_value(&level, pane->option - LEVEL_KEY_COUNT)->map);
    level_free(&level);
    if (map.tiles)
        return map;

    const struct size size = size_in_options(pane);
    map = map_filled(size, MAP_FLOOR);
    if (brush_of(pane, START_TILE) >= 0)
        map.tiles[grid_index(size, (struct point){size.width / 2, size.height / 2})] = START_TILE;
    return map;
}

bool map_pane_is_stale(const struct map_pane *pane) {
    return !map_pane_has_own_map(pane) &&
           (!pane->stand_in.tiles || pane->stand_in_revision != pane->history->revision);
}

// A maze's size counts rooms, and a room with its walls is four tiles.
size_t map_pane_most_tiles(const struct map_pane *pane) {
    return map_pane_has_own_map(pane) ? grid_area(value_named(pane, "map")->map.size)
                                      : 4 * grid_area(size_in_options(pane));
}

const struct map *map_pane_map(struct map_pane *pane) {
    if (map_pane_has_own_map(pane))
        return &value_named(pane, "map")->map;
    if (map_pane_is_stale(pane)) {
        map_free(&pane->stand_in);
        pane->stand_in = make_stand_in(pane);
        pane->stand_in_revision = pane->history->revision;
    }
    return &pane->stand_in;
}

// A maze's width counts rooms, so one that did not match the old map is dropped, not changed.
static void follow_map(struct map_pane *pane, const char *key, int old_side, int side) {
    const int row = options_find(pane->buffer->options, key);
    const struct value *value = value_named(pane, key);
    if (!value || !value->given || value->number == side)
        return;
    const struct option *option = &pane->buffer->options[row];
    const bool follows = value->number == old_side && side >= option->min && side <= option->max;
    history_set(pane->history, row,
                follows ? (struct value){.given = true, .number = side} : value_default(option));
}

static const struct mark *marks_of(const struct map_pane *pane) {
    return pane->buffer->options[pane->option].marks;
}

static void replace(struct map_pane *pane, struct map map, enum mirror mirror) {
    const struct size old = map_pane_map(pane)->size;
    placements_follow(pane->history, map_pane_map(pane), &map, mirror, marks_of(pane));
    follow_map(pane, "width", old.width, map.size.width);
    follow_map(pane, "size", old.width, map.size.width);
    follow_map(pane, "height", old.height, map.size.height);
    history_set(pane->history, pane->option, (struct value){.given = true, .map = map});
}

void map_pane_replace(struct map_pane *pane, struct map map) {
    replace(pane, map, MIRROR_NONE);
}

void map_pane_mirror(struct map_pane *pane, enum mirror mirror) {
    replace(pane, shape_mirrored(map_pane_map(pane), mirror, marks_of(pane)), mirror);
}

static struct point within(struct map_pane *pane, struct point at) {
    const struct size size = map_pane_map(pane)->size;
    return (struct point){clamp_int(at.x, 0, size.width - 1), clamp_int(at.y, 0, size.height - 1)};
}

void map_pane_go_to(struct map_pane *pane, struct point at) {
    pane->cursor = pane->focus = within(pane, at);
}

struct stroke {
    struct map_pane *pane;
    const struct mark *brush;
    bool sweeping; // it passes over a mark that stands only once, such as the start
};

static void dab(void *context, struct point at) {
    const struct stroke *stroke = context;
    struct map_pane *pane = stroke->pane;
    const struct mark *under = map_pane_mark(pane, map_tile(map_pane_map(pane), at));
    if (under->single && stroke->sweeping)
        return;
    if (under != stroke->brush && !map_pane_has_own_map(pane))
        map_pane_replace(pane, map_copy(map_pane_map(pane)));
    if (placements_paint(pane->history, at, stroke->brush->name) || under == stroke->brush)
        return;
    struct point old;
    if (stroke->brush->single && map_find(map_pane_map(pane), stroke->brush->tile, &old))
        history_set_tile(pane->history, pane->option, old, MAP_FLOOR);
    history_set_tile(pane->history, pane->option, at, stroke->brush->tile);
}

// From a tile to the cursor. A mark that may stand only once goes to the cursor alone.
static void paint(struct map_pane *pane, int brush, enum tool tool, struct point from) {
    struct stroke stroke = {pane, &pane->brushes[brush], !point_equal(from, pane->cursor)};
    if (stroke.brush->single)
        dab(&stroke, pane->cursor);
    else if (tool == TOOL_FILL)
        pane->fill_wanted = stroke.brush->tile;
    else
        shape_trace(tool, within(pane, from), pane->cursor, dab, &stroke);
}

static void paint_one(struct map_pane *pane, int brush) {
    history_begin(pane->history);
    paint(pane, brush, TOOL_PEN, pane->cursor);
}

static void use_tool(struct map_pane *pane) {
    const bool two_ends = pane->tool == TOOL_LINE || pane->tool == TOOL_BOX;
    if (two_ends && !pane->anchored) {
        pane->anchored = true;
        pane->anchor = pane->cursor;
        return;
    }
    history_begin(pane->history);
    paint(pane, pane->palette.selected, pane->tool, two_ends ? pane->anchor : pane->cursor);
    pane->anchored = false;
}

static void take_tool(struct map_pane *pane, enum tool tool) {
    pane->tool = tool;
    pane->anchored = false;
}

static void click_beside(struct map_pane *pane, const struct input *input) {
    list_press(&pane->palette, input);
    for (enum tool tool = TOOL_PEN; tool < TOOL_COUNT; tool++)
        if (rect_contains(pane->tool_areas[tool], input->at))
            take_tool(pane, tool);
}

// A line or a box is either dragged out, or clicked at each end.
static void use_mouse(struct map_pane *pane, const struct input *input) {
    const struct viewport *viewport = &pane->viewport;
    const struct point cell = {input->at.x - pane->origin.x, input->at.y - pane->origin.y};
    const struct size shown = viewport_size(viewport);
    const struct point before = pane->cursor;
    const struct point tile = within(
        pane, viewport_tile_at(viewport, (struct point){clamp_int(cell.x, 0, shown.width - 1),
                                                        clamp_int(cell.y, 0, shown.height - 1)}));
    if (input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE) {
        if (!pane->dragging)
            return;
        pane->cursor = tile;
        pane->dragging = input->kind == INPUT_DRAG;
        if (pane->tool == TOOL_PEN)
            paint(pane, pane->palette.selected, TOOL_PEN, before);
        else if (!pane->dragging && pane->anchored && !point_equal(tile, pane->anchor))
            use_tool(pane);
    } else if (!grid_contains(shown, cell)) {
        click_beside(pane, input);
    } else {
        pane->cursor = tile;
        pane->dragging = input->kind == INPUT_CLICK;
        if (pane->dragging)
            use_tool(pane);
        else
            paint_one(pane, 0);
    }
}

static bool jump(struct map_pane *pane, const struct input *input) {
    const struct rect page = pane->viewport.tiles;
    struct point to = pane->cursor;
    if (input_is_direction(input))
        to = point_step(to, (enum direction)input->kind);
    else if (input->kind == INPUT_PAGE_UP || input->kind == INPUT_PAGE_DOWN)
        to.y += input->kind == INPUT_PAGE_UP ? -page.height : page.height;
    else if (input->kind == INPUT_HOME || input->kind == INPUT_END)
        to.x += input->kind == INPUT_HOME ? -page.width : page.width;
    else
        return false;
    map_pane_go_to(pane, to);
    return true;
}

static bool choose(struct map_pane *pane, uint32_t key) {
    for (enum tool tool = TOOL_PEN; tool < TOOL_COUNT; tool++) {
        if (key == (uint32_t)map_pane_tools[tool].keys[0]) {
            take_tool(pane, tool);
            return true;
        }
    }
    if (key == '[' || key == ']')
        pane->palette.selected =
            wrap_int(pane->palette.selected + (key == '[' ? -1 : 1), pane->palette.count);
    else if (key - '0' < (uint32_t)min_int(DIGIT_COUNT, pane->palette.count))
        pane->palette.selected = (int)(key - '0');
    else
        return false;
    return true;
}

// A mark can be typed as it is in the file, unless it is a small letter or a digit: those are keys.
static bool type_mark(struct map_pane *pane, uint32_t key) {
    const int brush = brush_of(pane, key);
    if (brush < 0 || islower((int)key) || isdigit((int)key))
        return false;
    pane->palette.selected = brush;
    paint_one(pane, brush);
    return true;
}

bool map_pane_press(struct map_pane *pane, const struct input *input) {
    pane->cursor = within(pane, pane->cursor);
    if (input_is_mouse(input)) {
        use_mouse(pane, input);
        return true;
    }
    pane->dragging = false;
    if (input->kind == INPUT_ACT)
        use_tool(pane);
    else if (input->kind == INPUT_ERASE || input->character == 'x')
        paint_one(pane, 0);
    else if (input->kind == INPUT_ESCAPE)
        pane->anchored = false;
    else
        return type_mark(pane, input->character) || jump(pane, input) ||
               choose(pane, input->character);
    return true;
}
