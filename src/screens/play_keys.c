#include "screens/help.h"
#include "screens/pace.h"
#include "screens/play_state.h"
#include "screens/review.h"

enum {
    DIGIT_WAIT_MS = 500, // for the digit that turns a command's letter into a name
    END_GUARD_MS = 400,  // in which Enter is taken to be meant for the game that just ended
};

// A demo that a person takes over is their game from then on.
static void note_who_plays(struct play *play, struct app *app) {
    play->driver.stage.scene.occasion = play_is_demo(play) ? OCCASION_DEMO : OCCASION_PLAY;
    play_begin_keeping(play, app);
}

static void toggle_autopilot(struct play *play, struct app *app) {
    struct driver *driver = &play->driver;
    driver->session->record.assisted |= driver->autopilot;
    driver_set_autopilot(driver, !driver->autopilot, app);
    note_who_plays(play, app);
}

static void toggle_pause(struct play *play, const struct app *app) {
    if (play->driver.phase == PHASE_OVER)
        play->result_hidden = !play->result_hidden;
    else if (play->driver.phase == PHASE_PAUSED)
        driver_resume(&play->driver, app);
    else
        driver_pause(&play->driver);
}

static void press_command(struct play *play, struct app *app, const struct input *input) {
    struct driver *driver = &play->driver;
    switch (input->kind) {
    case INPUT_PAUSE:
    case INPUT_ESCAPE:
        toggle_pause(play, app);
        break;
    case INPUT_HELP:
        if (!driver->autopilot && driver->phase == PHASE_PLAYING &&
            session_standing(driver->session).real_time)
            driver_pause(driver);
        app_push(app, help_screen(driver->session->game));
        break;
    case INPUT_RESTART:
        play_restart(play, app);
        break;
    case INPUT_UNDO:
        // The keys that ended the game may have come in the same burst, with no update since.
        if (driver->phase == PHASE_OVER)
            keeping_update(play->keeping, app);
        driver_undo(driver, app);
        note_who_plays(play, app);
        break;
    case INPUT_REDO:
        driver_redo(driver, app);
        break;
    case INPUT_HINT:
        driver_hint(driver);
        break;
    case INPUT_AUTOPILOT:
        toggle_autopilot(play, app);
        break;
    case INPUT_FASTER:
    case INPUT_SLOWER:
        driver->pace = pace_step(driver->pace, input->kind == INPUT_FASTER ? 1 : -1, app);
        break;
    case INPUT_BACK:
        app_pop(app);
        break;
    default:
        break;
    }
}

// The keys that the end of a game, or a demo, takes before the game sees them.
static bool press_between_games(struct play *play, struct app *app, const struct input *input) {
    const bool over = play->driver.phase == PHASE_OVER;
    if (over && input->kind == INPUT_ACT) {
        if (app->now_ms - play->driver.over_ms >= END_GUARD_MS)
            play_go_on(play, app);
    } else if (play_is_demo(play) && input->character == 'n') {
        play_go_on(play, app);
    } else if (over && input->character == 'e' && review_suits(play->driver.session)) {
        app_push(app, review_screen(play->driver.session));
    } else {
        return false;
    }
    return true;
}

static void obey(struct play *play, struct app *app, const struct input *input) {
    if (input->kind == INPUT_INTERRUPTION) {
        if (!play_is_demo(play) && play->driver.phase == PHASE_PLAYING)
            driver_pause(&play->driver);
    } else if (!press_between_games(play, app, input) && !driver_press(&play->driver, app, input)) {
        press_command(play, app, input);
    }
}

static void release_held_key(struct play *play, struct app *app, bool begins_name) {
    const struct input key = {begins_name ? INPUT_CHARACTER : play->held.kind,
                              play->held.character};
    play->held.character = 0;
    obey(play, app, &key);
}

void play_press(struct screen *screen, struct app *app, const struct input *input) {
    struct play *play = (struct play *)screen;
    if (play->held.character)
        release_held_key(play, app, input->character >= '0' && input->character <= '9');
    const bool needs_game = input->kind != INPUT_BACK && input->kind != INPUT_INTERRUPTION;
    if (app->top != screen || (play->awaited && needs_game)) {
        app_defer_key(app);
        return;
    }
    const struct stage *stage = driver_stage(&play->driver);
    const struct view *view = stage->session->game->view;
    if (view->awaits_digit &&
        view->awaits_digit(stage->memory, stage->session->state, input, &stage->scene)) {
        play->held = *input;
        play->held_until_ms = app->now_ms + DIGIT_WAIT_MS;
    } else {
        obey(play, app, input);
    }
}

void play_time_held_key(struct play *play, struct app *app) {
    if (play->held.character && app->now_ms >= play->held_until_ms)
        release_held_key(play, app, false);
    if (play->held.character)
        app_wake_in(app, (int)(play->held_until_ms - app->now_ms));
}
