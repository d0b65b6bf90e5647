#include "screens/editor/desk.h"

#include <string.h>

#include "base/numbers.h"

enum { FORM_WIDTH = 64, FORM_WIDTH_BESIDE_PREVIEW = 36 };

static bool is_editable(const struct option *option) {
    return strcmp(option->key, "version") != 0 && strcmp(option->key, "game") != 0;
}

// The form borrows `scratch`, so that is refilled in place after an undo.
static void refresh(struct desk *desk) {
    struct settings_page *page = &desk->page;
    settings_free(&page->scratch);
    page->scratch = settings_copy(&desk->sheet.values);
    page->revision = desk->journal.revision;
    preview_close(&page->preview);
}

void settings_page_open(struct desk *desk) {
    refresh(desk);
    desk->page.form = form_open(&desk->page.scratch, is_editable);
    desk->page.open = true;
}

void settings_page_close(struct desk *desk) {
    settings_free(&desk->page.scratch);
    preview_close(&desk->page.preview);
    desk->page.open = false;
}

bool settings_page_press(struct desk *desk, const struct input *input) {
    struct settings_page *page = &desk->page;
    if (page->revision != desk->journal.revision)
        refresh(desk);
    const enum form_event event = form_press(&page->form, input);
    if (event == FORM_CHANGED) {
        const int option = page->form.changed;
        journal_begin(&desk->journal);
        journal_set(&desk->journal, option, value_copy(&page->scratch.values[option]));
        page->revision = desk->journal.revision;
        preview_close(&page->preview);
    }
    return event != FORM_IGNORED;
}

static void draw_preview(struct desk *desk, struct app *app, struct canvas *canvas,
                         struct rect area) {
    struct settings_page *page = &desk->page;
    if (!page->preview.session) {
        const struct level level = sheet_level(&desk->sheet);
        preview_show(&page->preview, &level, 1, app);
    }
    preview_draw(&page->preview, app, canvas, area);
}

void settings_page_draw(struct desk *desk, struct app *app, struct canvas *canvas,
                        struct rect area) {
    struct settings_page *page = &desk->page;
    if (page->revision != desk->journal.revision)
        refresh(desk);
    const bool previewed = !desk->has_map && area.width >= 2 * FORM_WIDTH_BESIDE_PREVIEW;
    const int width = min_int(previewed ? FORM_WIDTH_BESIDE_PREVIEW : FORM_WIDTH, area.width - 2);
    const int height = min_int(form_height(&page->form), area.height - 1);
    const int preview_width = previewed ? min_int(area.width - width - 3, FORM_WIDTH) : 0;
    const struct rect form = {area.x + (area.width - width - preview_width) / 2,
                              area.y + (area.height - height + 1) / 2, width, height};
    form_draw(&page->form, canvas, form);
    if (previewed)
        draw_preview(desk, app, canvas,
                     (struct rect){form.x + width + 1, area.y, preview_width, area.height});
}
