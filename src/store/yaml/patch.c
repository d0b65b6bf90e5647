#include "store/yaml/patch.h"

#include <string.h>

#include "base/memory.h"
#include "engine/game.h"
#include "store/level_file.h"
#include "store/yaml/splice.h"

struct patcher {
    char *text;
    size_t length;
    struct problem *problem;
};

static bool same_value(const struct value *a, const struct value *b) {
    const struct size size = a->map.size;
    if (a->number != b->number || a->count != b->count || !a->text != !b->text ||
        (a->text && strcmp(a->text, b->text) != 0))
        return false;
    if (size.width != b->map.size.width || size.height != b->map.size.height ||
        (a->map.tiles && memcmp(a->map.tiles, b->map.tiles, grid_area(size)) != 0))
        return false;
    for (int i = 0; i < a->count; i++)
        if (!same_value(&a->items[i], &b->items[i]))
            return false;
    return true;
}

static bool is_written(const struct option *option, const struct value *value) {
    return value->given && (option->type != OPTION_MAP || value->map.tiles) &&
           (option->type != OPTION_TEXT || value->text);
}

static bool is_as_wanted(const struct option *option, const struct value *found,
                         const struct value *wanted) {
    if (option->type != OPTION_GROUP)
        return is_written(option, wanted) ? found->given && same_value(found, wanted)
                                          : !found->given;
    for (int i = 0; i < wanted->count; i++)
        if (!is_as_wanted(&option->members[i], &found->items[i], &wanted->items[i]))
            return false;
    return true;
}

static bool apply(struct patcher *patcher, const struct key_path *path, const struct option *option,
                  const struct value *value) {
    char *text =
        splice_entry(patcher->text, patcher->length, path, option, value, patcher->problem);
    free(patcher->text);
    patcher->text = text;
    patcher->length = text ? strlen(text) : 0;
    return text != NULL;
}

static bool patch_members(struct patcher *patcher, struct key_path path,
                          const struct option *options, const struct value *found,
                          const struct value *wanted) {
    for (int i = 0; options[i].key; i++) {
        const struct option *option = &options[i];
        if (is_as_wanted(option, &found[i], &wanted[i]))
            continue;
        struct key_path inner = path;
        inner.sections[inner.depth++] = option->key;
        if (option->type == OPTION_GROUP
                ? !patch_members(patcher, inner, option->members, found[i].items, wanted[i].items)
                : !apply(patcher, &path, option,
                         is_written(option, &wanted[i]) ? &wanted[i] : NULL))
            return false;
    }
    return true;
}

static bool load(const struct patcher *patcher, const struct option *options,
                 struct settings *found) {
    struct fault fault;
    if (document_load("", patcher->text, patcher->length, options, found, &fault))
        return true;
    *patcher->problem = fault.problem;
    return false;
}

static bool verify(const struct patcher *patcher, const struct settings *wanted) {
    struct settings found = {0};
    bool right = load(patcher, wanted->options, &found);
    for (int i = 0; right && wanted->options[i].key; i++)
        right = is_as_wanted(&wanted->options[i], &found.values[i], &wanted->values[i]) ||
                problem_at(patcher->problem, found.values[i].place,
                           "%s cannot be changed, the way this file is laid out",
                           wanted->options[i].key);
    settings_free(&found);
    return right;
}

char *patch_settings(const char *text, size_t length, const struct settings *wanted,
                     struct problem *problem) {
    struct source source = source_open(text, length);
    if (source.converted) {
        text = source.text;
        length = (size_t)(source.end - text);
    }
    struct patcher patcher = {memcpy(memory_zeroed(length + 1, 1), text, length), length, problem};
    source_close(&source);
    struct settings found = {0};
    const bool patched = load(&patcher, wanted->options, &found) &&
                         patch_members(&patcher, (struct key_path){0}, wanted->options,
                                       found.values, wanted->values);
    settings_free(&found);
    if (patched && verify(&patcher, wanted))
        return patcher.text;
    free(patcher.text);
    return NULL;
}

char *patch_level(const char *text, size_t length, const struct level *level,
                  struct problem *problem) {
    struct option *options = level_file_options(level->game);
    struct settings wanted = {0};
    struct fault fault;
    char *patched = NULL;
    if (document_load("", text, length, options, &wanted, &fault)) {
        const char *const texts[] = {level->game->id, level->name, level->author,
                                     level->description};
        for (int key = LEVEL_GAME + wanted.values[LEVEL_GAME].given; key < LEVEL_KEY_COUNT; key++)
            settings_put(&wanted, key, (struct value){.text = text_copy(texts[key - LEVEL_GAME])});
        for (int i = 0; level->game->options[i].key; i++) {
            struct value *value = &wanted.values[LEVEL_KEY_COUNT + i];
            value_free(value);
            *value = value_copy(level_value(level, i));
            value->given &= !level_file_map_contradicts(&level->settings, i);
        }
        patched = patch_settings(text, length, &wanted, problem);
    } else {
        *problem = fault.problem;
    }
    settings_free(&wanted);
    free(options);
    return patched;
}
