#include "screens/editor/editor.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "screens/editor/editor_state.h"
#include "screens/widgets.h"

enum {
    CONTROL_S = 19,
    STATUS_MOST_ROWS = 4,
};

static void go_back(struct editor *editor, struct app *app) {
    if (editor->page.open && editor->has_map)
        settings_page_close(editor);
    else if (editor_is_dirty(editor))
        question_ask(editor, QUESTION_LEAVE);
    else
        app_pop(app);
}

static void retrace(struct editor *editor, bool backwards) {
    if (!(backwards ? history_undo : history_redo)(&editor->history))
        text_fill(editor->notice, sizeof editor->notice, "Nothing to %s.",
                  backwards ? "undo" : "redo");
}

static void command_on_map(struct editor *editor, uint32_t key) {
    if (key == 'o')
        settings_page_open(editor);
    else if (key == 'r')
        question_ask(editor, QUESTION_RESIZE);
    else if (key == 'm')
        question_ask(editor, QUESTION_MIRROR);
    else if (key == 'g' && editor->check.status.has_tile)
        map_pane_go_to(&editor->pane, editor->check.status.tile);
}

static void command(struct editor *editor, struct app *app, const struct input *input) {
    const bool closes_page = input->kind == INPUT_ESCAPE || input->character == 'o';
    if (input->character == CONTROL_S)
        question_save(editor, app, false);
    else if (input->kind == INPUT_BACK || (closes_page && editor->page.open && editor->has_map))
        go_back(editor, app);
    else if (input->kind == INPUT_UNDO || input->kind == INPUT_REDO)
        retrace(editor, input->kind == INPUT_UNDO);
    else if (input->kind == INPUT_HELP)
        question_ask(editor, QUESTION_HELP);
    else if (input->character == 'p' || input->kind == INPUT_AUTOPILOT)
        chore_try_out(editor, app, input->kind == INPUT_AUTOPILOT);
    else if (!editor->page.open)
        command_on_map(editor, input->character);
}

static void obey(struct editor *editor, struct app *app, const struct input *input) {
    editor->notice[0] = 0;
    if (editor->question != QUESTION_NONE)
        question_press(editor, app, input);
    else if (!(editor->page.open ? settings_page_press(editor, input)
                                 : map_pane_press(&editor->pane, input)))
        command(editor, app, input);
}

// Leaving, and saving again, depend on how a save turns out.
static bool must_wait(const struct editor *editor, const struct input *input) {
    return editor->working.type ||
           (editor->saving.type &&
            (editor->leaving || input->kind == INPUT_BACK || input->character == CONTROL_S));
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct editor *editor = (struct editor *)screen;
    if (input->kind == INPUT_INTERRUPTION)
        return;
    if (must_wait(editor, input)) {
        app_defer_key(app);
        return;
    }
    obey(editor, app, input);
    chores_update(editor, app);
}

static void update(struct screen *screen, struct app *app) {
    struct editor *editor = (struct editor *)screen;
    chores_update(editor, app);
    if (editor->working.type || app->top != screen)
        return;
    const struct level level = level_buffer_level(&editor->buffer);
    const int wait_ms =
        live_check_update(&editor->check, &level, editor->history.revision + 1, app->now_ms);
    if (wait_ms)
        app_wake_in(app, wait_ms);
}

// Text that ends just above row `bottom`, over whatever is there, and starts no higher than `top`.
// Returns its first row.
static int draw_upwards(struct canvas *canvas, int top, int bottom, enum role role,
                        const char *text) {
    struct rect area = {1, 0, canvas->width - 2, 0};
    area.height = min_int(canvas_paragraph(canvas, area, style_of(role), text), bottom - top);
    area.y = bottom - area.height;
    canvas_fill(canvas, (struct rect){0, area.y, canvas->width, area.height}, ' ',
                style_of(ROLE_PLAIN));
    canvas_paragraph(canvas, area, style_of(role), text);
    return area.y;
}

// It may cover the bottom of the map, but never the cursor.
static void draw_status(const struct editor *editor, struct canvas *canvas) {
    static const enum role roles[] = {
        [FINDING_PENDING] = ROLE_MUTED,      [FINDING_INVALID] = ROLE_BAD,
        [FINDING_UNWINNABLE] = ROLE_WARNING, [FINDING_VALID] = ROLE_GOOD,
        [FINDING_UNDECIDED] = ROLE_PLAIN,    [FINDING_WINNABLE] = ROLE_GOOD,
    };
    const struct level_status *status = &editor->check.status;
    const int bottom = canvas->height - 1;
    const int cursor_row = editor->page.open ? 0 : map_pane_cursor_row(&editor->pane);
    const int top = clamp_int(cursor_row + 1, bottom - STATUS_MOST_ROWS, bottom - 1);
    const char *notice = chores_notice(editor) ? chores_notice(editor) : editor->notice;
    const int status_row =
        draw_upwards(canvas, top + (*notice != 0), bottom, roles[status->finding], status->text);
    draw_upwards(canvas, top, status_row, ROLE_ACCENT, notice);
}

