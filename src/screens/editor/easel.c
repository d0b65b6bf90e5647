#include "screens/editor/easel.h"

#include <ctype.h>

#include "base/numbers.h"
#include "engine/game.h"
#include "store/level_file.h"

enum { START_TILE = '@', DIGIT_COUNT = 10 };

const struct key_hint easel_tools[TOOL_COUNT] = {
    {"e", "pen"}, {"n", "line"}, {"b", "box"}, {"f", "fill"}};

bool easel_open(struct easel *easel, struct sheet *sheet, struct journal *journal) {
    *easel = (struct easel){sheet, journal, options_find(sheet->options, "map"),
                            .brushes = {{MAP_FLOOR, "floor", ROLE_FAINT}}, .palette.count = 1};
    if (easel->option < 0)
        return false;
    const struct mark *mark = sheet->options[easel->option].marks;
    while (mark->tile && easel->palette.count < EASEL_BRUSH_LIMIT)
        easel->brushes[easel->palette.count++] = *mark++;
    easel->palette.selected = 1;

    const struct map *map = easel_map(easel);
    struct point start = {map->size.width / 2, map->size.height / 2};
    map_find(map, START_TILE, &start);
    easel_go_to(easel, start);
    return true;
}

void easel_close(struct easel *easel) {
    map_free(&easel->stand_in);
}

static struct value *value_named(const struct easel *easel, const char *key) {
    const int option = options_find(easel->sheet->options, key);
    return option < 0 ? NULL : &easel->sheet->values.values[option];
}

bool easel_has_own_map(const struct easel *easel) {
    return value_named(easel, "map")->map.tiles != NULL;
}

bool easel_is_square(const struct easel *easel) {
    return value_named(easel, "size") != NULL;
}

static int brush_of(const struct easel *easel, uint32_t tile) {
    for (int i = 0; i < easel->palette.count; i++)
        if ((uint32_t)easel->brushes[i].tile == tile)
            return i;
    return -1;
}

const struct mark *easel_mark(const struct easel *easel, char tile) {
    return &easel->brushes[max_int(0, brush_of(easel, (uint32_t)tile))];
}

// Whatever the game generates, or else an empty floor with a start in the middle.
static struct map make_stand_in(const struct easel *easel) {
    const struct level borrowed = sheet_level(easel->sheet);
    struct level level = level_copy(&borrowed);
    struct rng rng = rng_seeded(1, RNG_GENERATOR);
    if (level.game->rules->generate)
        level.game->rules->generate(&level, &rng);
    struct map map = map_copy(&level_value(&level, easel->option - LEVEL_KEY_COUNT)->map);
    level_free(&level);
    if (map.tiles)
        return map;

    const bool square = easel_is_square(easel);
    const struct size size = {value_named(easel, square ? "size" : "width")->number,
                              value_named(easel, square ? "size" : "height")->number};
    map = map_filled(size, MAP_FLOOR);
    if (brush_of(easel, START_TILE) >= 0)
        map.tiles[grid_index(size, (struct point){size.width / 2, size.height / 2})] = START_TILE;
    return map;
}

const struct map *easel_map(struct easel *easel) {
    if (easel_has_own_map(easel))
        return &value_named(easel, "map")->map;
    if (!easel->stand_in.tiles || easel->stand_in_revision != easel->journal->revision) {
        map_free(&easel->stand_in);
        easel->stand_in = make_stand_in(easel);
        easel->stand_in_revision = easel->journal->revision;
    }
    return &easel->stand_in;
}

// A maze's width counts rooms, so one that did not match the old map is dropped, not changed.
static void follow_map(struct easel *easel, const char *key, int old_side, int side) {
    const int row = options_find(easel->sheet->options, key);
    const struct value *value = value_named(easel, key);
    if (!value || !value->given || value->number == side)
        return;
    const struct option *option = &easel->sheet->options[row];
    const bool follows = value->number == old_side && side >= option->min && side <= option->max;
    journal_set(easel->journal, row,
                follows ? (struct value){.given = true, .number = side} : value_default(option));
}

void easel_replace(struct easel *easel, struct map map) {
    const struct size old = easel_map(easel)->size;
    follow_map(easel, "width", old.width, map.size.width);
    follow_map(easel, "size", old.width, map.size.width);
    follow_map(easel, "height", old.height, map.size.height);
    journal_set(easel->journal, easel->option, (struct value){.given = true, .map = map});
}

static struct point within(struct easel *easel, struct point at) {
    const struct size size = easel_map(easel)->size;
    return (struct point){clamp_int(at.x, 0, size.width - 1), clamp_int(at.y, 0, size.height - 1)};
}

void easel_go_to(struct easel *easel, struct point at) {
    easel->cursor = easel->focus = within(easel, at);
}

struct stroke {
    struct easel *easel;
    const struct mark *brush;
    bool sweeping; // it passes over a mark that stands only once, such as the start
};

static void dab(void *context, struct point at) {
    const struct stroke *stroke = context;
    struct easel *easel = stroke->easel;
    const struct mark *under = easel_mark(easel, map_tile(easel_map(easel), at));
    if (under == stroke->brush || (under->single && stroke->sweeping))
        return;
    if (!easel_has_own_map(easel))
        easel_replace(easel, map_copy(easel_map(easel)));
    struct point old;
    if (stroke->brush->single && map_find(easel_map(easel), stroke->brush->tile, &old))
        journal_set_tile(easel->journal, easel->option, old, MAP_FLOOR);
    journal_set_tile(easel->journal, easel->option, at, stroke->brush->tile);
}

