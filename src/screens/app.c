#include "screens/app.h"

#include "base/clock.h"
#include "base/memory.h"
#include "engine/preferences.h"
#include "engine/scene.h"
#include "screens/effects.h"
#include "screens/errand.h"
#include "screens/widgets.h"
#include "store/themes.h"
#include "term/terminal.h"

#define NEVER INT64_MAX

enum {
    LEAST_FRAME_GAP_MS = 30,
    LONGEST_TRANSITION_MS = 1000,
};

void app_push(struct app *app, struct screen *screen) {
    screen->below = app->top;
    app->top = screen;
    app->top_changed = true;
}

void app_pop(struct app *app) {
    struct screen *screen = app->top;
    app->top = screen->below;
    screen->below = app->closed;
    app->closed = screen;
    app->top_changed = true;
}

void app_defer_key(struct app *app) {
    app->waiting.deferred = true;
}

bool app_defer_early_key(struct app *app, const struct input *input) {
    app->waiting.deferred = app->top_unseen && input_is_key(input) && !input_goes_back(input);
    return app->waiting.deferred;
}

void app_forget_keys(struct app *app) {
    app->waiting.next = app->waiting.count = 0;
}

static bool keys_wait(const struct app *app) {
    return app->top && app->waiting.next < app->waiting.count;
}

void app_wake_in(struct app *app, int ms) {
    const int ticks = ms > 0 ? (ms + APP_TICK_MS - 1) / APP_TICK_MS : 0;
    const int64_t due = app->now_ms + (int64_t)ticks * APP_TICK_MS;
    if (due < app->wake_ms)
        app->wake_ms = due;
}

void app_rouse(void) {
    terminal_rouse();
}

void app_notify(struct app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
}

void app_notify_fault(struct app *app, const struct fault *fault) {
    char *summary = fault_summary(fault);
    app_notify(app, "%s", summary);
    free(summary);
}

bool app_motion(const struct app *app) {
    return settings_number(&app->config->program, PREFER_MOTION) &&
           !terminal_is_slow(app->terminal);
}

const char *app_key_name(const struct app *app, enum input_kind kind) {
    const struct value *keys = &app->config->program.values[PREFER_KEYS].items[kind];
    return keys->count ? keys->items[0].text : NULL;
}

void app_ring(struct app *app) {
    if (settings_number(&app->config->program, PREFER_SOUND))
        terminal_ring();
}

void app_reconfigure(struct app *app) {
    struct theme theme;
    struct fault fault;
    if (!themes_load(app->config->program.values[PREFER_THEME].text, &theme, &fault))
        app_notify_fault(app, &fault);
    terminal_configure(app->terminal, &app->config->program, &theme);
}

static void read_clock(struct app *app) {
    const int64_t elapsed = clock_now_ms() - app->started_ms;
    app->now_ms = elapsed - elapsed % APP_TICK_MS;
}

// Finishes what a callback began with app_push or app_pop, and returns whether it did.
static bool settle(struct app *app) {
    const bool changed = app->top_changed;
    app->top_unseen |= changed;
    while (app->top_changed) {
        app->top_changed = false;
        app->transition_ms = app->now_ms;
        while (app->closed) {
            struct screen *screen = app->closed;
            app->closed = screen->below;
            screen->type->destroy(screen, app);
        }
        if (app->top && app->top->type->reveal)
            app->top->type->reveal(app->top, app);
    }
    return changed;
}

static void close_all(struct app *app) {
    while (app->top) {
        struct screen *screen = app->top;
        app->top = screen->below;
        screen->type->destroy(screen, app);
    }
}

// Returns whether that changed anything.
static bool offer_keys(struct app *app) {
    bool changed = false;
    while (keys_wait(app)) {
        const struct input input = app->waiting.inputs[app->waiting.next++];
        app->waiting.deferred = false;
        app->top->type->press(app->top, app, &input);
        app->waiting.next -= app->waiting.deferred;
        if (!settle(app) && app->waiting.deferred)
            return changed;
        changed = true;
    }
    app_forget_keys(app);
    return changed;
}

static void deliver(struct app *app, const struct input *input) {
    if (input->kind != INPUT_INTERRUPTION) {
        app->last_key_ms = app->now_ms;
        if (input->kind != INPUT_RELEASE)
            app->notice[0] = '\0';
        // Nobody can see what any other key would do.
        if (app->cramped && input->kind != INPUT_BACK)
            return;
    }
    app->waiting.inputs =
        memory_grow(app->waiting.inputs, app->waiting.count, &app->waiting.capacity, sizeof *input);
    app->waiting.inputs[app->waiting.count++] = *input;
    offer_keys(app);
}

// It ends with an update of whichever screen is left on top, since only that asks for a wake.
static void update(struct app *app) {
    errands_tend(app);
    for (bool changed = true; changed && app->top && (!app->cramped || keys_wait(app));) {
        if (app->top->type->update)
            app->top->type->update(app->top, app);
        changed = settle(app);
        changed |= offer_keys(app);
    }
}

