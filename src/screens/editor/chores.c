// The work that takes too long for a key on a huge map: saving, filling, generating, and starting a
// trial. There it is done on another thread, and on any smaller map at once.
#include "screens/editor/editor_state.h"

#include "screens/play.h"

// In tiles, or bytes of the file. Each chore takes a few milliseconds at this size.
enum { HUGE_LEVEL = 1 << 18 };

struct chore_type {
    const char *notice;
    void (*work)(struct editor *editor);
    void (*finish)(struct editor *editor, struct app *app); // optional; on the screen's thread
};

static void run(struct errand *errand) {
    const struct chore *chore = (struct chore *)errand;
    chore->type->work(chore->editor);
}

static void finish_if_done(struct chore *chore, struct app *app) {
    const struct chore_type *type = chore->type;
    if (!type || !chore->errand.done)
        return;
    chore->type = NULL;
    if (type->finish)
        type->finish(chore->editor, app);
}

static void start(struct chore *chore, const struct chore_type *type, struct editor *editor,
                  struct app *app) {
    *chore = (struct chore){{run}, type, editor};
    if (editor->buffer.length > HUGE_LEVEL ||
        (editor->has_map && map_pane_most_tiles(&editor->pane) > HUGE_LEVEL))
        errand_send(app, &chore->errand);
    else
        errand_hurry(app, &chore->errand, false);
    finish_if_done(chore, app);
}

static void write_save(struct editor *editor) {
    level_save_write(&editor->save);
}

static void finish_save(struct editor *editor, struct app *app) {
    if (!level_save_end(&editor->save, &editor->buffer)) {
        app_forget_keys(app); // none of them was an answer to this
        question_tell_failure(editor, &editor->save.fault);
        return;
    }
    editor->saved_position = editor->saving_position;
    text_fill(editor->notice, sizeof editor->notice, "Saved %s", editor->buffer.path);
    if (editor->leaving)
        app_pop(app);
}

void chore_save(struct editor *editor, struct app *app, const char *path) {
    static const struct chore_type type = {"Saving…", write_save, finish_save};
    editor->question = QUESTION_NONE;
    editor->save = level_save_begin(&editor->buffer, path);
    editor->saving_position = history_position(&editor->history);
    start(&editor->saving, &type, editor, app);
}

static void flood(struct editor *editor) {
    struct map_pane *pane = &editor->pane;
    editor->filled = shape_flooded(map_pane_map(pane), pane->cursor, pane->fill_wanted);
}

static void finish_fill(struct editor *editor, struct app *app) {
    (void)app;
    map_pane_replace(&editor->pane, editor->filled);
    editor->pane.fill_wanted = 0;
    editor->filled = (struct map){0};
}

static const struct chore_type filling = {"Filling…", flood, finish_fill};

static void generate(struct editor *editor) {
    map_pane_map(&editor->pane);
}

static const struct chore_type generating = {"Generating…", generate};

static void start_trial(struct editor *editor) {
    struct trial *trial = &editor->trial;
    const struct level borrowed = level_buffer_level(&editor->buffer);
    struct level level = level_copy(&borrowed);
    // The first seed is the one that the status line and a generated map were made with.
    const struct play_setup setup = {&level, .seed = 1, .demo = trial->by_ai, .trial = true};
    if (config_apply(trial->config, &level, &trial->problem))
        trial->screen = play_screen(&setup, &trial->problem);
    level_free(&level);
}

static void finish_trial(struct editor *editor, struct app *app) {
    if (editor->trial.screen)
        app_push(app, editor->trial.screen);
    else
        text_fill(editor->notice, sizeof editor->notice, "It cannot be played: %s",
                  editor->trial.problem.message);
    editor->trial.screen = NULL;
}

void chore_try_out(struct editor *editor, struct app *app, bool by_ai) {
    static const struct chore_type type = {"Starting…", start_trial, finish_trial};
    live_check_rest(&editor->check);
    editor->trial = (struct trial){app->config, by_ai};
    start(&editor->working, &type, editor, app);
}

void chores_update(struct editor *editor, struct app *app) {
    finish_if_done(&editor->working, app);
    finish_if_done(&editor->saving, app);
    if (editor->working.type || editor->page.open)
        return;
    if (editor->pane.fill_wanted)
        start(&editor->working, &filling, editor, app);
    else if (map_pane_is_stale(&editor->pane))
        start(&editor->working, &generating, editor, app);
}

const char *chores_notice(const struct editor *editor) {
    const struct chore_type *type =
        editor->working.type ? editor->working.type : editor->saving.type;
    return type ? type->notice : NULL;
}

bool chores_hold_map(const struct editor *editor) {
    return editor->working.type == &generating;
}

void chores_end(struct editor *editor, struct app *app) {
    if (chores_notice(editor))
        errands_finish(app);
    if (editor->working.type == &filling)
        finish_fill(editor, app);
    if (editor->trial.screen)
        editor->trial.screen->type->destroy(editor->trial.screen, app);
    editor->leaving = false; // it is already being closed
    finish_if_done(&editor->saving, app);
}
