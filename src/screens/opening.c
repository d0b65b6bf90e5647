#include "screens/opening.h"

#include "base/memory.h"
#include "engine/preferences.h"
#include "screens/editor/editor.h"
#include "screens/errand.h"
#include "screens/preview.h"
#include "screens/replay.h"
#include "screens/widgets.h"
#include "store/replays.h"
#include "store/saves.h"

enum { LONG_LEVEL_BYTES = 1 << 18 };

struct opening {
    struct errand errand;
    struct play_setup setup;
    char *path;
    const char *player_name;
    bool puts_away;        // and so opens no screen to go back from
    struct screen *opened; // NULL where there is only a notice
};

// It stays until the work is done, even when the player goes back: the save is locked till then, so
// the screen below would leave it out.
struct stand_in {
    struct screen screen;
    struct opening *opening;
    bool unwanted;
};

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct stand_in *stand_in = (struct stand_in *)screen;
    if (input_goes_back(input) && !stand_in->unwanted && !stand_in->opening->puts_away)
        stand_in->unwanted = true;
    else if (input_is_key(input))
        app_defer_key(app);
}

static void update(struct screen *screen, struct app *app) {
    struct stand_in *stand_in = (struct stand_in *)screen;
    struct opening *opening = stand_in->opening;
    if (!opening->errand.done)
        return;
    app_pop(app);
    if (opening->opened && !stand_in->unwanted) {
        app_push(app, opening->opened);
        opening->opened = NULL;
    }
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    const bool unwanted = ((struct stand_in *)screen)->unwanted;
    canvas_text_centred(canvas, canvas->height / 2 - 1, style_of(ROLE_MUTED),
                        unwanted ? "Going back…" : "One moment…");
    static const struct key_hint keys[] = {{"q", "back", INPUT_BACK}, {0}};
    widget_keys(canvas, key_line_bound(app, keys).hints);
}

static void destroy(struct screen *screen, struct app *app) {
    struct opening *opening = ((struct stand_in *)screen)->opening;
    if (!opening->errand.done)
        errands_finish(app);
    if (opening->opened)
        opening->opened->type->destroy(opening->opened, app);
    errand_drop(&opening->errand);
    free(screen);
}

static void destroy_opening(struct errand *errand) {
    free(((struct opening *)errand)->path);
    free(errand);
}

static struct opening *opening_create(void (*run)(struct errand *errand), const char *path) {
    struct opening *opening = memory_zeroed(1, sizeof *opening);
    opening->errand.run = run;
    opening->errand.destroy = destroy_opening;
    opening->path = text_copy(path);
    return opening;
}

static void begin(struct app *app, struct opening *opening, bool may_be_slow) {
    static const struct screen_type type = {press, update, draw, NULL, destroy};
    errand_hurry(app, &opening->errand, may_be_slow);
    struct stand_in *stand_in = memory_zeroed(1, sizeof *stand_in);
    *stand_in = (struct stand_in){.screen.type = &type, .opening = opening};
    app_push(app, &stand_in->screen);
    update(&stand_in->screen, app); // as a rule it is over already, and is never seen
}

static void start_level(struct errand *errand) {
    struct opening *opening = (struct opening *)errand;
    struct problem problem;
    if (!(opening->opened = play_screen(&opening->setup, &problem)))
        errand->notice = text_copy(problem.message);
}

void opening_play(struct app *app, const struct play_setup *setup) {
    struct opening *opening = opening_create(start_level, NULL);
    opening->setup = *setup;
    begin(app, opening, preview_is_too_large(setup->level));
}

static void resume_save(struct errand *errand) {
    struct opening *opening = (struct opening *)errand;
    struct fault fault;
    if (!(opening->opened = play_screen_resumed(opening->path, &fault)))
        errand->notice = fault_summary(&fault);
}

void opening_continue(struct app *app, const char *path) {
    begin(app, opening_create(resume_save, path), record_file_is_long(path));
}

static void load_replay(struct errand *errand) {
    struct opening *opening = (struct opening *)errand;
    struct fault fault;
    char *rules = NULL;
    struct session *session = replays_open(opening->path, &rules, &fault);
    if (session)
        opening->opened = replay_screen(session, rules);
    else if (files_missing(opening->path))
        errand->notice = text_copy("The replay of this game is not there.");
    else
        errand->notice = fault_summary(&fault);
    free(rules);
}

void opening_watch(struct app *app, const char *path) {
    begin(app, opening_create(load_replay, path), record_file_is_long(path));
}

static void load_editor(struct errand *errand) {
    struct opening *opening = (struct opening *)errand;
    struct fault fault;
    if (!(opening->opened = editor_screen(opening->path, NULL, NULL, &fault)))
        errand->notice = fault_summary(&fault);
}

void opening_edit(struct app *app, const char *path) {
    begin(app, opening_create(load_editor, path), files_stamp(path).size > LONG_LEVEL_BYTES);
}

static void dismiss_save(struct errand *errand) {
    const struct opening *opening = (struct opening *)errand;
    errand->notice = saves_dismiss(opening->path, opening->player_name);
}

void opening_put_away(struct app *app, const char *path) {
    struct opening *opening = opening_create(dismiss_save, path);
    opening->puts_away = true;
    opening->player_name = app->config->program.values[PREFER_NAME].text;
    begin(app, opening, true);
}
