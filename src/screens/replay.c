#include "screens/replay.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "screens/pace.h"
#include "screens/play.h"
#include "screens/review.h"
#include "screens/stage.h"
#include "screens/widgets.h"
#include "store/replays.h"
#include "store/save.h"

enum {
    OPENING_MS = 400,       // the first position is shown at least this long
    CATCH_UP_US = 250000,   // after a longer stall, the lost time is dropped
    FLAT_OUT_STEPS = 20000, // a frame
    SEEK_PARTS = 10,
    EXPORT_KEY = 'x',
    REVIEW_KEY = 'e',
};

struct viewer {
    struct screen screen;
    struct session *session; // NULL once it has been taken over
    char *rules;
    struct stage stage; // opened when first shown
    bool paused, helping, exportable, reviewable;
    int pace;
    int64_t moved_us; // when the last move was due
    struct rect bar;
};

static size_t length_of(const struct viewer *viewer) {
    return viewer->session->record.actions.count;
}

static bool is_at_end(const struct viewer *viewer) {
    return viewer->session->steps == length_of(viewer);
}

static void seek(struct viewer *viewer, const struct app *app, int64_t steps) {
    const size_t from = viewer->session->steps;
    session_seek(viewer->session, steps > 0 ? (size_t)steps : 0);
    if (viewer->session->steps == from + 1)
        stage_note_action(&viewer->stage, app);
    else if (viewer->session->steps != from)
        stage_note_jump(&viewer->stage, app);
}

static void seek_fraction(struct viewer *viewer, const struct app *app, int part, int whole) {
    seek(viewer, app, (int64_t)length_of(viewer) * part / max_int(whole, 1));
}

static int64_t interval_us(const struct viewer *viewer) {
    return pace_interval_us(viewer->pace, session_standing(viewer->session).move_ms);
}

static void update(struct screen *screen, struct app *app) {
    struct viewer *viewer = (struct viewer *)screen;
    const int64_t now_us = app->now_ms * 1000;
    if (viewer->paused || viewer->helping || viewer->stage.cramped || is_at_end(viewer)) {
        viewer->moved_us = now_us;
        return;
    }
    app->urgency = pace_urgency(viewer->pace);
    if (viewer->stage.busy && viewer->pace <= 0)
        return; // the view asks for the next wake
    if (viewer->moved_us + interval_us(viewer) < now_us - CATCH_UP_US)
        viewer->moved_us = now_us - interval_us(viewer);
    for (int played = 0; played < FLAT_OUT_STEPS && !is_at_end(viewer); played++) {
        const int64_t due_us = viewer->moved_us + interval_us(viewer);
        if (due_us > now_us)
            break;
        viewer->moved_us = due_us;
        seek(viewer, app, (int64_t)viewer->session->steps + 1);
    }
    const int64_t left_us = viewer->moved_us + interval_us(viewer) - now_us;
    if (!is_at_end(viewer))
        app_wake_in(app, left_us > 0 ? (int)(left_us / 1000) + 1 : APP_TICK_MS);
}

// Knowing what comes next is help, so the game is scored as assisted.
static void take_over(struct viewer *viewer, struct app *app) {
    struct session *session = viewer->session;
    if (session_standing(session).outcome != OUTCOME_PLAYING) {
        app_notify(app, "The game is over here. Step back to take it over.");
        return;
    }
    session->record.assisted = true;
    viewer->session = NULL;
    const struct play_setup setup = {.session = session,
                                     .save = save_create(session->game, viewer->rules)};
    struct problem problem;
    struct screen *play = play_screen(&setup, &problem);
    app_pop(app);
    if (play)
        app_push(app, play);
    else
        app_notify(app, "%s", problem.message);
}

static void export(const struct viewer *viewer, struct app *app) {
    char path[64];
    int number = 0;
    do
        text_fill(path, sizeof path, "%s-%d.sgf", viewer->session->game->id, ++number);
    while (files_stamp(path).inode);
    struct fault fault;
    if (replays_export(&viewer->session->record, path, &fault))
        app_notify(app, "Written to %s, in the current folder.", path);
    else
        app_notify_fault(app, &fault);
}

