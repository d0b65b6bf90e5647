// These texts are the keys of stored tables: a level must give the same one in every release.
#include <inttypes.h>
#include <string.h>

#include "store/scores.h"
#include "store/yaml/emit.h"

#define SEPARATOR ", "

// FNV-1a.
static uint32_t hash(uint32_t seed, const char *bytes, size_t count) {
    uint32_t sum = UINT32_C(2166136261) ^ seed;
    for (size_t i = 0; i < count; i++)
        sum = (sum ^ (unsigned char)bytes[i]) * UINT32_C(16777619);
    return sum;
}

static uint32_t hash_text(uint32_t seed, const char *text) {
    return text ? hash(seed, text, strlen(text)) : seed;
}

static uint32_t hash_value(const struct option *option, const struct value *value);

// A sum of the members that are not at their defaults, so new members and their order do not count.
static uint32_t hash_members(const struct option *members, const struct value *values) {
    uint32_t sum = 0;
    for (int i = 0; members[i].key; i++) {
        struct value usual = value_default(&members[i]);
        const uint32_t own = hash_value(&members[i], &values[i]);
        if (own != hash_value(&members[i], &usual))
            sum += hash_text(own, members[i].key);
        value_free(&usual);
    }
    return sum;
}

static uint32_t hash_value(const struct option *option, const struct value *value) {
    if (option->type == OPTION_GROUP)
        return hash_members(option->members, value->items);
    if (option->type == OPTION_CHOICE)
        return hash_text(0, option->choices[value->number]);
    if (value->map.tiles)
        return hash((uint32_t)value->map.size.width, value->map.tiles, grid_area(value->map.size));
    uint32_t sum = hash_text((uint32_t)value->number, value->text);
    for (int i = 0; i < value->count; i++) {
        const struct value *item = &value->items[i];
        sum = option->type == OPTION_TABLE
                  ? hash_text(sum + hash_members(option->members, item->items), "row")
                  : hash_text(sum, item->text);
    }
    return sum;
}

static void describe(FILE *stream, const struct option *option, const struct value *value) {
    struct value usual = value_default(option);
    const uint32_t own = hash_value(option, value);
    const bool is_usual = own == hash_value(option, &usual);
    value_free(&usual);
    if (is_usual)
        return;
    fprintf(stream, "%s%s", ftell(stream) ? SEPARATOR : "", option->key);
    if (option->type == OPTION_INTEGER)
        fprintf(stream, " %d", value->number);
    else if (option->type == OPTION_CHOICE)
        fprintf(stream, " %s", option->choices[value->number]);
    else if (option->type == OPTION_BOOLEAN)
        fputs(value->number ? "" : " off", stream);
    else
        fprintf(stream, " #%08" PRIx32, own);
}

char *scores_rules(const struct level *level) {
    struct draft draft;
    draft_open(&draft);
    for (int i = 0; level->game->options[i].key; i++)
        if (!level->game->options[i].preference && level_value(level, i)->given)
            describe(draft.stream, &level->game->options[i], level_value(level, i));
    return draft_close(&draft);
}

char *scores_variant(const char *rules, bool assisted) {
    struct draft draft;
    draft_open(&draft);
    fputs(assisted ? "with help" : "", draft.stream);
    while (*rules) {
        const size_t length = strcspn(rules, ",");
        if (!memchr(rules, '#', length))
            fprintf(draft.stream, "%s%.*s", ftell(draft.stream) ? SEPARATOR : "", (int)length,
                    rules);
        rules += length + strspn(rules + length, SEPARATOR);
    }
    return draft_close(&draft);
}

// Looks from an entry towards one end of the list.
static bool has_other_rules(const struct scores *scores, int from, int step) {
    const struct score *own = &scores->entries[from];
    for (int i = from; i >= 0 && i < scores->count; i += step) {
        const struct score *other = &scores->entries[i];
        if (other->game != own->game || strcmp(other->level, own->level) != 0)
            break;
        if (strcmp(other->rules, own->rules) != 0)
            return true;
    }
    return false;
}

char *scores_table_variant(const struct scores *scores, int first) {
    const struct score *best = &scores->entries[first];
    const bool telling = strcmp(best->level, level_title(&(struct level){0})) == 0 ||
                         has_other_rules(scores, first, -1) || has_other_rules(scores, first, 1);
    return scores_variant(telling ? best->rules : "", best->assisted);
}
