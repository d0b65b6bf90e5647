// Shows a session: the game's own view, centred, with its panel of figures. Play, the demo,
// replays, the review and previews all draw through it.
#pragma once

#include "engine/session.h"
#include "screens/app.h"

struct stage {
    struct session *session; // borrowed
    struct scene scene;      // the owner sets phase, occasion, plan, pace; the stage does the rest
    void *memory;            // the view's
    int64_t opened_ms, action_ms;
    struct rect board;           // where it was last drawn
    const struct key_hint *keys; // the game's own, as of the last stage_draw
    bool busy;                   // the view's animation is not finished
    bool cramped;                // the board does not fit, and the screen says so
};

// What the owner adds to the game's figures. Each may be NULL.
struct stage_caption {
    const char *title; // "Autopilot"
    const char *text;
    const char *brief;   // those two in a few words, for a narrow screen
    const char *message; // in place of the game's own, where that has none
    const char *badge;   // on the top edge of the board: "Paused"
    enum role badge_role;
};

void stage_open(struct stage *stage, struct session *session, enum occasion occasion,
                const struct app *app);
void stage_close(struct stage *stage);

// Call after the session has moved on by an action, so that the view can animate it.
void stage_note_action(struct stage *stage, const struct app *app);

// Call after any other change of position: an undo or a seek.
void stage_note_jump(struct stage *stage, const struct app *app);

// Offers the game's view a key or a click. `actions` may be NULL, to drop them.
bool stage_press(struct stage *stage, const struct app *app, const struct input *input,
                 struct actions *actions);

// Board and panel, between the canvas's top and bottom rows. `caption` may be NULL.
void stage_draw(struct stage *stage, struct app *app, struct canvas *canvas,
                const struct stage_caption *caption);

// The board alone, centred in `area`. Nothing is painted if it does not fit.
void stage_draw_board(struct stage *stage, struct app *app, struct canvas *canvas,
                      struct rect area);
