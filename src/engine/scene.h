// What a game's view is told besides the state, and what it can say back.
#pragma once

#include "engine/plan.h"
#include "engine/record.h"

enum phase {
    PHASE_READY, // waiting for the first key
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_OVER,
};

enum occasion {
    OCCASION_PLAY,
    OCCASION_DEMO,
    OCCASION_REPLAY,
    OCCASION_PREVIEW, // small, beside a menu: only the board, and as few changing cells as can be
};

struct scene {
    const struct record *record;
    size_t steps; // how many of the record's actions have been played
    enum phase phase;
    enum occasion occasion;
    bool autopilot; // the AI has the person's seat
    bool thinking;  // an answer from the AI is awaited

    // The latest plan, or NULL. It outlives its last action, until the person next acts.
    const struct plan *plan;
    size_t plan_played; // how many of its actions are already in the state
    bool plan_is_hint;

    bool motion;         // false: no effects, and nothing moves unless the state does
    int64_t now_ms;      // since this game was put on screen
    int since_action_ms; // large before the first, and after an undo or a jump
    int move_ms;         // the time between moves at the present pace; 0 when flat out
};

// The result of a `draw`.
struct drawing {
    struct size size; // painted from the canvas's top left; larger than it means "I need this"
    int redraw_ms;    // when to draw again though nothing happens; 0 for a still picture
    bool busy;        // an animation that the AI and the game-over box should wait for
};

enum {
    FRAME_MS = 33, // `redraw_ms` for smooth motion
    PANEL_FACT_LIMIT = 10,
};

// The figures beside the board, most important first: a narrow screen shows only the first few.
struct panel {
    struct {
        const char *label; // with its value, at most 17 columns
        char value[24];
    } facts[PANEL_FACT_LIMIT];
    int fact_count;
    int done, total;   // a progress bar, where total is not 0
    char message[160]; // a line about what just happened
    enum role message_role;
    const struct key_hint *keys; // optional: for the line of keys just now, in place of the view's
};

void panel_add(struct panel *panel, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
