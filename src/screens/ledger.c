#include "screens/ledger.h"

#include <ctype.h>

#include "store/scores.h"

enum {
    PAGE_WIDTH = 104,
    PAGE_HEIGHT = 36,
    GAP = 2,
    SCORE_WIDTH = 6,
    UNIT_WIDTH = 9,
    RESULT_WIDTH = 5,
    DATE_WIDTH = 10, // the day alone
    ROOMY_WIDTH = 70,
};

enum list_event ledger_press(struct ledger *ledger, const struct input *input) {
    const struct input local = input_within(input, ledger->origin);
    return list_press(&ledger->list, &local);
}

// Columns are taken from the right, and the title has what is left. Returns where that ends.
static int draw_figures(const struct ledger_row *row, struct canvas *canvas, struct style style) {
    const struct style muted = style_of(ROLE_MUTED);
    const bool roomy = canvas->width >= ROOMY_WIDTH;
    int x = canvas->width;
    if (roomy) {
        x -= DATE_WIDTH;
        canvas_text(canvas, x, 0, muted, row->date);
        x -= GAP + UNIT_WIDTH;
        canvas_text_within(canvas, x, 0, UNIT_WIDTH, muted,
                           scores_unit(row->game, row->score).text);
        x--;
    }
    x -= SCORE_WIDTH;
    canvas_print(canvas, x, 0, style, "%*d", SCORE_WIDTH, row->score);
    if (!row->result) {
        x -= STAR_LIMIT + 1;
        widget_stars(canvas, x, 0, row->stars);
    } else if (roomy) {
        x -= RESULT_WIDTH + 1;
        canvas_text(canvas, x, 0, style_of(row->result_role), row->result);
    }
    return x - 1;
}

static void draw_row(const void *context, int item, bool selected, struct canvas *canvas) {
    const struct ledger_page *page = context;
    const struct ledger_row row = page->row(page->context, item);
    const struct style style = selected ? style_bold(ROLE_ACCENT) : style_of(ROLE_PLAIN);
    if (!row.game) {
        canvas_text_within(canvas, 0, 0, canvas->width, style_of(ROLE_WARNING), row.title);
        return;
    }
    const int end = draw_figures(&row, canvas, style);
    canvas_text(canvas, 0, 0, style_of(ROLE_MUTED), row.lead);
    int x = page->lead_width + 1;
    x = canvas_text_within(canvas, x, 0, end - x, style, row.title) + 1;
    char *variant = text_format("(%s)", row.variant);
    if (*row.variant && end - x > 1)
        canvas_text_within(canvas, x, 0, end - x, style_of(ROLE_MUTED), variant);
    free(variant);
}

// Everything about the selected row that its columns may have had no room for.
static void draw_details(const struct ledger_row *row, struct canvas *canvas, struct rect area) {
    char *text = row->game ? text_format("%d %s, %s%s%s%s%s", row->score,
                                         scores_unit(row->game, row->score).text, row->name,
                                         *row->name ? ", " : "", row->date,
                                         *row->variant ? "; " : "", row->variant)
                           : text_copy(row->variant);
    canvas_paragraph(canvas, area, style_of(ROLE_MUTED), text);
    free(text);
}

void ledger_draw(struct ledger *ledger, const struct app *app, struct canvas *canvas,
                 const struct ledger_page *page) {
    struct canvas sheet =
        widget_page(canvas, (struct size){PAGE_WIDTH, PAGE_HEIGHT}, &ledger->origin);
    widget_header(&sheet, page->title, page->subtitle, NULL);
    widget_keys(&sheet, key_line_bound(app, page->keys).hints);
    const struct rect frame = {0, 1, sheet.width, sheet.height - 4};
    canvas_frame(&sheet, frame, style_of(ROLE_FRAME));
    if (!ledger->list.count) {
        canvas_text_centred(&sheet, frame.y + frame.height / 2, style_of(ROLE_MUTED),
                            page->when_empty);
        return;
    }
    list_draw(&ledger->list, &sheet, (struct rect){2, 2, frame.width - 4, frame.height - 2},
              draw_row, page);
    const struct ledger_row selected = page->row(page->context, ledger->list.selected);
    draw_details(&selected, &sheet, (struct rect){2, sheet.height - 3, sheet.width - 4, 2});
}

struct word ledger_game_name(const struct game *game) {
    struct word name;
    text_fill(name.text, sizeof name.text, "%s", game->id);
    name.text[0] = (char)toupper(name.text[0]);
    return name;
}