static void review(struct viewer *viewer, struct app *app) {
    seek_fraction(viewer, app, 1, 1);
    app_push(app, review_screen(viewer->session));
}

static bool press_to_move(struct viewer *viewer, const struct app *app, const struct input *input) {
    const int64_t steps = (int64_t)viewer->session->steps;
    const int64_t leap = (int64_t)(length_of(viewer) + SEEK_PARTS - 1) / SEEK_PARTS;
    switch (input->kind) {
    case INPUT_LEFT:
    case INPUT_UNDO:
    case INPUT_RIGHT:
    case INPUT_REDO:
        viewer->paused = true;
        seek(viewer, app,
             steps + (input->kind == INPUT_LEFT || input->kind == INPUT_UNDO ? -1 : 1));
        return true;
    case INPUT_UP:
    case INPUT_PAGE_UP:
        seek(viewer, app, steps - leap);
        return true;
    case INPUT_DOWN:
    case INPUT_PAGE_DOWN:
        seek(viewer, app, steps + leap);
        return true;
    case INPUT_HOME:
    case INPUT_RESTART:
    case INPUT_END:
        seek_fraction(viewer, app, input->kind == INPUT_END, 1);
        return true;
    case INPUT_CLICK:
    case INPUT_DRAG:
        if (rect_contains(viewer->bar, input->at))
            seek_fraction(viewer, app, input->at.x - viewer->bar.x, viewer->bar.width - 1);
        return true;
    default:
        if (input->character < '0' || input->character > '9')
            return false;
        seek_fraction(viewer, app, (int)input->character - '0', SEEK_PARTS);
        return true;
    }
}

static void press_to_control(struct viewer *viewer, struct app *app, const struct input *input) {
    switch (input->kind) {
    case INPUT_ACT:
    case INPUT_PAUSE:
    case INPUT_ESCAPE:
        viewer->paused = !viewer->paused && !is_at_end(viewer);
        if (is_at_end(viewer) && input->kind == INPUT_ACT)
            seek(viewer, app, 0);
        break;
    case INPUT_FASTER:
    case INPUT_SLOWER:
        viewer->pace = pace_step(viewer->pace, input->kind == INPUT_FASTER ? 1 : -1, app);
        break;
    case INPUT_HELP:
        viewer->helping = true;
        break;
    case INPUT_AUTOPILOT:
        take_over(viewer, app);
        break;
    case INPUT_BACK:
        app_pop(app);
        break;
    default:
        if (input->character == EXPORT_KEY && viewer->exportable)
            export(viewer, app);
        else if (input->character == REVIEW_KEY && viewer->reviewable)
            review(viewer, app);
        else if (input->kind == INPUT_VIEW || input->kind == INPUT_CHARACTER)
            stage_press(&viewer->stage, app, input, NULL);
    }
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct viewer *viewer = (struct viewer *)screen;
    if (input->kind == INPUT_INTERRUPTION || input->kind == INPUT_RELEASE)
        return;
    viewer->moved_us = app->now_ms * 1000;
    if (viewer->helping)
        viewer->helping = false;
    else if (!press_to_move(viewer, app, input))
        press_to_control(viewer, app, input);
}

static void draw_header(struct viewer *viewer, struct canvas *canvas) {
    const struct session *session = viewer->session;
    char total[24];
    char position[48];
    text_fill(total, sizeof total, "%zu", length_of(viewer));
    text_fill(position, sizeof position, "%*zu/%s", text_width(total), session->steps, total);
    const int x = canvas->width - 1 - text_width(position);
    const int width = canvas->width / 4;
    viewer->bar = (struct rect){x - 1 - width, 0, width, 1};

    struct canvas left = canvas_part(canvas, (struct rect){0, 0, viewer->bar.x, 1});
    widget_header(&left, session->game->title, level_title(&session->record.level), NULL);
    widget_bar(canvas, (struct point){viewer->bar.x, 0}, width, (int64_t)session->steps,
               (int64_t)length_of(viewer));
    canvas_text(canvas, x, 0, style_of(ROLE_MUTED), position);
}

