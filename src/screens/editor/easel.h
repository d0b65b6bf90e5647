// The map on the editor's screen: the cursor, the brush and the tools. easel.c changes the map and
// easel_draw.c shows it. It knows a game only by its table of options.
#pragma once

#include "engine/input.h"
#include "engine/viewport.h"
#include "screens/editor/journal.h"
#include "screens/editor/shapes.h"
#include "screens/list.h"
#include "store/sheet.h"

enum { EASEL_BRUSH_LIMIT = 64 };

extern const struct key_hint easel_tools[TOOL_COUNT];

struct easel {
    struct sheet *sheet;     // borrowed
    struct journal *journal; // borrowed
    int option;              // the map's row in the sheet

    // What a level without a map looks like. It becomes the map at the first stroke.
    struct map stand_in;
    uint64_t stand_in_revision;

    struct mark brushes[EASEL_BRUSH_LIMIT]; // floor, then the game's marks
    struct list palette;                    // of those brushes
    enum tool tool;
    struct point cursor;
    bool anchored; // a line or a box has been begun
    struct point anchor;
    bool dragging;

    // Where things were last drawn. The window follows the keys, but holds still for the mouse.
    struct viewport viewport;
    struct point focus, origin;
    struct rect tool_areas[TOOL_COUNT];
};

// False for a game that has no maps.
bool easel_open(struct easel *easel, struct sheet *sheet, struct journal *journal);
void easel_close(struct easel *easel);

// The level's own map, or the stand-in.
const struct map *easel_map(struct easel *easel);
bool easel_has_own_map(const struct easel *easel);

const struct mark *easel_mark(const struct easel *easel, char tile);

// Whether the game's board is always square.
bool easel_is_square(const struct easel *easel);

// False if it has no use for the key.
bool easel_press(struct easel *easel, const struct input *input);
void easel_go_to(struct easel *easel, struct point at);

// Takes over the map, as part of the journal's present step. A width, height or size follows it.
void easel_replace(struct easel *easel, struct map map);

// The lowest row of the canvas on which the cursor was last drawn.
int easel_cursor_row(const struct easel *easel);

// The map, with the tools and brushes beside or above it. `flaw` is a tile to mark as wrong, or
// NULL.
void easel_draw(struct easel *easel, struct canvas *canvas, struct rect area,
                const struct point *flaw);
