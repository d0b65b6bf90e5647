#include "term/painter.h"

#include <curses.h>
#include <string.h>

#include "term/glyphs.h"
#include "term/palette.h"

// Curses does not say what it wrote, so it is reckoned from these.
enum {
    CURSOR_MOVE_BYTES = 6,
    COLOUR_BYTES = 11,
    UNICODE_BYTES = 3,
};

struct pass {
    int bytes, allowance;
    const struct cell *last; // that was sent
};

void painter_free(struct painter *painter) {
    canvas_free(&painter->sent);
    canvas_free(&painter->wanted);
}

static struct pen pen_for(const struct painter *painter, struct style style) {
    return palette_pen(&painter->theme, painter->colour_count, style);
}

void painter_reset(struct painter *painter, struct look look) {
    painter_free(painter);
    painter->sent = canvas_create((struct size){COLS, LINES}, look);
    painter->wanted = canvas_create((struct size){COLS, LINES}, look);
    painter->next_row = 0;
    if (painter->colour_count) {
        const struct pen plain = pen_for(painter, style_of(ROLE_PLAIN));
        assume_default_colors(plain.ink, plain.paper);
    }
    clear();
}

static bool same_style(struct style a, struct style b) {
    return paint_equal(a.ink, b.ink) && paint_equal(a.paper, b.paper) && a.flags == b.flags;
}

static bool same_cell(const struct cell *a, const struct cell *b) {
    return a->glyph == b->glyph && same_style(a->style, b->style);
}

static attr_t attributes_for(uint8_t flags) {
    return (flags & STYLE_BOLD ? A_BOLD : 0) | (flags & STYLE_DIM ? A_DIM : 0) |
           (flags & STYLE_REVERSE ? A_REVERSE : 0) | (flags & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static void give_to_curses(const struct painter *painter, int x, int y, struct cell cell) {
    if (!painter->sent.look.unicode)
        cell.glyph = cell.glyph ? (uint32_t)glyphs_to_ascii(cell.glyph) : '?';
    if (!cell.glyph)
        return;
    // A blank shows no ink, and curses sends plain blanks most cheaply.
    if (cell.glyph == ' ' && !(cell.style.flags & (STYLE_REVERSE | STYLE_UNDERLINE)))
        cell.style = (struct style){.paper = cell.style.paper};

    const struct pen pen = pen_for(painter, cell.style);
    const bool plain =
        same_style(style_of(ROLE_PLAIN), (struct style){cell.style.ink, cell.style.paper}) ||
        (pen.ink == PEN_DEFAULT && pen.paper == PEN_DEFAULT);
    int pair = plain ? 0 : alloc_pair(pen.ink, pen.paper);
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell.glyph, 0}, attributes_for(pen.flags), 0, &pair);
    mvadd_wch(y, x, &character);
}

static int cost_of(const struct painter *painter, const struct cell *cell,
                   const struct cell *last) {
    int bytes = cell->glyph > 0x7f && painter->sent.look.unicode ? UNICODE_BYTES : 1;
    if (!last || cell != last + 1)
        bytes += CURSOR_MOVE_BYTES;
    if (painter->colour_count && !(last && same_style(cell->style, last->style)))
        bytes += cell->style.paper.role == ROLE_PLAIN ? COLOUR_BYTES : 2 * COLOUR_BYTES;
    return bytes;
}

// Curses scrolls whenever a new row reads like an old one elsewhere, as when a snake goes up or
// down, and that costs several times the move itself. Making it forget one cell of the old row,
// which is about to be sent anyway, leaves it nothing to match.
static void forestall_scrolling(int x, int y) {
    WINDOW *cell = newwin(1, 1, y, x);
    redrawwin(cell);
    delwin(cell);
}

// False if the allowance ran out first.
static bool paint_row(struct painter *painter, const struct canvas *frame, int y, bool only_new,
                      struct pass *pass) {
    const struct cell *cells = canvas_cell(frame, 0, y);
    const struct cell *wanted = canvas_cell(&painter->wanted, 0, y);
    struct cell *sent = canvas_cell(&painter->sent, 0, y);
    for (int x = 0; x < frame->width; x++) {
        if (same_cell(&cells[x], &sent[x]) || (only_new && same_cell(&cells[x], &wanted[x])))
            continue;
        if (pass->bytes >= pass->allowance)
            return false;
        if (!pass->last || pass->last < cells || pass->last >= cells + frame->width)
            forestall_scrolling(x, y);
        pass->bytes += cost_of(painter, &cells[x], pass->last);
        pass->last = &cells[x];
        sent[x] = cells[x];
        give_to_curses(painter, x, y, cells[x]);
    }
    return true;
}

int painter_paint(struct painter *painter, const struct canvas *frame, int allowance,
                  bool for_key) {
    struct pass pass = {.allowance = allowance};
    const bool was_behind = painter->behind;
    if (for_key && was_behind) {
        for (int y = 0; y < frame->height; y++)
            paint_row(painter, frame, y, true, &pass);
        pass.allowance = 0; // what a key may borrow is not for the backlog
    }

    // Going on from where it stopped gives every row its turn.
    const int first_row = was_behind ? painter->next_row : 0;
    painter->behind = false;
    for (int i = 0; i < frame->height && !painter->behind; i++) {
        painter->next_row = (first_row + i) % frame->height;
        painter->behind = !paint_row(painter, frame, painter->next_row, false, &pass);
    }
    canvas_blit(&painter->wanted, 0, 0, frame);
    if (pass.bytes || is_cleared(stdscr))
        refresh();
    return pass.bytes;
}