// What was typed before a Ctrl-C, a Ctrl-Z or a hang-up is done first.
static void finish_keys(struct app *app) {
    while (keys_wait(app)) {
        errands_finish(app);
        update(app);
    }
}

// Returns whether there was any input.
static bool take_input(struct app *app) {
    bool any = false;
    struct input input;
    enum terminal_event event = TERMINAL_IDLE;
    while (app->top && (event = terminal_read(app->terminal, &input)) != TERMINAL_IDLE) {
        any |= event != TERMINAL_NOISE;
        if (event == TERMINAL_QUIT) {
            finish_keys(app);
            close_all(app);
        } else if (app->kiosk && kiosk_is_flooded(app)) {
            close_all(app);
        } else if (event == TERMINAL_INPUT) {
            deliver(app, &input);
        } else if (event == TERMINAL_SUSPEND && !app->kiosk) {
            deliver(app, &(struct input){INPUT_INTERRUPTION});
            update(app);
            finish_keys(app);
            errands_finish(app); // a stopped copy must not hold the lock on the scores
            terminal_suspend(app->terminal);
            read_clock(app);
        }
    }
    return any;
}

static void draw(struct app *app, bool for_key) {
    struct canvas canvas = terminal_canvas(app->terminal);
    const bool was_cramped = app->cramped;
    app->cramped = canvas.width < APP_LEAST_WIDTH || canvas.height < APP_LEAST_HEIGHT;
    if (app->cramped) {
        widget_too_small(&canvas, (struct size){APP_LEAST_WIDTH, APP_LEAST_HEIGHT});
    } else {
        app->top->type->draw(app->top, app, &canvas);
        app->top_unseen &= keys_wait(app);
        const int64_t age = app->now_ms - app->transition_ms;
        if (age < LONGEST_TRANSITION_MS && app_motion(app) && effects_transition(&canvas, (int)age))
            app_wake_in(app, FRAME_MS);
        if (app->notice[0])
            widget_notice(&canvas, app->notice);
        if (was_cramped)
            app_wake_in(app, 0);
    }
    canvas_drop_halves(&canvas);
    terminal_show(app->terminal, &canvas, for_key ? URGENCY_KEY : app->urgency);
    canvas_free(&canvas);
}

// A key is always answered at once; otherwise frames are spaced, however fast the game runs.
static void draw_if_due(struct app *app, bool for_key) {
    const int64_t gap = app->now_ms - app->frame_ms;
    if (!for_key && gap < LEAST_FRAME_GAP_MS) {
        app_wake_in(app, LEAST_FRAME_GAP_MS - (int)gap);
        return;
    }
    if (!for_key)
        app->frame_ms = app->now_ms;
    draw(app, for_key);
}

static void sleep_until_due(struct app *app) {
    if (app->kiosk)
        clock_sleep_ms(kiosk_rest_ms(&app->account, app->now_ms, clock_processor_ms()));
    int ms = -1;
    if (app->wake_ms != NEVER) {
        const int64_t left = app->started_ms + app->wake_ms - clock_now_ms();
        ms = left > 0 ? (int)left : 0;
    }
    terminal_wait(app->terminal, ms);
    app->wake_ms = NEVER;
    app->urgency = URGENCY_PLAY;
    read_clock(app);
}

static void run(struct app *app) {
    bool for_key = true;
    for (;;) {
        // On a slow line, what the key did must go out ahead of what the game does next.
        const bool key_first =
            for_key && (terminal_is_behind(app->terminal) || terminal_is_slow(app->terminal));
        if (key_first)
            draw(app, true);
        update(app);
        if (app->kiosk && kiosk_is_idle(app))
            close_all(app);
        if (!app->top)
            return;
        draw_if_due(app, for_key && !key_first);
        sleep_until_due(app);
        for_key = take_input(app);
        if (!app->top)
            return;
    }
}

int app_run(struct config *config, bool kiosk, struct screen *first) {
    struct app app = {.config = config,
                      .kiosk = kiosk,
                      .urgency = URGENCY_PLAY,
                      .wake_ms = NEVER,
                      .frame_ms = -LEAST_FRAME_GAP_MS};
    struct theme theme;
    struct fault fault;
    const char *why_not = NULL;
    app_push(&app, first);
    if (!themes_load(config->program.values[PREFER_THEME].text, &theme, &fault))
        fault_print(&fault, stderr);
    else if (!(app.terminal = terminal_open(&why_not)))
        fprintf(stderr, "ttyarcade: %s; `ttyarcade solve GAME` runs without one\n", why_not);
    if (!app.terminal) {
        close_all(&app);
        return EXIT_FAILURE;
    }

    terminal_configure(app.terminal, &config->program, &theme);
    app.started_ms = clock_now_ms();
    settle(&app);
    app.transition_ms = -LONGEST_TRANSITION_MS; // the first screen is there at once
    run(&app);
    errands_finish(&app);
    free(app.waiting.inputs);

    terminal_close(app.terminal, app.notice);
    return EXIT_SUCCESS;
}
