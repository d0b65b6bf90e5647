#include "screens/widgets.h"

#include "base/numbers.h"
#include "engine/standing.h"

enum {
    KEY_GAP = 3,
    TIGHT_KEY_GAP = 2,
    KEPT_KEYS = 2, // help and back
    DIALOG_WIDTH = 44,
    BOX_MARGIN = 3, // the frame and two columns of space
};

void widget_header(struct canvas *canvas, const char *title, const char *subtitle,
                   const char *corner) {
    const int corner_x = canvas->width - 1 - (corner ? text_width(corner) : 0);
    int x = canvas_text_within(canvas, 1, 0, corner_x - 2, style_bold(ROLE_ACCENT), title);
    if (subtitle && corner_x - x > 6) {
        x = canvas_text(canvas, x, 0, style_of(ROLE_MUTED), canvas->look.unicode ? " · " : " - ");
        canvas_text_within(canvas, x, 0, corner_x - x - 1, style_of(ROLE_PLAIN), subtitle);
    }
    if (corner)
        canvas_text(canvas, corner_x, 0, style_of(ROLE_MUTED), corner);
}

void key_line_add(struct key_line *line, const char *keys, const char *does) {
    if (keys && line->count < KEY_LINE_LIMIT)
        line->hints[line->count++] = (struct key_hint){keys, does};
}

struct key_line key_line_bound(const struct app *app, const struct key_hint *hints) {
    struct key_line line = {0};
    for (; hints->keys; hints++)
        key_line_add(&line, hints->command ? app_key_name(app, hints->command) : hints->keys,
                     hints->does);
    return line;
}

// Shows the first `head` hints and the last `tail`.
struct key_choice {
    int count, head, tail;
};

static bool is_chosen(struct key_choice choice, int hint) {
    return hint < choice.head || hint >= choice.count - choice.tail;
}

static int keys_width(const struct key_hint *hints, struct key_choice choice, int gap) {
    int width = -gap;
    for (int i = 0; i < choice.count; i++)
        if (is_chosen(choice, i))
            width += text_width(hints[i].keys) + 1 + text_width(hints[i].does) + gap;
    return width;
}

static struct key_choice all_keys(const struct key_hint *hints) {
    int count = 0;
    while (hints[count].keys)
        count++;
    const int tail = min_int(count, KEPT_KEYS);
    return (struct key_choice){count, count - tail, tail};
}

void widget_keys_at(struct canvas *canvas, int y, const struct key_hint *hints) {
    struct key_choice choice = all_keys(hints);
    while (choice.head > 0 && keys_width(hints, choice, TIGHT_KEY_GAP) > canvas->width - 1)
        choice.head--;
    const int gap = keys_width(hints, choice, KEY_GAP) < canvas->width ? KEY_GAP : TIGHT_KEY_GAP;
    int x = max_int(0, (canvas->width - keys_width(hints, choice, gap)) / 2);
    for (int i = 0; i < choice.count; i++) {
        if (!is_chosen(choice, i))
            continue;
        x = canvas_text(canvas, x, y, style_bold(ROLE_PLAIN), hints[i].keys);
        x = canvas_text(canvas, x + 1, y, style_of(ROLE_MUTED), hints[i].does) + gap;
    }
}

void widget_keys(struct canvas *canvas, const struct key_hint *hints) {
    widget_keys_at(canvas, canvas->height - 1, hints);
}

struct canvas widget_box(struct canvas *canvas, struct size inside, enum role role,
                         const char *title) {
    struct rect box = {.width = min_int(inside.width + 2 * BOX_MARGIN, canvas->width),
                       .height = min_int(inside.height + 4, canvas->height)};
    box.x = (canvas->width - box.width) / 2;
    box.y = (canvas->height - box.height) / 2;
    canvas_fill(canvas, box, ' ', style_of(ROLE_PLAIN));
    canvas_frame(canvas, box, style_of(role));

    struct canvas edge = canvas_part(canvas, (struct rect){box.x + 1, box.y, box.width - 2, 1});
    char *label = text_format(" %s ", title);
    canvas_text_centred(&edge, 0, style_bold(role), label);
    free(label);
    return canvas_part(canvas, (struct rect){box.x + BOX_MARGIN, box.y + 2,
                                             box.width - 2 * BOX_MARGIN, box.height - 3});
}

int widget_rows(const char *text, int width) {
    return canvas_paragraph(NULL, (struct rect){.width = width}, style_of(ROLE_PLAIN), text);
}

void widget_dialog(struct canvas *canvas, enum role role, const char *title, const char *text,
                   const struct key_hint *hints) {
    text = text ? text : "";
    int width = max_int(text_width(title), min_int(text_width(text), DIALOG_WIDTH));
    if (hints)
        width = max_int(width, keys_width(hints, all_keys(hints), KEY_GAP) + 1);
    width = min_int(width, canvas->width - 2 * BOX_MARGIN);
    const int rows = widget_rows(text, width);
    const int height = rows + (hints != NULL) + (hints && rows);

    struct canvas inside = widget_box(canvas, (struct size){width, height}, role, title);
    if (rows == 1)
        canvas_text_centred(&inside, 0, style_of(ROLE_PLAIN), text);
    else
        canvas_paragraph(&inside, (struct rect){0, 0, width, rows}, style_of(ROLE_PLAIN), text);
    if (hints)
        widget_keys_at(&inside, min_int(height, inside.height) - 1, hints);
}

void widget_bar(struct canvas *canvas, struct point at, int width, int64_t done, int64_t total) {
    const int64_t filled = total > 0 ? width * done / total : 0;
    for (int i = 0; i < width; i++) {
        if (i < filled)
            canvas_put(canvas, at.x + i, at.y, canvas_glyph(canvas, U'━', '='),
                       style_of(ROLE_ACCENT));
        else
            canvas_put(canvas, at.x + i, at.y, canvas_glyph(canvas, U'─', '.'),
                       style_of(ROLE_FAINT));
    }
}

int widget_stars(struct canvas *canvas, int x, int y, int stars) {
    for (int i = 0; i < STAR_LIMIT; i++)
        canvas_put(canvas, x++, y, i < stars ? U'★' : U'☆',
                   style_of(i < stars ? ROLE_WARNING : ROLE_FAINT));
    return x;
}

void widget_notice(struct canvas *canvas, const char *text) {
    const struct style style = style_with(style_of(ROLE_WARNING), STYLE_REVERSE);
    const int rows = widget_rows(text, canvas->width - 2);
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, rows}, ' ', style);
    canvas_paragraph(canvas, (struct rect){1, 0, canvas->width - 2, rows}, style, text);
}

void widget_too_small(struct canvas *canvas, struct size needed) {
    char *text = text_format("Window too small: this needs %dx%d.", needed.width, needed.height);
    const int width = min_int(canvas->width, text_width(text));
    const int rows = widget_rows(text, width);
    const struct rect area = {(canvas->width - width) / 2, max_int(0, (canvas->height - rows) / 2),
                              width, rows};
    canvas_paragraph(canvas, area, style_of(ROLE_WARNING), text);
    free(text);
}

struct canvas widget_page(const struct canvas *canvas, struct size most, struct point *origin) {
    const int width = min_int(canvas->width, most.width);
    const int height = min_int(canvas->height, most.height);
    *origin = (struct point){(canvas->width - width) / 2, (canvas->height - height) / 2};
    return canvas_part(canvas, (struct rect){origin->x, origin->y, width, height});
}
