#include "term/painter.h"

#include <curses.h>
#include <string.h>

#include "base/numbers.h"
#include "term/glyphs.h"
#include "term/palette.h"

// Curses does not say what it wrote, so it is reckoned from these.
enum {
    CURSOR_MOVE_BYTES = 6,
    COLOUR_BYTES = 11,
    FLAGS_BYTES = 9,
    UNICODE_BYTES = 3,
};

// Curses writes a gap of blanks up to about this wide, where it would jump a wider one.
enum { WRITTEN_GAP = 6 };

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
        // Curses keeps its pairs sorted by colour, and loses track of one that changes in place.
        reset_color_pairs();
        assume_default_colors(plain.ink, plain.paper);
    }
    clear();
}

static bool same_style(struct style a, struct style b) {
    return paint_equal(a.ink, b.ink) && paint_equal(a.paper, b.paper) && a.flags == b.flags;
}

static bool shows_ink_on_blanks(struct style style) {
    return style.flags & (STYLE_REVERSE | STYLE_UNDERLINE);
}

static bool is_blank(const struct cell *cell) {
    return cell->glyph == ' ' && !shows_ink_on_blanks(cell->style);
}

static bool look_alike(const struct cell *a, const struct cell *b) {
    if (is_blank(a) && is_blank(b))
        return paint_equal(a->style.paper, b->style.paper);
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
    if (cell->style.flags != (last ? last->style.flags : 0))
        bytes += FLAGS_BYTES;
    if (painter->colour_count && !last)
        bytes += COLOUR_BYTES; // to go back to plain at the end of the frame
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

// One row of a frame, beside the same row as curses has it.
struct row {
    const struct cell *cells;
    struct cell *sent;
    int width;
};

static struct cell *row_of(const struct canvas *canvas, int y) {
    return &canvas->cells[(size_t)y * (size_t)canvas->stride];
}

static bool changes_soon_after(struct row row, int x) {
    for (int ahead = x + 1; ahead < min_int(row.width, x + WRITTEN_GAP); ahead++)
        if (!is_blank(&row.cells[ahead]))
            return !look_alike(&row.cells[ahead], &row.sent[ahead]);
    return false;
}

// A blank shows no ink. So between two words it keeps the last one's, which saves two changes of
// colour; elsewhere it has none, so that curses can clear whole runs.
static struct style style_of_blank(struct row row, int x, bool follows_last) {
    const struct style bare = {.paper = row.cells[x].style.paper};
    if (!follows_last)
        return bare;
    const struct style last = row.sent[x - 1].style;
    const bool can_keep = paint_equal(last.paper, bare.paper) && !shows_ink_on_blanks(last);
    return can_keep && (bare.paper.role != ROLE_PLAIN || changes_soon_after(row, x)) ? last : bare;
}

// False if the allowance ran out first.
static bool paint_row(struct painter *painter, const struct canvas *frame, int y, bool only_new,
                      struct pass *pass) {
    const struct row row = {row_of(frame, y), row_of(&painter->sent, y), frame->width};
    const struct cell *wanted = row_of(&painter->wanted, y);
    bool row_begun = false;
    for (int x = 0; x < row.width; x++) {
        struct cell cell = row.cells[x];
        const bool follows_last = row_begun && pass->last == &row.sent[x - 1];
        bool due = !look_alike(&cell, &row.sent[x]) && !(only_new && look_alike(&cell, &wanted[x]));
        if (is_blank(&cell) && (due || follows_last)) {
            cell.style = style_of_blank(row, x, follows_last);
            due |= is_blank(&row.sent[x]) && !same_style(cell.style, row.sent[x].style);
        }
        if (!due)
            continue;
        if (pass->bytes >= pass->allowance)
            return false;
        if (!row_begun)
            forestall_scrolling(x, y);
        row_begun = true;
        row.sent[x] = cell;
        pass->bytes += cost_of(painter, &row.sent[x], pass->last);
        pass->last = &row.sent[x];
        give_to_curses(painter, x, y, cell);
    }
    return true;
}

// What does not fit is next in turn, or it could wait for a whole screen of older changes.
static void paint_answer(struct painter *painter, const struct canvas *frame, struct pass *pass) {
    int y = 0;
    while (y < frame->height && paint_row(painter, frame, y, true, pass))
        y++;
    if (y < frame->height)
        painter->next_row = y;
    pass->allowance = 0; // what a key may borrow is not for the backlog
}

int painter_paint(struct painter *painter, const struct canvas *frame, int allowance,
                  bool for_key) {
    struct pass pass = {.allowance = allowance};
    const bool was_behind = painter->behind;
    if (for_key && was_behind)
        paint_answer(painter, frame, &pass);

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
