// A rectangle of character cells. Everything on screen is painted on one, and whatever falls
// outside it is clipped. On an ASCII terminal lines, arrows, blocks and dots get plain stand-ins
// by themselves (see term/glyphs.c); use canvas_glyph where meaning needs a better one.
#pragma once

#include "base/grid.h"
#include "base/text.h"
#include "engine/style.h"

struct cell {
    uint32_t glyph; // 0 in the second column of a wide character
    struct style style;
};

struct canvas {
    int width, height;
    int stride;
    struct cell *cells;
    struct look look;
};

// Blank to begin with.
struct canvas canvas_create(struct size size, struct look look);
void canvas_free(struct canvas *canvas);

// A window onto part of a canvas, with its own origin and clipping. It is not freed.
struct canvas canvas_part(const struct canvas *canvas, struct rect area);

static inline struct rect canvas_bounds(const struct canvas *canvas) {
    return (struct rect){0, 0, canvas->width, canvas->height};
}

// NULL outside the canvas.
static inline struct cell *canvas_cell(const struct canvas *canvas, int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->stride + x] : NULL;
}

static inline uint32_t canvas_glyph(const struct canvas *canvas, uint32_t unicode, char ascii) {
    return canvas->look.unicode ? unicode : (uint32_t)ascii;
}

static inline void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph,
                              struct style style) {
    struct cell *cell = canvas_cell(canvas, x, y);
    if (cell)
        *cell = (struct cell){glyph, style};
}

// Like canvas_put, but keeps the paper that is already there.
void canvas_stamp(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style);

// Paints half a cell, which is square: `y` counts half rows.
void canvas_pixel(struct canvas *canvas, int x, int y, struct paint paint);

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t glyph, struct style style);

// A rounded line along the inside edge of `area`.
void canvas_frame(struct canvas *canvas, struct rect area, struct style style);

void canvas_blit(struct canvas *canvas, int x, int y, const struct canvas *source);

// Blanks what is left of each wide character that was half painted over.
void canvas_drop_halves(struct canvas *canvas);

// These return the column after the text. It may be anyone's: control characters are made safe.
int canvas_text(struct canvas *canvas, int x, int y, struct style style, const char *text);
int canvas_print(struct canvas *canvas, int x, int y, struct style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

// Ends with an ellipsis where the text is wider than `width`.
int canvas_text_within(struct canvas *canvas, int x, int y, int width, struct style style,
                       const char *text);

void canvas_text_centred(struct canvas *canvas, int y, struct style style, const char *text);

// Wraps at spaces and newlines. Returns the rows needed, even where `area` has fewer.
int canvas_paragraph(struct canvas *canvas, struct rect area, struct style style, const char *text);
