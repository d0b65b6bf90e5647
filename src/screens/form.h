// A list of options to change, one to a row, with a line of help under it. Left and right step
// through the values, a digit or Enter starts typing one, and Backspace brings back the default.
// A group has a row for each member; maps and tables are left out.
#pragma once

#include "engine/options.h"
#include "screens/field.h"
#include "screens/list.h"

// It owns no memory, so there is nothing to close.
struct form {
    struct settings *settings; // borrowed, and changed in place
    int changed;               // after FORM_CHANGED: the option

    // Optional. For one text option, words to step through in place of typing.
    struct form_offer {
        int option;
        const char *const *words;
    } offer;

    // The rest is the form's own.
    struct form_row {
        int option, member; // -1 unless the option is a group
    } rows[64];
    struct list list;
    int label_width, value_x;
    bool typing;
    struct field field;
    struct problem problem; // with what was typed
};

enum form_event {
    FORM_IGNORED, // the key is the owner's: Esc, q, Tab and so on
    FORM_TAKEN,
    FORM_CHANGED,
};

// `shows` picks the options. Where the settings hold a map, the width, height and size that it
// decides are left out.
struct form form_open(struct settings *settings, bool (*shows)(const struct option *option));

// For `shows`, where there is no room for groups.
bool form_is_single(const struct option *option);

// The mouse must be on the canvas that the form was drawn on. While `typing`, it takes every key.
enum form_event form_press(struct form *form, const struct input *input);

// Under the options come a gap and the help, for which FORM_HELP_ROWS are kept.
void form_draw(struct form *form, struct canvas *canvas, struct rect area);
enum { FORM_HELP_ROWS = 4 };

// The height at which it does not scroll.
int form_height(const struct form *form);

// The selected option, or -1 if the form is empty.
int form_option(const struct form *form);

// For widget_keys.
const struct key_hint *form_keys(const struct form *form);
