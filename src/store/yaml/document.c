#include "store/yaml/document.h"

#include <ctype.h>
#include <cyaml/cyaml.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "store/yaml/map_text.h"
#include "store/yaml/outline_check.h"
#include "store/yaml/value_text.h"

// libcyaml loads a mapping into an array of these, one for each option. `data` is a string, the
// slots of a group, `count` strings, or `count` rows of slots.
struct slot {
    void *data;
    uint32_t count;
};

static const cyaml_config_t CYAML_CONFIG = {
    .mem_fn = cyaml_mem,
    .log_level = CYAML_LOG_ERROR,
    .flags = CYAML_CFG_CASE_INSENSITIVE | CYAML_CFG_NO_ALIAS,
};

static const cyaml_schema_value_t STRING_SCHEMA = {
    CYAML_VALUE_STRING(CYAML_FLAG_POINTER, char, 0, CYAML_UNLIMITED)};

// Owns the parts of a schema, which libcyaml only sees as const.
struct schema_parts {
    void **blocks;
    size_t count, capacity;
};

static void *schema_allocate(struct schema_parts *parts, int count, size_t size) {
    parts->blocks = memory_grow(parts->blocks, parts->count, &parts->capacity, sizeof(void *));
    return parts->blocks[parts->count++] = memory_zeroed((size_t)count, size);
}

static cyaml_schema_value_t mapping_schema(struct schema_parts *parts, const struct option *options,
                                           const struct node *node, cyaml_flag_e flags);

// `node` is what was written, where that is known: a list of words may be just one string.
static cyaml_schema_value_t value_schema(struct schema_parts *parts, const struct option *option,
                                         const struct node *node) {
    if (option->type == OPTION_GROUP)
        return mapping_schema(parts, option->members, node, CYAML_FLAG_POINTER_NULL_STR);
    const cyaml_schema_value_t *entry = &STRING_SCHEMA;
    if (option->type == OPTION_TABLE) {
        cyaml_schema_value_t *row = schema_allocate(parts, 1, sizeof *row);
        *row = mapping_schema(parts, option->members, NULL, CYAML_FLAG_DEFAULT);
        entry = row;
    } else if (option->type != OPTION_WORDS || (node && node_is_scalar(node))) {
        return STRING_SCHEMA;
    }
    return (cyaml_schema_value_t){
        .type = CYAML_SEQUENCE,
        .flags = CYAML_FLAG_POINTER_NULL_STR,
        .data_size = option->type == OPTION_TABLE ? entry->data_size : (uint32_t)sizeof(char *),
        .sequence = {.entry = entry, .max = CYAML_UNLIMITED},
    };
}

static cyaml_schema_value_t mapping_schema(struct schema_parts *parts, const struct option *options,
                                           const struct node *node, cyaml_flag_e flags) {
    const int count = options_count(options);
    cyaml_schema_field_t *fields = schema_allocate(parts, count + 1, sizeof *fields);
    for (int i = 0; i < count; i++) {
        const size_t offset = (size_t)i * sizeof(struct slot);
        fields[i] = (cyaml_schema_field_t){
            .key = options[i].key,
            .data_offset = (uint32_t)(offset + offsetof(struct slot, data)),
            .count_offset = (uint32_t)(offset + offsetof(struct slot, count)),
            .count_size = sizeof(uint32_t),
            .value = value_schema(parts, &options[i], node_find(node, options[i].key)),
        };
        fields[i].value.flags |= CYAML_FLAG_OPTIONAL;
    }
    return (cyaml_schema_value_t){.type = CYAML_MAPPING,
                                  .flags = flags,
                                  .data_size = (uint32_t)((size_t)count * sizeof(struct slot)),
                                  .mapping = {fields}};
}

struct loader {
    const struct source *source;
    struct problem *problem;
};

static bool take_mapping(const struct loader *loader, const struct option *options,
                         const struct node *node, const struct slot *slots, struct value *values);

