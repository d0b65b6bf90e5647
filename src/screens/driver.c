#include "screens/driver.h"

#include <string.h>
#include <wctype.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "screens/pace.h"

enum {
    CATCH_UP_US = 50000,   // time lost beyond this is not made up in a rush
    SLICE_US = 8000,       // the longest that moves are made for, before keys get their turn
    MOVES_PER_LOOK = 64,   // at the clock, within a slice
    PREVIEW_MOVE_MS = 160, // at least, so that a menu stays light on the line
    REPLY_MS = 60,         // at least, so that the person sees their own move land first
};

static int64_t now_us(const struct app *app) {
    return app->now_ms * 1000;
}

static bool is_over(const struct driver *driver) {
    return session_standing(driver->session).outcome != OUTCOME_PLAYING;
}

static void note_end(struct driver *driver, const struct app *app) {
    if (driver->phase != PHASE_OVER && is_over(driver)) {
        driver->phase = PHASE_OVER;
        driver->over_ms = app->now_ms;
    }
}

void driver_open(struct driver *driver, struct session *session, enum occasion occasion,
                 const struct app *app) {
    const bool autopilot = occasion != OCCASION_PLAY;
    struct driver old = *driver;
    *driver = (struct driver){
        .session = session,
        .phase =
            autopilot || session_standing(session).opponents_turn ? PHASE_PLAYING : PHASE_READY,
        .autopilot = autopilot,
        .pace = old.pace,
        .worker = worker_create(session, app_rouse),
        .moved_us = now_us(app),
    };
    stage_open(&driver->stage, session, occasion, app);
    if (old.session && old.session->game == session->game)
        memcpy(driver->stage.memory, old.stage.memory, session->game->view->lasting_size);
    if (old.session == session)
        old.session = NULL;
    driver_close(&old);
    note_end(driver, app);
}

void driver_close(struct driver *driver) {
    worker_free(driver->worker);
    plan_free(&driver->plan);
    stage_close(&driver->stage);
    session_free(driver->session);
    *driver = (struct driver){0};
}

static void drop_plan(struct driver *driver) {
    worker_reset(driver->worker);
    driver->has_plan = false;
}

static void ask(struct driver *driver, enum purpose purpose) {
    driver->purpose = purpose;
    worker_ask(driver->worker, purpose);
}

static bool is_computers_turn(const struct driver *driver, struct standing standing) {
    return driver->autopilot || standing.opponents_turn;
}

static int64_t interval_us(const struct driver *driver, struct standing standing) {
    if (driver->stage.scene.occasion == OCCASION_PREVIEW)
        return pace_interval_us(0, max_int(standing.move_ms, PREVIEW_MOVE_MS));
    if (driver->autopilot)
        return pace_interval_us(driver->pace, standing.move_ms);
    return pace_interval_us(0, standing.opponents_turn ? REPLY_MS : standing.move_ms);
}

struct stage *driver_stage(struct driver *driver) {
    const struct standing standing = session_standing(driver->session);
    struct scene *scene = &driver->stage.scene;
    scene->phase = driver->phase;
    scene->autopilot = driver->autopilot;
    scene->thinking = worker_busy(driver->worker);
    scene->plan = driver->has_plan ? &driver->plan : NULL;
    scene->plan_played = driver->played;
    scene->plan_is_hint = driver->has_plan && driver->purpose == PURPOSE_HINT;
    scene->move_ms =
        driver->autopilot ? (int)(interval_us(driver, standing) / 1000) : standing.move_ms;
    return &driver->stage;
}

static bool act(struct driver *driver, const struct app *app, action_id action) {
    if (!session_act(driver->session, action))
        return false;
    stage_note_action(&driver->stage, app);
    note_end(driver, app);
    return true;
}

// A hint stays on show for as long as the person follows it.
static void act_for_person(struct driver *driver, const struct app *app, action_id action) {
    const bool follows_hint = driver->has_plan && driver->purpose == PURPOSE_HINT &&
                              driver->played + 1 < driver->plan.actions.count &&
                              driver->plan.actions.items[driver->played] == action;
    if (!act(driver, app, action))
        return;
    if (driver->phase == PHASE_READY)
        driver->phase = PHASE_PLAYING;
    if (follows_hint && session_standing(driver->session).real_time)
        driver->played++;
    else
        drop_plan(driver);
}

static bool is_persons_turn(const struct driver *driver) {
    return (driver->phase == PHASE_READY || driver->phase == PHASE_PLAYING) &&
           !is_computers_turn(driver, session_standing(driver->session));
}

static bool offer(struct driver *driver, const struct app *app, const struct input *input) {
    struct actions actions = {0};
    const bool taken = stage_press(driver_stage(driver), app, input, &actions);
    for (size_t i = 0; i < actions.count && is_persons_turn(driver); i++)
        act_for_person(driver, app, actions.items[i]);
    if (actions.count && input->kind != INPUT_TICK && !driver->autopilot)
        driver->moved_us = now_us(app);
    actions_free(&actions);
    return taken;
}

