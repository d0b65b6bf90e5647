// The parts that screens share, so that they all look alike.
#pragma once

#include "engine/canvas.h"
#include "engine/input.h"

// The top row: " Title · subtitle            corner". The last two may be NULL.
void widget_header(struct canvas *canvas, const char *title, const char *subtitle,
                   const char *corner);

// The bottom row. Where they do not all fit, those just before the last two are left out.
void widget_keys(struct canvas *canvas, const struct key_hint *hints);

// The same on any row, centred.
void widget_keys_at(struct canvas *canvas, int y, const struct key_hint *hints);

// A centred box with a title, wrapped text and keys; the last two may be NULL.
void widget_dialog(struct canvas *canvas, enum role role, const char *title, const char *text,
                   const struct key_hint *hints);

// Such a box, blank, for the caller to fill. Returns its inside.
struct canvas widget_box(struct canvas *canvas, struct size inside, enum role role,
                         const char *title);

// How many rows a paragraph takes.
int widget_rows(const char *text, int width);

// A bar of `width` cells, filled in the ratio of `done` to `total`.
void widget_bar(struct canvas *canvas, struct point at, int width, int64_t done, int64_t total);

// "★★☆". Returns the column after it.
int widget_stars(struct canvas *canvas, int x, int y, int stars);

// A warning across the top rows.
void widget_notice(struct canvas *canvas, const char *text);

// In place of whatever does not fit.
void widget_too_small(struct canvas *canvas, struct size needed);

// The centred part of a wide screen that a page of lists and text should keep to.
struct canvas widget_page(const struct canvas *canvas, struct size most, struct point *origin);

// A scrolling list, one row to an item. The owner sets `count` and paints the rows.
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

// A line of text being typed.
struct field {
    char text[256];
};

// True if it took the key: a printable character or Backspace.
bool field_press(struct field *field, const struct input *input);
void field_draw(const struct field *field, struct canvas *canvas, struct point at, int width);