static bool take_list(const struct loader *loader, const struct option *option,
                      const struct node *node, const struct slot *slot, struct value *value) {
    value->items = memory_zeroed(slot->count, sizeof *value->items);
    value->count = (int)slot->count;
    const struct option group = {.type = OPTION_GROUP, .members = option->members};
    for (int i = 0; i < value->count; i++) {
        const struct node *child = &node->children[i];
        struct value *item = &value->items[i];
        if (option->type == OPTION_WORDS) {
            if (!value_text_parse_word(option, ((char **)slot->data)[i], child->start, item,
                                       loader->problem))
                return false;
            continue;
        }
        *item = value_default(&group);
        item->given = true;
        item->place = child->start;
        const struct slot *row = (const struct slot *)slot->data + (ptrdiff_t)i * item->count;
        if (!take_mapping(loader, option->members, child, row, item->items))
            return false;
    }
    return true;
}

static bool take_scalar(const struct loader *loader, const struct option *option,
                        const struct node *node, char *text, struct value *value) {
    if (option->type == OPTION_MAP)
        return map_text_parse_block(option, node, loader->source, value, loader->problem);
    if (node_is_block_scalar(node))
        for (char *end = strchr(text, '\0'); end > text && strchr(" \n", end[-1]);)
            *--end = '\0';
    return value_text_parse(option, text, node->start, value, loader->problem);
}

// `value` holds the default. Whatever happens, it is left fit to be freed.
static bool take_value(const struct loader *loader, const struct option *option,
                       const struct node *node, const struct slot *slot, struct value *value) {
    const bool needs_value = option->type == OPTION_INTEGER || option->type == OPTION_BOOLEAN ||
                             option->type == OPTION_CHOICE;
    if (node_is_null(node) && !needs_value)
        return true;
    if (option->type != OPTION_GROUP)
        value_free(value);
    value->given = true;
    value->place = node->start;
    if (node->kind == NODE_MAPPING)
        return take_mapping(loader, option->members, node, slot->data, value->items);
    if (node->kind == NODE_LIST)
        return take_list(loader, option, node, slot, value);
    return take_scalar(loader, option, node, slot->data, value);
}

// In the order of the file, so that the first mistake is the one reported.
static bool take_mapping(const struct loader *loader, const struct option *options,
                         const struct node *node, const struct slot *slots, struct value *values) {
    for (int i = 0; i < node->count; i += 2) {
        const int row = options_find(options, node->children[i].text);
        if (!take_value(loader, &options[row], &node->children[i + 1], &slots[row], &values[row]))
            return false;
    }
    return true;
}

// The outline has read the maps already, and they can be nearly all of a file, so libcyaml is
// given a copy of the text without their rows.
struct abridger {
    const struct source *source;
    struct bookmark read;
    char *written; // the end of the copy so far
};

static void copy_up_to(struct abridger *abridger, const char *from, const char *end) {
    memcpy(abridger->written, from, (size_t)(end - from));
    abridger->written += end - from;
}

static void skip_maps(struct abridger *abridger, const struct option *options,
                      const struct node *mapping) {
    for (int i = 0; i < mapping->count; i += 2) {
        const struct option *option = &options[options_find(options, mapping->children[i].text)];
        const struct node *node = &mapping->children[i + 1];
        if (option->type == OPTION_GROUP)
            skip_maps(abridger, option->members, node);
        if (option->type != OPTION_MAP)
            continue;
        const char *from = abridger->read.at;
        copy_up_to(abridger, from, source_advance(abridger->source, &abridger->read, node->start));
        *abridger->written++ = '\n';
        source_advance(abridger->source, &abridger->read, node->end);
    }
}

static char *abridge(const struct document *document, const struct option *options,
                     size_t *length) {
    const struct source *source = &document->source;
    char *text = memory_resize(NULL, (size_t)(source->end - source->text), 1);
    struct abridger abridger = {source, {source->text, {1, 1}}, text};
    skip_maps(&abridger, options, &document->root);
    copy_up_to(&abridger, abridger.read.at, source->end);
    *length = (size_t)(abridger.written - text);
    return text;
}