// False while the plan is still awaited.
static bool have_next_action(struct driver *driver, const struct app *app) {
    if (worker_busy(driver->worker))
        return false;
    if (driver->has_plan && driver->played < driver->plan.actions.count)
        return true;
    if (driver->has_plan && driver->plan.actions.count == 0) {
        session_give_up(driver->session, &driver->plan);
        note_end(driver, app);
    } else {
        ask(driver, PURPOSE_PLAY);
    }
    return false;
}

static void act_for_computer(struct driver *driver, const struct app *app) {
    if (!act(driver, app, driver->plan.actions.items[driver->played++]))
        session_give_up(driver->session, &driver->plan);
    else if (driver->stage.scene.occasion != OCCASION_PLAY &&
             session_standing(driver->session).enough)
        driver->session->verdict = OUTCOME_WON;
    note_end(driver, app);
}

// Makes one move if it is due and known.
static bool step(struct driver *driver, struct app *app) {
    const struct standing standing = session_standing(driver->session);
    const bool computer = is_computers_turn(driver, standing);
    if (computer ? !have_next_action(driver, app) : !standing.real_time)
        return false;
    // Animations are waited for only at a pace at which they can be seen.
    if (computer && driver->stage.busy && driver->pace <= PACE_BRISK) {
        app_wake_in(app, FRAME_MS);
        return false;
    }
    const int64_t interval = interval_us(driver, standing);
    const int64_t due_us = driver->moved_us + interval;
    if (due_us > now_us(app)) {
        app_wake_in(app, (int)((due_us - now_us(app) + 999) / 1000));
        return false;
    }
    driver->moved_us = now_us(app) - due_us > CATCH_UP_US ? now_us(app) : due_us;
    if (computer)
        act_for_computer(driver, app);
    else
        offer(driver, app, &(struct input){INPUT_TICK});
    return true;
}

void driver_advance(struct driver *driver, struct app *app) {
    if (worker_collect(driver->worker, &driver->plan)) {
        driver->has_plan = true;
        driver->played = 0;
    }
    if (driver->phase == PHASE_OVER && driver->stage.busy)
        driver->over_ms = app->now_ms;
    if (driver->stage.cramped) {
        if (!driver->autopilot && driver->phase == PHASE_PLAYING)
            driver_pause(driver);
        return;
    }
    if (driver->autopilot && driver->phase != PHASE_PAUSED)
        app->urgency = pace_urgency(driver->pace);
    const int64_t until_us = clock_now_us() + SLICE_US;
    for (int moves = 1; driver->phase == PHASE_PLAYING && step(driver, app); moves++) {
        if (moves % MOVES_PER_LOOK == 0 && clock_now_us() > until_us) {
            app_wake_in(app, 0);
            break;
        }
    }
}

void driver_pause(struct driver *driver) {
    if (driver->phase != PHASE_OVER)
        driver->phase = PHASE_PAUSED;
}

void driver_resume(struct driver *driver, const struct app *app) {
    if (driver->phase == PHASE_READY || driver->phase == PHASE_PAUSED) {
        driver->phase = PHASE_PLAYING;
        driver->moved_us = now_us(app);
    }
}

bool driver_press(struct driver *driver, struct app *app, const struct input *input) {
    const bool real_time = session_standing(driver->session).real_time;
    const bool moves =
        input_is_direction(input) || input->kind == INPUT_ACT || input->kind == INPUT_CLICK;
    if (moves && (driver->phase == PHASE_PAUSED || (driver->phase == PHASE_READY && real_time))) {
        const bool was_paused = driver->phase == PHASE_PAUSED;
        driver_resume(driver, app);
        // Enter or a click that only meant "go on" must not also place a stone.
        if (was_paused && !input_is_direction(input))
            return true;
    }
    const bool taken = offer(driver, app, input);
    // A game's own letters, such as a second key for turning, start it too.
    if (taken && real_time && input->kind == INPUT_CHARACTER && iswalpha(input->character))
        driver_resume(driver, app);
    return taken;
}

// A person who is handed a moving game gets a still one, to find their bearings.
static void hand_to_person(struct driver *driver, const struct app *app) {
    drop_plan(driver);
    driver->autopilot = false;
    driver->phase = session_standing(driver->session).real_time ? PHASE_PAUSED : PHASE_PLAYING;
    note_end(driver, app);
    stage_note_jump(driver_stage(driver), app);
}

void driver_set_autopilot(struct driver *driver, bool wanted, const struct app *app) {
    if (!wanted) {
        driver->session->verdict = OUTCOME_PLAYING;
        hand_to_person(driver, app);
    } else if (driver->phase != PHASE_OVER) {
        drop_plan(driver);
        driver->autopilot = true;
        driver->session->record.assisted = true;
        stage_note_jump(driver_stage(driver), app);
        driver_resume(driver, app);
    }
}

void driver_hint(struct driver *driver) {
    if (driver->phase == PHASE_OVER || is_computers_turn(driver, session_standing(driver->session)))
        return;
    drop_plan(driver);
    driver->session->record.assisted = true;
    ask(driver, PURPOSE_HINT);
}

void driver_undo(struct driver *driver, const struct app *app) {
    if (session_undo(driver->session))
        hand_to_person(driver, app);
}

void driver_redo(struct driver *driver, const struct app *app) {
    if (session_redo(driver->session))
        hand_to_person(driver, app);
}
