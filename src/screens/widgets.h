// The parts that screens share, so that they all look alike.
#pragma once

#include "screens/app.h"

// The top row: " Title · subtitle            corner". The last two may be NULL.
void widget_header(struct canvas *canvas, const char *title, const char *subtitle,
                   const char *corner);

enum { KEY_LINE_LIMIT = 24 };

// Hints that depend on the moment, gathered for widget_keys. All zeros is an empty line.
struct key_line {
    struct key_hint hints[KEY_LINE_LIMIT + 1];
    int count;
};

// NULL `keys`, as for a command that is bound to nothing, adds no hint.
void key_line_add(struct key_line *line, const char *keys, const char *does);

// The hints under the player's own bindings. A command that is bound to nothing is left out.
struct key_line key_line_bound(const struct app *app, const struct key_hint *hints);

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
