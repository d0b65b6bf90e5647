// Decodes what the terminal sends: keys, the mouse, and answers to the link's probes.
#pragma once

#include "engine/input.h"
#include "engine/options.h"

enum keyboard_event {
    KEYBOARD_EMPTY,
    KEYBOARD_INPUT,
    KEYBOARD_NOISE, // something that means nothing here
    KEYBOARD_ANSWER,
    KEYBOARD_QUIT,
    KEYBOARD_SUSPEND,
    KEYBOARD_REDRAW,
};

// Once, after curses has started.
void keyboard_prepare(void);

// Never waits, except for the rest of an escape sequence. `bindings` is the `keys` setting.
enum keyboard_event keyboard_read(const struct value *bindings, struct input *input);
