#include "screens/editor/editor_state.h"

#include <string.h>

#include "base/numbers.h"

enum { FORM_WIDTH = 64, FORM_WIDTH_BESIDE_PREVIEW = 36 };

static bool is_editable(const struct option *option) {
    return strcmp(option->key, "version") != 0 && strcmp(option->key, "game") != 0;
}

// The form borrows `scratch`, so that is refilled in place after an undo.
static void refresh(struct editor *editor) {
    struct settings_page *page = &editor->page;
    settings_free(&page->scratch);
    page->scratch = settings_copy(&editor->buffer.values);
    page->revision = editor->history.revision;
    preview_close(&page->preview);
}

void settings_page_open(struct editor *editor) {
    refresh(editor);
    editor->page.form = form_open(&editor->page.scratch, is_editable);
    editor->page.open = true;
}

void settings_page_close(struct editor *editor) {
    settings_free(&editor->page.scratch);
    preview_close(&editor->page.preview);
    editor->page.open = false;
}

bool settings_page_press(struct editor *editor, const struct input *input) {
    struct settings_page *page = &editor->page;
    if (page->revision != editor->history.revision)
        refresh(editor);
    const enum form_event event = form_press(&page->form, input);
    if (event == FORM_CHANGED) {
        const int option = page->form.changed;
        history_begin(&editor->history);
        history_set(&editor->history, option, value_copy(&page->scratch.values[option]));
        page->revision = editor->history.revision;
        preview_close(&page->preview);
    }
    return event != FORM_IGNORED;
}

static void draw_preview(struct editor *editor, struct app *app, struct canvas *canvas,
                         struct rect area) {
    struct settings_page *page = &editor->page;
    if (!page->preview.session) {
        const struct level level = level_buffer_level(&editor->buffer);
        preview_show(&page->preview, &level, 1, app);
    }
    preview_draw(&page->preview, app, canvas, area);
}

void settings_page_draw(struct editor *editor, struct app *app, struct canvas *canvas,
                        struct rect area) {
    struct settings_page *page = &editor->page;
    if (page->revision != editor->history.revision)
        refresh(editor);
    const bool previewed = !editor->has_map && area.width >= 2 * FORM_WIDTH_BESIDE_PREVIEW;
    const int width = min_int(previewed ? FORM_WIDTH_BESIDE_PREVIEW : FORM_WIDTH, area.width - 2);
    const int height = min_int(form_height(&page->form), area.height - 1);
    const int preview_width = previewed ? min_int(area.width - width - 3, FORM_WIDTH) : 0;
    const struct rect form = {area.x + (area.width - width - preview_width) / 2,
                              area.y + (area.height - height + 1) / 2, width, height};
    form_draw(&page->form, canvas, form);
    if (previewed)
        draw_preview(editor, app, canvas,
                     (struct rect){form.x + width + 1, area.y, preview_width, area.height});
}
