#include "screens/editor/editor.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "screens/editor/desk.h"
#include "screens/play.h"
#include "screens/widgets.h"

enum {
    CONTROL_S = 19,
    STATUS_MOST_ROWS = 4,
};

static void try_out(struct desk *desk, struct app *app, bool by_ai) {
    const struct level borrowed = sheet_level(&desk->sheet);
    struct level level = level_copy(&borrowed);

    struct problem problem;
    // The first seed is the one that the status line and a generated map were made with.
    const struct play_setup setup = {&level, .seed = 1, .demo = by_ai, .trial = true};
    struct screen *play =
        config_apply(app->config, &level, &problem) ? play_screen(&setup, &problem) : NULL;
    level_free(&level);
    if (play) {
        judge_rest(&desk->judge);
        app_push(app, play);
    } else {
        text_fill(desk->notice, sizeof desk->notice, "It cannot be played: %s", problem.message);
    }
}

static void go_back(struct desk *desk, struct app *app) {
    if (desk->page.open && desk->has_map)
        settings_page_close(desk);
    else if (desk_is_dirty(desk))
        question_ask(desk, QUESTION_LEAVE);
    else
        app_pop(app);
}

static void retrace(struct desk *desk, bool backwards) {
    if (!(backwards ? journal_undo : journal_redo)(&desk->journal))
        text_fill(desk->notice, sizeof desk->notice, "Nothing to %s.", backwards ? "undo" : "redo");
}

static void command_on_map(struct desk *desk, uint32_t key) {
    if (key == 'o')
        settings_page_open(desk);
    else if (key == 'r')
        question_ask(desk, QUESTION_RESIZE);
    else if (key == 'm')
        question_ask(desk, QUESTION_MIRROR);
    else if (key == 'g' && desk->judge.judgement.has_tile)
        easel_go_to(&desk->easel, desk->judge.judgement.tile);
}

static void command(struct desk *desk, struct app *app, const struct input *input) {
    const bool closes_page = input->kind == INPUT_ESCAPE || input->character == 'o';
    if (input->character == CONTROL_S)
        question_save(desk, app, false);
    else if (input->kind == INPUT_BACK || (closes_page && desk->page.open && desk->has_map))
        go_back(desk, app);
    else if (input->kind == INPUT_UNDO || input->kind == INPUT_REDO)
        retrace(desk, input->kind == INPUT_UNDO);
    else if (input->kind == INPUT_HELP)
        question_ask(desk, QUESTION_HELP);
    else if (input->character == 'p' || input->kind == INPUT_AUTOPILOT)
        try_out(desk, app, input->kind == INPUT_AUTOPILOT);
    else if (!desk->page.open)
        command_on_map(desk, input->character);
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct desk *desk = (struct desk *)screen;
    if (input->kind == INPUT_INTERRUPTION)
        return;
    desk->notice[0] = 0;
    if (desk->question != QUESTION_NONE)
        question_press(desk, app, input);
    else if (!(desk->page.open ? settings_page_press(desk, input)
                               : easel_press(&desk->easel, input)))
        command(desk, app, input);
}