static bool load(const struct document *document, struct settings *out, struct problem *problem) {
    struct schema_parts parts = {0};
    const cyaml_schema_value_t schema =
        mapping_schema(&parts, out->options, &document->root, CYAML_FLAG_POINTER);
    cyaml_data_t *slots = NULL;
    size_t length = 0;
    char *text = abridge(document, out->options, &length);
    const cyaml_err_t error =
        cyaml_load_data((const uint8_t *)text, length, &CYAML_CONFIG, &schema, &slots, NULL);
    free(text);
    const struct loader loader = {&document->source, problem};
    const bool loaded =
        error == CYAML_OK ? take_mapping(&loader, out->options, &document->root, slots, out->values)
                          : problem_at(problem, document->root.start, "%s", cyaml_strerror(error));
    cyaml_free(&CYAML_CONFIG, &schema, slots, 0);
    for (size_t i = 0; i < parts.count; i++)
        free(parts.blocks[i]);
    free(parts.blocks);
    return loaded;
}

// Text pasted from a web page or typed in a wide-character mode looks right and is not. Where such
// a character is at the place at fault, or stands for the punctuation of that line or the one
// above, it is the cause. Always returns false.
static bool blame_lookalike(const struct source *source, struct problem *problem) {
    static const struct {
        const char *bytes, *name;
    } lookalikes[] = {
        {"\u00a0", "no-break space"}, {"\u3000", "wide space"}, {"\uff1a", "wide colon"}};
    const char *suspects[3] = {source_at(source, problem->place)};
    for (int i = 1; i < COUNT_OF(suspects); i++) {
        const struct line line = line_trimmed(source_line(source, problem->place.line + 1 - i));
        const char *at = line.start;
        while (at < line.end && (isalpha((unsigned char)*at) || *at == '_'))
            at++;
        suspects[i] = at + (at < line.end && *at == ':');
    }
    for (int i = 0; i < COUNT_OF(suspects); i++)
        for (int j = 0; j < COUNT_OF(lookalikes); j++)
            if (source_has(source, suspects[i], lookalikes[j].bytes))
                return problem_at(problem, source_place(source, suspects[i]),
                                  "this is a %s; type a plain one instead", lookalikes[j].name);
    return false;
}

bool document_read(const struct document *document, const struct option *options,
                   struct settings *out, struct problem *problem) {
    *out = settings_defaults(options);
    if (outline_check(&document->source, &document->root, options, problem) &&
        (node_is_null(&document->root) || load(document, out, problem)))
        return true;
    settings_free(out);
    return blame_lookalike(&document->source, problem);
}

bool document_open(struct document *document, const char *text, size_t length,
                   struct problem *problem) {
    document->source = source_open(text, length);
    if (outline_read(&document->source, &document->root, problem))
        return true;
    blame_lookalike(&document->source, problem);
    source_close(&document->source);
    return false;
}

void document_close(struct document *document) {
    outline_free(&document->root);
    source_close(&document->source);
}

bool document_load(const char *file, const char *text, size_t length, const struct option *options,
                   struct settings *out, struct fault *fault) {
    struct document document;
    if (!document_open(&document, text, length, &fault->problem))
        return fault_locate(fault, file, text, length);
    const bool loaded = document_read(&document, options, out, &fault->problem);
    document_close(&document);
    return loaded || fault_locate(fault, file, text, length);
}

struct option *document_join_tables(const struct option *const *tables) {
    size_t count = 0;
    for (int i = 0; tables[i]; i++)
        count += (size_t)options_count(tables[i]);
    struct option *joined = memory_zeroed(count + 1, sizeof *joined);
    for (struct option *out = joined; *tables; tables++)
        for (const struct option *option = *tables; option->key; option++)
            *out++ = *option;
    return joined;
}
