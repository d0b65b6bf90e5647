#include "screens/list.h"

#include "base/numbers.h"

enum { MARKER_WIDTH = 2 };

static enum list_event click(struct list *list, struct point at) {
    const int item = list->first + at.y - list->area.y;
    if (!rect_contains(list->area, at) || item >= list->count)
        return LIST_IGNORED;
    if (item == list->selected)
        return LIST_CHOSEN;
    list->selected = item;
    return LIST_MOVED;
}

enum list_event list_press(struct list *list, const struct input *input) {
    if (list->count == 0)
        return LIST_IGNORED;
    int target = list->selected;
    switch (input->kind) {
    case INPUT_ACT:
        return LIST_CHOSEN;
    case INPUT_CLICK:
        return click(list, input->at);
    case INPUT_UP:
    case INPUT_DOWN:
        target = wrap_int(target + (input->kind == INPUT_UP ? -1 : 1), list->count);
        break;
    case INPUT_PAGE_UP:
        target -= list->area.height;
        break;
    case INPUT_PAGE_DOWN:
        target += list->area.height;
        break;
    case INPUT_HOME:
        target = 0;
        break;
    case INPUT_END:
        target = list->count;
        break;
    default:
        return LIST_IGNORED;
    }
    list->selected = clamp_int(target, 0, list->count - 1);
    return LIST_MOVED;
}

static void draw_scroll_bar(const struct list *list, struct canvas *canvas) {
    const struct rect area = list->area;
    const int length = max_int(1, area.height * area.height / list->count);
    const int top = (area.height - length) * list->first / (list->count - area.height);
    for (int y = 0; y < area.height; y++) {
        const bool thumb = y >= top && y < top + length;
        canvas_put(canvas, area.x + area.width - 1, area.y + y,
                   thumb ? canvas_glyph(canvas, U'┃', '#') : U'│',
                   style_of(thumb ? ROLE_MUTED : ROLE_FAINT));
    }
}

void list_draw(struct list *list, struct canvas *canvas, struct rect area,
               void (*draw_item)(const void *context, int item, bool selected, struct canvas *row),
               const void *context) {
    list->area = area;
    list->selected = clamp_int(list->selected, 0, list->count - 1);
    list->first = clamp_int(list->first, list->selected - area.height + 1, list->selected);
    list->first = clamp_int(list->first, 0, list->count - area.height);

    const bool scrolls = list->count > area.height && area.height > 0;
    const int width = area.width - MARKER_WIDTH - (scrolls ? 2 : 0);
    for (int y = 0; y < area.height && list->first + y < list->count; y++) {
        const bool selected = list->first + y == list->selected;
        if (selected)
            canvas_put(canvas, area.x, area.y + y, U'▸', style_bold(ROLE_ACCENT));
        struct canvas row =
            canvas_part(canvas, (struct rect){area.x + MARKER_WIDTH, area.y + y, width, 1});
        draw_item(context, list->first + y, selected, &row);
    }
    if (scrolls)
        draw_scroll_bar(list, canvas);
}
