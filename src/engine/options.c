#include "engine/options.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

int options_count(const struct option *options) {
    int count = 0;
    while (options[count].key)
        count++;
    return count;
}

int options_find(const struct option *options, const char *key) {
    for (int i = 0; options[i].key; i++)
        if (strcasecmp(options[i].key, key) == 0)
            return i;
    return -1;
}

static struct value words_of(const char *text) {
    struct value words = {0};
    size_t capacity = 0;
    while (text && *text) {
        const int length = (int)strcspn(text, " ");
        words.items = memory_grow(words.items, (size_t)words.count, &capacity, sizeof words);
        words.items[words.count++] = (struct value){.text = text_format("%.*s", length, text)};
        text += length + (text[length] == ' ');
    }
    return words;
}

static struct value *defaults_of(const struct option *options) {
    struct value *values = memory_zeroed((size_t)options_count(options), sizeof *values);
    for (int i = 0; options[i].key; i++)
        values[i] = value_default(&options[i]);
    return values;
}

struct value value_default(const struct option *option) {
    if (option->type == OPTION_WORDS)
        return words_of(option->fallback_text);
    if (option->type == OPTION_GROUP)
        return (struct value){.items = defaults_of(option->members),
                              .count = options_count(option->members)};
    return (struct value){.number = option->fallback, .text = text_copy(option->fallback_text)};
}

static struct value *copies_of(const struct value *values, int count) {
    struct value *copies = memory_zeroed((size_t)count, sizeof *copies);
    for (int i = 0; i < count; i++)
        copies[i] = value_copy(&values[i]);
    return copies;
}

struct value value_copy(const struct value *value) {
    struct value copy = *value;
    copy.text = text_copy(value->text);
    copy.map = map_copy(&value->map);
    copy.items = value->items ? copies_of(value->items, value->count) : NULL;
    return copy;
}

static void free_all(struct value *values, int count) {
    for (int i = 0; i < count; i++)
        value_free(&values[i]);
    free(values);
}

void value_free(struct value *value) {
    free(value->text);
    map_free(&value->map);
    free_all(value->items, value->count);
    *value = (struct value){0};
}

struct place value_tile_place(const struct value *value, struct point tile) {
    if (!value->place.line)
        return value->place;
    return (struct place){value->place.line + tile.y, value->place.column + tile.x};
}

struct settings settings_defaults(const struct option *options) {
    return (struct settings){options, defaults_of(options)};
}

struct settings settings_copy(const struct settings *settings) {
    return (struct settings){settings->options,
                             copies_of(settings->values, options_count(settings->options))};
}

void settings_free(struct settings *settings) {
    if (settings->values)
        free_all(settings->values, options_count(settings->options));
    settings->values = NULL;
}

void settings_put(struct settings *settings, int option, struct value value) {
    value_free(&settings->values[option]);
    value.given = true;
    settings->values[option] = value;
}

const struct map *settings_map(const struct settings *settings) {
    static const struct map none = {0};
    const int row = options_find(settings->options, "map");
    return row < 0 ? &none : &settings->values[row].map;
}