static void draw_help(const struct viewer *viewer, const struct app *app, struct canvas *canvas) {
    const struct pace_keys speed = pace_keys(app);
    const struct key_hint keys[] = {
        {"space", "pause or play", INPUT_ACT},
        {"← →", "one move"},
        {"↑ ↓", "a tenth of the game"},
        {"0-9", "go to that tenth"},
        {"home end", "start, end"},
        {speed.text, "faster, slower"},
        {"v", "change the view", INPUT_VIEW},
        {"tab", "play on from here", INPUT_AUTOPILOT},
        {"q", "back", INPUT_BACK},
        {0},
    };
    struct key_line line = key_line_bound(app, keys);
    if (viewer->reviewable)
        key_line_add(&line, "e", "the AI's review");
    if (viewer->exportable)
        key_line_add(&line, "x", "export as SGF");
    struct canvas box = widget_box(canvas, (struct size){30, line.count}, ROLE_ACCENT, "Replay");
    for (int y = 0; y < line.count; y++) {
        canvas_text(&box, 0, y, style_bold(ROLE_PLAIN), line.hints[y].keys);
        canvas_text(&box, 10, y, style_of(ROLE_PLAIN), line.hints[y].does);
    }
}

static void draw_keys(const struct app *app, struct canvas *canvas, bool still) {
    const struct pace_keys speed = pace_keys(app);
    const struct key_hint keys[] = {
        {"space", still ? "play" : "pause", INPUT_ACT},
        {"←→", "step"},
        {"↑↓", "seek"},
        {"tab", "take over", INPUT_AUTOPILOT},
        {speed.text, "speed"},
        {"?", "help", INPUT_HELP},
        {"q", "back", INPUT_BACK},
        {0},
    };
    widget_keys(canvas, key_line_bound(app, keys).hints);
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct viewer *viewer = (struct viewer *)screen;
    const struct standing standing = session_standing(viewer->session);
    const bool over = standing.outcome != OUTCOME_PLAYING;
    const bool still = viewer->paused || is_at_end(viewer);
    viewer->stage.scene.phase = still ? PHASE_PAUSED : PHASE_PLAYING;
    if (over)
        viewer->stage.scene.phase = PHASE_OVER;
    viewer->stage.scene.move_ms = (int)(interval_us(viewer) / 1000);

    const char *state = viewer->paused ? "paused" : pace_name(viewer->pace);
    if (is_at_end(viewer))
        state = over ? "the end" : "left unfinished";
    char brief[48];
    text_fill(brief, sizeof brief, "Replay, %s", state);
    stage_draw(&viewer->stage, app, canvas,
               &(struct stage_caption){.title = "Replay",
                                       .text = state,
                                       .brief = brief,
                                       .message = over ? standing.reason : NULL});
    draw_header(viewer, canvas);
    draw_keys(app, canvas, still);
    if (viewer->helping)
        draw_help(viewer, app, canvas);
}

static void reveal(struct screen *screen, struct app *app) {
    struct viewer *viewer = (struct viewer *)screen;
    stage_close(&viewer->stage);
    stage_open(&viewer->stage, viewer->session, OCCASION_REPLAY, app);
    viewer->moved_us = (app->now_ms + OPENING_MS) * 1000;
    viewer->exportable = !app->kiosk && replays_can_export(&viewer->session->record);
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    struct viewer *viewer = (struct viewer *)screen;
    stage_close(&viewer->stage);
    session_free(viewer->session);
    free(viewer->rules);
    free(viewer);
}

struct screen *replay_screen(struct session *session, const char *rules) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct viewer *viewer = memory_zeroed(1, sizeof *viewer);
    viewer->screen.type = &type;
    viewer->session = session;
    viewer->rules = text_copy(rules);
    viewer->reviewable = review_suits(session);
    session_seek(session, 0);
    return &viewer->screen;
}
