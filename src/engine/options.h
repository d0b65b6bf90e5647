// Options are declared once, in a table. That table drives loading, validation, `--set`, records,
// the settings screen, the manual's tests and completions.
#pragma once

#include <stdbool.h>

#include "engine/map.h"
#include "engine/problem.h"

enum option_type {
    OPTION_INTEGER, // `number`, from min to max
    OPTION_BOOLEAN, // `number` is 0 or 1
    OPTION_CHOICE,  // `number` is an index into `choices`
    OPTION_TEXT,    // `text`, or NULL
    OPTION_MAP,     // `map`, each side from min to max tiles
    OPTION_WORDS,   // a list: each of `items` has a `text`
    OPTION_GROUP,   // a mapping: `items` has one value for each of `members`
    OPTION_TABLE,   // a list of mappings: each of `items` is a group of `members`
};

// A table ends with a NULL key. Its owner names the rows with an enum.
struct option {
    const char *key;
    enum option_type type;
    const char *help;

    // A rule decides how the game goes, so a level that leaves it out gets the built-in default.
    // A preference (the AI, the view) is taken from the player's settings instead.
    bool preference;

    int fallback;              // the default of an integer, boolean or choice
    const char *fallback_text; // the default of text, or of words with spaces between them

    int min, max;                 // also the most items in a list, where max is not 0
    int guest_max;                // where not 0, a kiosk lowers a larger number to this
    const char *const *choices;   // ends with NULL
    const struct mark *marks;     // of a map
    const struct option *members; // of a group or a table

    // For text and words: an optional test of each, and what it wants ("a colour such as ...").
    bool (*accepts)(const char *text);
    const char *accepted;
};

// A value owns its text, map and items.
struct value {
    bool given;         // false while it is only the default
    struct place place; // for a map, that of its top left tile
    int number;
    char *text;
    struct map map;
    struct value *items;
    int count;
};

// A value for every option of a table.
struct settings {
    const struct option *options;
    struct value *values;
};

int options_count(const struct option *options);

// The row with this key, in any letter case, or -1.
int options_find(const struct option *options, const char *key);

struct value value_default(const struct option *option);
struct value value_copy(const struct value *value);
void value_free(struct value *value);

// Where a tile of a map was written, for a problem to point at.
struct place value_tile_place(const struct value *value, struct point tile);

struct settings settings_defaults(const struct option *options);
struct settings settings_copy(const struct settings *settings);
void settings_free(struct settings *settings);

// Takes over `value` and marks it as given.
void settings_put(struct settings *settings, int option, struct value value);

// Without tiles where there is no `map` option, or it is not set.
const struct map *settings_map(const struct settings *settings);

static inline int settings_number(const struct settings *settings, int option) {
    return settings->values[option].number;
}