// From a tile to the cursor. A mark that may stand only once goes to the cursor alone.
static void paint(struct easel *easel, int brush, enum tool tool, struct point from) {
    struct stroke stroke = {easel, &easel->brushes[brush], !point_equal(from, easel->cursor)};
    if (stroke.brush->single)
        dab(&stroke, easel->cursor);
    else if (tool == TOOL_FILL)
        easel_replace(easel, shape_flooded(easel_map(easel), easel->cursor, stroke.brush->tile));
    else
        shape_trace(tool, within(easel, from), easel->cursor, dab, &stroke);
}

static void paint_one(struct easel *easel, int brush) {
    journal_begin(easel->journal);
    paint(easel, brush, TOOL_PEN, easel->cursor);
}

static void use_tool(struct easel *easel) {
    const bool two_ends = easel->tool == TOOL_LINE || easel->tool == TOOL_BOX;
    if (two_ends && !easel->anchored) {
        easel->anchored = true;
        easel->anchor = easel->cursor;
        return;
    }
    journal_begin(easel->journal);
    paint(easel, easel->palette.selected, easel->tool, two_ends ? easel->anchor : easel->cursor);
    easel->anchored = false;
}

static void take_tool(struct easel *easel, enum tool tool) {
    easel->tool = tool;
    easel->anchored = false;
}

static void click_beside(struct easel *easel, const struct input *input) {
    list_press(&easel->palette, input);
    for (enum tool tool = TOOL_PEN; tool < TOOL_COUNT; tool++)
        if (rect_contains(easel->tool_areas[tool], input->at))
            take_tool(easel, tool);
}

// A line or a box is either dragged out, or clicked at each end.
static void use_mouse(struct easel *easel, const struct input *input) {
    const struct viewport *viewport = &easel->viewport;
    const struct point cell = {input->at.x - easel->origin.x, input->at.y - easel->origin.y};
    const struct size shown = viewport_size(viewport);
    const struct point before = easel->cursor;
    const struct point tile = within(
        easel, viewport_tile_at(viewport, (struct point){clamp_int(cell.x, 0, shown.width - 1),
                                                         clamp_int(cell.y, 0, shown.height - 1)}));
    if (input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE) {
        if (!easel->dragging)
            return;
        easel->cursor = tile;
        easel->dragging = input->kind == INPUT_DRAG;
        if (easel->tool == TOOL_PEN)
            paint(easel, easel->palette.selected, TOOL_PEN, before);
        else if (!easel->dragging && easel->anchored && !point_equal(tile, easel->anchor))
            use_tool(easel);
    } else if (!grid_contains(shown, cell)) {
        click_beside(easel, input);
    } else {
        easel->cursor = tile;
        easel->dragging = input->kind == INPUT_CLICK;
        if (easel->dragging)
            use_tool(easel);
        else
            paint_one(easel, 0);
    }
}

static bool jump(struct easel *easel, const struct input *input) {
    const struct rect page = easel->viewport.tiles;
    struct point to = easel->cursor;
    if (input_is_direction(input))
        to = point_step(to, (enum direction)input->kind);
    else if (input->kind == INPUT_PAGE_UP || input->kind == INPUT_PAGE_DOWN)
        to.y += input->kind == INPUT_PAGE_UP ? -page.height : page.height;
    else if (input->kind == INPUT_HOME || input->kind == INPUT_END)
        to.x += input->kind == INPUT_HOME ? -page.width : page.width;
    else
        return false;
    easel_go_to(easel, to);
    return true;
}

static bool choose(struct easel *easel, uint32_t key) {
    for (enum tool tool = TOOL_PEN; tool < TOOL_COUNT; tool++) {
        if (key == (uint32_t)easel_tools[tool].keys[0]) {
            take_tool(easel, tool);
            return true;
        }
    }
    if (key == '[' || key == ']')
        easel->palette.selected =
            wrap_int(easel->palette.selected + (key == '[' ? -1 : 1), easel->palette.count);
    else if (key - '0' < (uint32_t)min_int(DIGIT_COUNT, easel->palette.count))
        easel->palette.selected = (int)(key - '0');
    else
        return false;
    return true;
}

// A mark can be typed as it is in the file, unless it is a small letter or a digit: those are keys.
static bool type_mark(struct easel *easel, uint32_t key) {
    const int brush = brush_of(easel, key);
    if (brush < 0 || islower((int)key) || isdigit((int)key))
        return false;
    easel->palette.selected = brush;
    paint_one(easel, brush);
    return true;
}

bool easel_press(struct easel *easel, const struct input *input) {
    easel->cursor = within(easel, easel->cursor);
    if (input_is_mouse(input)) {
        use_mouse(easel, input);
        return true;
    }
    easel->dragging = false;
    if (input->kind == INPUT_ACT)
        use_tool(easel);
    else if (input->kind == INPUT_ERASE || input->character == 'x')
        paint_one(easel, 0);
    else if (input->kind == INPUT_ESCAPE)
        easel->anchored = false;
    else
        return type_mark(easel, input->character) || jump(easel, input) ||
               choose(easel, input->character);
    return true;
}