static void draw_header(struct editor *editor, struct canvas *canvas) {
    char corner[64] = "";
    if (editor->page.open) {
        text_fill(corner, sizeof corner, "options");
    } else if (!chores_hold_map(editor)) {
        const struct map_pane *pane = &editor->pane;
        const struct size size = map_pane_map(&editor->pane)->size;
        text_fill(corner, sizeof corner, "%s  %d,%d  %dx%d", map_pane_tools[pane->tool].does,
                  pane->cursor.x, pane->cursor.y, size.width, size.height);
    }
    widget_header(canvas, editor_is_dirty(editor) ? "Editor*" : "Editor",
                  files_base_name(editor->buffer.path), corner);
}

static const struct key_hint *keys_of(const struct editor *editor) {
    static const struct key_hint on_map[] = {{"space", "paint"},
                                             {"^S", "save"},
                                             {"p", "play"},
                                             {"tab", "AI", INPUT_AUTOPILOT},
                                             {"o", "options"},
                                             {"u", "undo", INPUT_UNDO},
                                             {"r", "resize"},
                                             {"m", "mirror"},
                                             {"?", "help", INPUT_HELP},
                                             {"q", "back", INPUT_BACK},
                                             {0}};
    static const struct key_hint anchored[] = {
        {"←↑↓→", "to the other end"}, {"space", "draw"}, {"esc", "cancel"}, {0}};
    static const struct key_hint on_page[] = {{"←→", "change"},
                                              {"^S", "save"},
                                              {"p", "play"},
                                              {"tab", "AI", INPUT_AUTOPILOT},
                                              {"u", "undo", INPUT_UNDO},
                                              {"enter", "type"},
                                              {"?", "help", INPUT_HELP},
                                              {"q", "back", INPUT_BACK},
                                              {0}};
    if (editor->page.open)
        return editor->page.form.typing ? form_keys(&editor->page.form) : on_page;
    return editor->pane.anchored ? anchored : on_map;
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct editor *editor = (struct editor *)screen;
    const struct level_status *status = &editor->check.status;
    const struct rect area = {0, 1, canvas->width, canvas->height - 3};
    if (editor->page.open)
        settings_page_draw(editor, app, canvas, area);
    else if (!chores_hold_map(editor))
        map_pane_draw(&editor->pane, canvas, area, status->has_tile ? &status->tile : NULL);
    draw_header(editor, canvas);
    if (editor->question != QUESTION_NONE) {
        question_draw(editor, app, canvas);
        return;
    }
    draw_status(editor, canvas);
    widget_keys(canvas, key_line_bound(app, keys_of(editor)).hints);
}

static void destroy(struct screen *screen, struct app *app) {
    struct editor *editor = (struct editor *)screen;
    chores_end(editor, app);
    struct fault fault;
    if (editor_is_dirty(editor) && !editor->discarded) {
        if (level_buffer_rescue(&editor->buffer, &fault))
            app_notify(app, "your unsaved changes are kept; edit %s again to restore them",
                       editor->buffer.path);
        else
            app_notify(app, "your unsaved changes could not be kept: %s", fault.problem.message);
    }
    live_check_free(&editor->check);
    settings_page_close(editor);
    map_pane_close(&editor->pane);
    history_free(&editor->history);
    settings_free(&editor->rescued);
    level_buffer_close(&editor->buffer);
    free(editor);
}

struct screen *editor_screen(const char *path, const struct game *game, const char *initial_text,
                             struct fault *fault) {
    static const struct screen_type type = {press, update, draw, NULL, destroy};
    struct editor *editor = memory_zeroed(1, sizeof *editor);
    if (!level_buffer_open(&editor->buffer, path, game, initial_text, fault)) {
        free(editor);
        return NULL;
    }
    editor->screen.type = &type;
    editor->history.settings = &editor->buffer.values;
    editor->has_map = map_pane_open(&editor->pane, &editor->buffer, &editor->history);
    if (!editor->has_map) {
        settings_page_open(editor);
    } else if (!map_pane_has_own_map(&editor->pane)) {
        text_fill(editor->notice, sizeof editor->notice,
                  "The level has no map yet. Your first stroke makes this one its own.");
    }
    if (level_buffer_load_rescue(&editor->buffer, &editor->rescued))
        question_ask(editor, QUESTION_RESTORE);
    return &editor->screen;
}

static struct screen *open_fresh(const char *stem, const struct game *game, const char *text,
                                 struct fault *fault) {
    char *path = level_buffer_fresh_path(stem);
    struct screen *screen = editor_screen(path, game, text, fault);
    free(path);
    return screen;
}

struct screen *editor_screen_for_copy(const struct catalogue_entry *entry, struct fault *fault) {
    char *stem = text_format("my-%s", entry->id);
    struct screen *screen = open_fresh(stem, NULL, entry->text, fault);
    free(stem);
    return screen;
}

struct screen *editor_screen_for_new(const struct game *game, struct fault *fault) {
    char *stem = text_format("my-%s", game->id);
    struct screen *screen = open_fresh(stem, game, NULL, fault);
    free(stem);
    return screen;
}
