// The one loop: it owns the clock, the terminal and a stack of screens, and sleeps until the next
// key or the next thing due.
#pragma once

#include "engine/canvas.h"
#include "engine/input.h"
#include "screens/kiosk.h"
#include "store/config.h"
#include "term/link.h"

struct app;
struct errand;
struct screen;

// Only the top screen is called. After each wake it gets any input, an update, then a draw
// (unless a slow link is dropping frames).
struct screen_type {
    void (*press)(struct screen *screen, struct app *app, const struct input *input);
    void (*update)(struct screen *screen, struct app *app); // optional
    void (*draw)(struct screen *screen, struct app *app, struct canvas *canvas);
    void (*reveal)(struct screen *screen, struct app *app); // optional: now on top, or again

    // Also called on a signal or a hang-up, so this is the place to save.
    void (*destroy)(struct screen *screen, struct app *app);
};

// The first member of every screen's own struct.
struct screen {
    const struct screen_type *type;
    struct screen *below;
};

enum {
    APP_TICK_MS = 5,
    APP_LEAST_WIDTH = 40, // a screen is never asked to draw on less
    APP_LEAST_HEIGHT = 20,
};

struct app {
    struct config *config;
    bool kiosk;     // a guest is playing: no files of theirs, no editor
    int64_t now_ms; // a whole number of ticks since the start

    enum urgency
        urgency; // of the next frame; a screen that is only watched lowers it at each update

    // The rest is the loop's own.
    struct terminal *terminal;
    struct screen *top, *closed;
    struct errand *errands;
    struct {
        struct input *inputs;
        size_t next, count, capacity;
        bool deferred; // the next, by the screen that is being offered it
    } waiting;
    int64_t started_ms, wake_ms, frame_ms, last_key_ms, transition_ms;
    struct kiosk_account account;
    bool top_changed, top_unseen, cramped;
    char notice[400];
};

// Runs until the last screen closes, and returns the exit status. Takes over `first`.
int app_run(struct config *config, bool kiosk, struct screen *first);

// A popped screen stays valid until the callback that popped it returns.
void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);

// For `press`: the key must wait for an errand, or is for the screen that has just come on top. It
// is offered again after each update, and later keys keep their places behind it.
void app_defer_key(struct app *app);

// For a list that is still being read. It defers a key that was typed before the list could be
// seen, and so is meant for the whole of it; and says whether it did.
bool app_defer_early_key(struct app *app, const struct input *input);

// Drops the keys that wait, when something has happened that they did not foresee.
void app_forget_keys(struct app *app);

// Asks for another update and draw. The request lasts until the next wake, so repeat it.
void app_wake_in(struct app *app, int ms);

// Wakes the loop. Any thread may call it.
void app_rouse(void);

// A warning along the top, until the next key.
void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_notify_fault(struct app *app, const struct fault *fault);

// Whether to animate: the player wants it and the link can carry it.
bool app_motion(const struct app *app);

// The first key that the player has bound to a command, or NULL.
const char *app_key_name(const struct app *app, enum input_kind kind);

// Rings the bell, if the player wants sound.
void app_ring(struct app *app);

// Takes up a change to the program's settings: theme, keys, mouse, ascii.
void app_reconfigure(struct app *app);
