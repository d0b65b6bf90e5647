// A scrolling list, one row to an item. The owner sets `count` and paints the rows.
#pragma once

#include "engine/canvas.h"
#include "engine/input.h"

struct list {
    int count, selected;
    int first;        // the top item that shows
    struct rect area; // where it was last drawn
};

enum list_event {
    LIST_IGNORED,
    LIST_MOVED,
    LIST_CHOSEN, // Enter, or a click on the selected item
};

// Up, down, page keys, wheel and clicks. The mouse must be on the canvas that it was drawn on.
enum list_event list_press(struct list *list, const struct input *input);

// Paints the marker and a scroll bar, and calls `draw_item` with a one-row canvas for each item.
void list_draw(struct list *list, struct canvas *canvas, struct rect area,
               void (*draw_item)(const void *context, int item, bool selected, struct canvas *row),
               const void *context);
