#include "store/yaml/patch.h"

#include <string.h>

#include "base/memory.h"
#include "store/yaml/splice.h"

// Each version of the text is parsed once, for the next change or the last check.
struct patcher {
    struct document document;
    char *text; // NULL until the first change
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
    char *text = splice_entry(&patcher->document, path, option, value, patcher->problem);
    struct document document;
    if (!text || !document_open(&document, text, strlen(text), patcher->problem)) {
        free(text);
        return false;
    }
    document_close(&patcher->document);
    free(patcher->text);
    patcher->document = document;
    patcher->text = text;
    return true;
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

static bool verify(const struct patcher *patcher, const struct settings *wanted) {
    struct settings found = {0};
    bool right = document_read(&patcher->document, wanted->options, &found, patcher->problem);
    for (int i = 0; right && wanted->options[i].key; i++)
        right = is_as_wanted(&wanted->options[i], &found.values[i], &wanted->values[i]) ||
                problem_at(patcher->problem, found.values[i].place,
                           "%s cannot be changed, the way this file is laid out",
                           wanted->options[i].key);
    settings_free(&found);
    return right;
}

static char *text_of(const struct source *source, const char *byte_order_mark) {
    const size_t start = strlen(byte_order_mark);
    const size_t length = (size_t)(source->end - source->text);
    char *text = memcpy(memory_zeroed(start + length + 1, 1), byte_order_mark, start);
    memcpy(text + start, source->text, length);
    return text;
}

char *patch_settings(const char *text, size_t length, const struct settings *wanted,
                     struct problem *problem) {
    struct patcher patcher = {.problem = problem};
    if (!document_open(&patcher.document, text, length, problem))
        return NULL;
    const struct source *source = &patcher.document.source;
    const char *byte_order_mark = source->converted || source->text == text ? "" : "\ufeff";
    struct settings found = {0};
    const bool patched = document_read(&patcher.document, wanted->options, &found, problem) &&
                         patch_members(&patcher, (struct key_path){0}, wanted->options,
                                       found.values, wanted->values);
    settings_free(&found);
    char *result = patched && (!patcher.text || verify(&patcher, wanted))
                       ? text_of(source, byte_order_mark)
                       : NULL;
    document_close(&patcher.document);
    free(patcher.text);
    return result;
}