static void update(struct screen *screen, struct app *app) {
    struct desk *desk = (struct desk *)screen;
    const struct level level = sheet_level(&desk->sheet);
    const int wait_ms =
        judge_update(&desk->judge, &level, desk->journal.revision + 1, app->now_ms, app_rouse);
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
static void draw_status(const struct desk *desk, struct canvas *canvas) {
    static const enum role roles[] = {
        [FINDING_PENDING] = ROLE_MUTED,      [FINDING_INVALID] = ROLE_BAD,
        [FINDING_UNWINNABLE] = ROLE_WARNING, [FINDING_VALID] = ROLE_GOOD,
        [FINDING_UNDECIDED] = ROLE_PLAIN,    [FINDING_WINNABLE] = ROLE_GOOD,
    };
    const struct judgement *judgement = &desk->judge.judgement;
    const int bottom = canvas->height - 1;
    const int cursor_row = desk->page.open ? 0 : easel_cursor_row(&desk->easel);
    const int top = clamp_int(cursor_row + 1, bottom - STATUS_MOST_ROWS, bottom - 1);
    const int judged = draw_upwards(canvas, top + (desk->notice[0] != 0), bottom,
                                    roles[judgement->finding], judgement->text);
    draw_upwards(canvas, top, judged, ROLE_ACCENT, desk->notice);
}

static void draw_header(struct desk *desk, struct canvas *canvas) {
    char corner[64] = "options";
    if (!desk->page.open) {
        const struct easel *easel = &desk->easel;
        const struct size size = easel_map(&desk->easel)->size;
        text_fill(corner, sizeof corner, "%s  %d,%d  %dx%d", easel_tools[easel->tool].does,
                  easel->cursor.x, easel->cursor.y, size.width, size.height);
    }
    widget_header(canvas, desk_is_dirty(desk) ? "Editor*" : "Editor",
                  files_base_name(desk->sheet.path), corner);
}

static const struct key_hint *keys_of(const struct desk *desk) {
    static const struct key_hint on_map[] = {{"space", "paint"},
                                             {"^S", "save"},
                                             {"p", "play"},
                                             {"tab", "AI"},
                                             {"o", "options"},
                                             {"u", "undo"},
                                             {"r", "resize"},
                                             {"m", "mirror"},
                                             {"?", "help"},
                                             {"q", "back"},
                                             {0}};
    static const struct key_hint anchored[] = {
        {"←↑↓→", "to the other end"}, {"space", "draw"}, {"esc", "cancel"}, {0}};
    static const struct key_hint on_page[] = {{"←→", "change"}, {"^S", "save"}, {"p", "play"},
                                              {"tab", "AI"},    {"u", "undo"},  {"enter", "type"},
                                              {"?", "help"},    {"q", "back"},  {0}};
    if (desk->page.open)
        return desk->page.form.typing ? form_keys(&desk->page.form) : on_page;
    return desk->easel.anchored ? anchored : on_map;
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct desk *desk = (struct desk *)screen;
    const struct judgement *judgement = &desk->judge.judgement;
    const struct rect area = {0, 1, canvas->width, canvas->height - 3};
    if (desk->page.open)
        settings_page_draw(desk, app, canvas, area);
    else
        easel_draw(&desk->easel, canvas, area, judgement->has_tile ? &judgement->tile : NULL);
    draw_header(desk, canvas);
    if (desk->question != QUESTION_NONE) {
        question_draw(desk, canvas);
        return;
    }
    draw_status(desk, canvas);
    widget_keys(canvas, keys_of(desk));
}

static void destroy(struct screen *screen, struct app *app) {
    struct desk *desk = (struct desk *)screen;
    struct fault fault;
    if (desk_is_dirty(desk) && !desk->discarded) {
        if (sheet_rescue(&desk->sheet, &fault))
            app_notify(app, "your unsaved changes are kept; edit %s again to restore them",
                       desk->sheet.path);
        else
            app_notify(app, "your unsaved changes could not be kept: %s", fault.problem.message);
    }
    judge_free(&desk->judge);
    settings_page_close(desk);
    easel_close(&desk->easel);
    journal_free(&desk->journal);
    settings_free(&desk->rescued);
    sheet_close(&desk->sheet);
    free(desk);
}

struct screen *editor_screen(const char *path, const struct game *game, const char *initial_text,
                             struct fault *fault) {
    static const struct screen_type type = {press, update, draw, NULL, destroy};
    struct desk *desk = memory_zeroed(1, sizeof *desk);
    if (!sheet_open(&desk->sheet, path, game, initial_text, fault)) {
        free(desk);
        return NULL;
    }
    desk->screen.type = &type;
    desk->journal.settings = &desk->sheet.values;
    desk->has_map = easel_open(&desk->easel, &desk->sheet, &desk->journal);
    if (!desk->has_map) {
        settings_page_open(desk);
    } else if (!easel_has_own_map(&desk->easel)) {
        text_fill(desk->notice, sizeof desk->notice,
                  "The level has no map yet. Your first stroke makes this one its own.");
    }
    if (sheet_load_rescue(&desk->sheet, &desk->rescued))
        question_ask(desk, QUESTION_RESTORE);
    return &desk->screen;
}

static struct screen *open_fresh(const char *stem, const struct game *game, const char *text,
                                 struct fault *fault) {
    char *path = sheet_fresh_path(stem);
    struct screen *screen = editor_screen(path, game, text, fault);
    free(path);
    return screen;
}

struct screen *editor_screen_for_copy(const struct catalogue_entry *entry, struct fault *fault) {
    if (entry->path)
        return editor_screen(entry->path, NULL, NULL, fault);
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
