#include "engine/canvas.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

struct canvas canvas_create(struct size size, struct look look) {
    size = (struct size){max_int(size.width, 0), max_int(size.height, 0)};
    struct canvas canvas = {size.width, size.height, size.width,
                            memory_resize(NULL, grid_area(size), sizeof(struct cell)), look};
    canvas_fill(&canvas, canvas_bounds(&canvas), ' ', style_of(ROLE_PLAIN));
    return canvas;
}

void canvas_free(struct canvas *canvas) {
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct canvas canvas_part(const struct canvas *canvas, struct rect area) {
    struct canvas part = *canvas;
    part.cells = canvas_cell(canvas, area.x, area.y);
    part.width = part.cells ? clamp_int(area.width, 0, canvas->width - area.x) : 0;
    part.height = part.cells ? clamp_int(area.height, 0, canvas->height - area.y) : 0;
    return part;
}

void canvas_stamp(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style) {
    struct cell *cell = canvas_cell(canvas, x, y);
    if (!cell)
        return;
    style.paper = cell->style.paper;
    *cell = (struct cell){glyph, style};
}

void canvas_pixel(struct canvas *canvas, int x, int y, struct paint paint) {
    struct cell *cell = y >= 0 ? canvas_cell(canvas, x, y / 2) : NULL;
    if (!cell)
        return;
    const struct style old = cell->style;
    struct paint top = cell->glyph == U'▀' || cell->glyph == U'█' ? old.ink : old.paper;
    struct paint bottom = cell->glyph == U'▄' || cell->glyph == U'█' ? old.ink : old.paper;
    *(y % 2 ? &bottom : &top) = paint;

    // The background can only be paper, and without colour there is no other paper.
    if (top.role == ROLE_PLAIN)
        *cell = (struct cell){bottom.role == ROLE_PLAIN ? ' ' : U'▄', {bottom, top, 0}};
    else if (paint_equal(top, bottom) ||
             (bottom.role != ROLE_PLAIN && canvas->look.colours == COLOURS_NONE))
        *cell = (struct cell){U'█', {top, paint_of(ROLE_PLAIN), 0}};
    else
        *cell = (struct cell){U'▀', {top, bottom, 0}};
}

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t glyph, struct style style) {
    const int right = min_int(area.x + area.width, canvas->width);
    const int bottom = min_int(area.y + area.height, canvas->height);
    for (int y = max_int(area.y, 0); y < bottom; y++)
        for (int x = max_int(area.x, 0); x < right; x++)
            canvas->cells[y * canvas->stride + x] = (struct cell){glyph, style};
}

void canvas_frame(struct canvas *canvas, struct rect area, struct style style) {
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, U'─', style);
    canvas_fill(canvas, (struct rect){area.x, bottom, area.width, 1}, U'─', style);
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, U'│', style);
    canvas_fill(canvas, (struct rect){right, area.y, 1, area.height}, U'│', style);
    canvas_put(canvas, area.x, area.y, U'╭', style);
    canvas_put(canvas, right, area.y, U'╮', style);
    canvas_put(canvas, area.x, bottom, U'╰', style);
    canvas_put(canvas, right, bottom, U'╯', style);
}

void canvas_blit(struct canvas *canvas, int x, int y, const struct canvas *source) {
    for (int row = 0; row < source->height; row++) {
        for (int column = 0; column < source->width; column++) {
            const struct cell *cell = &source->cells[row * source->stride + column];
            canvas_put(canvas, x + column, y + row, cell->glyph, cell->style);
        }
    }
}

void canvas_drop_halves(struct canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        struct cell *row = canvas_cell(canvas, 0, y);
        for (int x = 0; x < canvas->width; x++) {
            const bool wide = text_character_width(row[x].glyph) > 1;
            if (wide && x + 1 < canvas->width && !row[x + 1].glyph)
                x++;
            else if (wide || !row[x].glyph)
                row[x].glyph = ' ';
        }
    }
}

// Writes the text up to `end`, stopping before column `limit`.
static int write_span(struct canvas *canvas, struct point at, int limit, struct style style,
                      const char *text, const char *end) {
    while (text < end) {
        uint32_t glyph = text_next(&text);
        if (text_is_control(glyph))
            glyph = glyph == '\n' || glyph == '\t' ? ' ' : TEXT_REPLACEMENT;
        const int width = text_character_width(glyph);
        if (at.x + width > limit)
            break;
        for (int i = 0; i < width; i++)
            canvas_put(canvas, at.x++, at.y, i ? 0 : glyph, style);
    }
    return at.x;
}

int canvas_text(struct canvas *canvas, int x, int y, struct style style, const char *text) {
    return write_span(canvas, (struct point){x, y}, canvas->width, style, text, strchr(text, 0));
}

int canvas_print(struct canvas *canvas, int x, int y, struct style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    x = canvas_text(canvas, x, y, style, text);
    free(text);
    return x;
}

int canvas_text_within(struct canvas *canvas, int x, int y, int width, struct style style,
                       const char *text) {
    width = min_int(width, canvas->width - x);
    if (text_width(text) <= width)
        return canvas_text(canvas, x, y, style, text);
    if (width <= 0)
        return x;
    x = write_span(canvas, (struct point){x, y}, x + width - 1, style, text, strchr(text, 0));
    return canvas_text(canvas, x, y, style, "…");
}

void canvas_text_centred(struct canvas *canvas, int y, struct style style, const char *text) {
    const int x = max_int(0, (canvas->width - text_width(text)) / 2);
    canvas_text_within(canvas, x, y, canvas->width, style, text);
}

// Where the first line of a paragraph ends. A word wider than the line is broken.
static const char *line_end(const char *text, int width) {
    const char *space = NULL;
    for (int used = 0; *text && *text != '\n';) {
        const char *here = text;
        if (*here == ' ')
            space = here;
        const int needed = text_character_width(text_next(&text));
        if (used > 0 && used + needed > width)
            return space ? space : here;
        used += needed;
    }
    return text;
}

int canvas_paragraph(struct canvas *canvas, struct rect area, struct style style,
                     const char *text) {
    int rows = 0;
    for (; *text; rows++) {
        const char *end = line_end(text, area.width);
        if (rows < area.height)
            write_span(canvas, (struct point){area.x, area.y + rows}, area.x + area.width, style,
                       text, end);
        text = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}
