// The map on the editor's screen: the cursor, the brush and the tools. map_pane.c changes the map
// and map_pane_draw.c shows it. It knows a game only by its table of options.
#pragma once

#include "engine/input.h"
#include "engine/viewport.h"
#include "screens/editor/history.h"
#include "screens/editor/shapes.h"
#include "screens/list.h"
#include "store/level_buffer.h"

enum { MAP_PANE_BRUSH_LIMIT = 64 };

extern const struct key_hint map_pane_tools[TOOL_COUNT];

struct map_pane {
    struct level_buffer *buffer; // borrowed
    struct history *history;     // borrowed
    int option;                  // the map's row in the buffer

    // What a level without a map looks like. It becomes the map at the first stroke.
    struct map stand_in;
    uint64_t stand_in_revision;

    struct mark brushes[MAP_PANE_BRUSH_LIMIT]; // floor, then the game's marks
    struct list palette;                       // of those brushes
    enum tool tool;
    struct point cursor;
    bool anchored; // a line or a box has been begun
    struct point anchor;
    bool dragging;
    char fill_wanted; // a tile; flooding from the cursor can be slow, so it is left to chores.c

    // Where things were last drawn. The window follows the keys, but holds still for the mouse.
    struct viewport viewport;
    struct point focus, origin;
    struct rect tool_areas[TOOL_COUNT];
};

// False for a game that has no maps.
bool map_pane_open(struct map_pane *pane, struct level_buffer *buffer, struct history *history);
void map_pane_close(struct map_pane *pane);

// The level's own map, or the stand-in.
const struct map *map_pane_map(struct map_pane *pane);
bool map_pane_has_own_map(const struct map_pane *pane);

// Whether map_pane_map has a stand-in to make first.
bool map_pane_is_stale(const struct map_pane *pane);

// No fewer than the map has, without making it.
size_t map_pane_most_tiles(const struct map_pane *pane);

const struct mark *map_pane_mark(const struct map_pane *pane, char tile);

// Whether the game's board is always square.
bool map_pane_is_square(const struct map_pane *pane);

// False if it has no use for the key.
bool map_pane_press(struct map_pane *pane, const struct input *input);
void map_pane_go_to(struct map_pane *pane, struct point at);

// Takes over the map, as part of the history's present step. A width, height or size follows it,
// and so do the options that name tiles.
void map_pane_replace(struct map_pane *pane, struct map map);
void map_pane_mirror(struct map_pane *pane, enum mirror mirror);

// The lowest row of the canvas on which the cursor was last drawn.
int map_pane_cursor_row(const struct map_pane *pane);

// The map, with the tools and brushes beside or above it. `flaw` is a tile to mark as wrong, or
// NULL.
void map_pane_draw(struct map_pane *pane, struct canvas *canvas, struct rect area,
                   const struct point *flaw);
