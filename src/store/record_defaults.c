#include "store/record_defaults.h"

#include "base/memory.h"

static struct value group_of(struct settings members) {
    return (struct value){
        .given = true, .items = members.values, .count = options_count(members.options)};
}

static struct value one_row_of_defaults(const struct option *table) {
    struct settings blank = settings_defaults(table->members);
    const struct value row = group_of(record_defaults_in_use(&blank));
    settings_free(&blank);
    return (struct value){.items = memory_copy(&row, 1, sizeof row), .count = 1};
}

// A default outside its own range means "not set", as an absent text or map does.
static bool can_be_written(const struct option *option, const struct value *value) {
    if (option->type == OPTION_INTEGER)
        return value->number >= option->min && value->number <= option->max;
    return option->type == OPTION_BOOLEAN || option->type == OPTION_CHOICE || value->text ||
           value->map.tiles || value->count;
}

struct settings record_defaults_in_use(const struct settings *settings) {
    struct settings defaults = settings_defaults(settings->options);
    for (int i = 0; settings->options[i].key; i++) {
        const struct option *option = &settings->options[i];
        const struct value *value = &settings->values[i];
        if (option->type == OPTION_GROUP)
            settings_put(&defaults, i,
                         group_of(record_defaults_in_use(
                             &(struct settings){option->members, value->items})));
        else if (option->type == OPTION_TABLE && value->count)
            settings_put(&defaults, i, one_row_of_defaults(option));
        else if (!value->given && can_be_written(option, value))
            settings_put(&defaults, i, value_copy(value));
    }
    return defaults;
}

void record_defaults_restore(struct settings *settings, const struct value *defaults) {
    for (int i = 0; settings->options[i].key; i++) {
        const struct option *option = &settings->options[i];
        struct value *value = &settings->values[i];
        if (option->type == OPTION_GROUP) {
            record_defaults_restore(&(struct settings){option->members, value->items},
                                    defaults[i].items);
        } else if (option->type == OPTION_TABLE) {
            for (int row = 0; row < value->count && defaults[i].count; row++)
                record_defaults_restore(
                    &(struct settings){option->members, value->items[row].items},
                    defaults[i].items[0].items);
        } else if (!value->given) {
            settings_put(settings, i, value_copy(&defaults[i]));
            value->given = false;
        }
    }
}
