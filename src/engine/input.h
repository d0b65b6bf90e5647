// A key press or a click, named for what it means once the player's bindings are applied.
#pragma once

#include <stdint.h>

#include "base/grid.h"

enum input_kind {
    INPUT_UP = UP,
    INPUT_RIGHT = RIGHT,
    INPUT_DOWN = DOWN,
    INPUT_LEFT = LEFT,
    INPUT_ACT, // Enter or Space
    INPUT_PAUSE,
    INPUT_HELP,
    INPUT_RESTART,
    INPUT_UNDO,
    INPUT_REDO,
    INPUT_HINT,
    INPUT_AUTOPILOT,
    INPUT_FASTER,
    INPUT_SLOWER,
    INPUT_VIEW,
    INPUT_BACK,
    INPUT_BINDABLE_COUNT,

    INPUT_CHARACTER = INPUT_BINDABLE_COUNT, // one that is bound to nothing
    INPUT_ESCAPE,
    INPUT_ERASE,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_CLICK,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_RIGHT_CLICK,

    // Sent to screens: a resize or a return from Ctrl-Z. A person's game pauses.
    INPUT_INTERRUPTION,

    // Sent to games: a real-time move is due, so emit it.
    INPUT_TICK,
    // Sent to games: something else has changed the position, so drop any half-made input.
    INPUT_RESET,
};

struct input {
    enum input_kind kind;
    uint32_t character; // as typed, bound or not ('\n' for Enter, 19 for Ctrl-S); else 0
    struct point at;    // of the mouse, on the canvas of whoever receives this
};

static inline bool input_is_direction(const struct input *input) {
    return input->kind <= INPUT_LEFT;
}

static inline bool input_is_key(const struct input *input) {
    return input->kind < INPUT_CLICK;
}

// Either leaves a page that has no other use for Esc.
static inline bool input_goes_back(const struct input *input) {
    return input->kind == INPUT_BACK || input->kind == INPUT_ESCAPE;
}

static inline bool input_is_mouse(const struct input *input) {
    return input->kind >= INPUT_CLICK && input->kind <= INPUT_RIGHT_CLICK;
}

// The same input, for a part of the canvas that begins at `origin`.
static inline struct input input_within(const struct input *input, struct point origin) {
    return (struct input){
        input->kind, input->character, {input->at.x - origin.x, input->at.y - origin.y}};
}

// For the line of keys under a screen, and for help. A list ends with NULL `keys`.
struct key_hint {
    const char *keys;        // "←↑↓→"
    const char *does;        // "steer"
    enum input_kind command; // optional: the player's key for this is shown in place of `keys`
};
