#include "store/yaml/value_text.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "store/wording.h"
#include "store/yaml/map_text.h"
#include "store/yaml/outline.h"

// False at the even places.
static const char *const truths[] = {"false", "true", "no", "yes", "off", "on", NULL};

static bool refuse(const struct option *option, const char *text, const char *const *near,
                   struct place place, struct problem *problem) {
    return problem_at(problem, place, "%s must be %s, not %s%s", option->key,
                      wording_allowed(option).text, *text ? wording_quote(text).text : "empty",
                      wording_suggestion(text, near).text);
}

static bool convert_integer(const struct option *option, const char *text, struct value *value,
                            struct problem *problem) {
    uint64_t size = 0;
    if (text_to_unsigned(text + (*text == '-' || *text == '+'), &size) && size <= INT_MAX) {
        value->number = *text == '-' ? -(int)size : (int)size;
        if (value->number >= option->min && value->number <= option->max)
            return true;
    }
    return refuse(option, text, NULL, value->place, problem);
}

static bool convert_choice(const struct option *option, const char *text, struct value *value,
                           struct problem *problem) {
    const bool boolean = option->type == OPTION_BOOLEAN;
    const char *const *words = boolean ? truths : option->choices;
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(words[i], text) == 0) {
            value->number = boolean ? i % 2 : i;
            return true;
        }
    }
    return refuse(option, text, words, value->place, problem);
}

bool value_text_parse_word(const struct option *option, const char *text, struct place place,
                           struct value *value, struct problem *problem) {
    int length = 0;
    for (const char *at = text; *at; length++) {
        const uint32_t character = text_next(&at);
        if (text_is_control(character) && character != '\n' && character != '\t')
            return problem_at(problem, place, "%s may not hold control characters", option->key);
    }
    if (option->type == OPTION_TEXT && option->max && length > option->max)
        return problem_at(problem, place, "%s may be at most %d characters long, not %d",
                          option->key, option->max, length);
    if (option->accepts && !option->accepts(text))
        return refuse(option, text, NULL, place, problem);
    *value = (struct value){.given = true, .place = place, .text = text_copy(text)};
    return true;
}

bool value_text_check_count(const struct option *option, int count, struct place place,
                            struct problem *problem) {
    const int most = option->max ? option->max : OUTLINE_NODE_LIMIT;
    return count <= most ||
           problem_at(problem, place, "%s may have at most %d items", option->key, most);
}

// A comma that stands alone is a word, since it can be bound as a key.
static bool convert_words(const struct option *option, const char *text, struct value *value,
                          struct problem *problem) {
    size_t capacity = 0;
    while (*(text += strspn(text, " \t\n"))) {
        const size_t length = *text == ',' ? 1 : strcspn(text, ", \t\n");
        char *word = memcpy(memory_zeroed(length + 1, 1), text, length);
        value->items = memory_grow(value->items, (size_t)value->count, &capacity, sizeof *value);
        const bool fine =
            value_text_check_count(option, value->count + 1, value->place, problem) &&
            value_text_parse_word(option, word, value->place, &value->items[value->count], problem);
        free(word);
        if (!fine)
            return false;
        value->count++;
        text += length + (text[length] == ',');
    }
    return true;
}

static bool convert(const struct option *option, const char *text, struct value *value,
                    struct problem *problem) {
    switch (option->type) {
    case OPTION_INTEGER:
        return convert_integer(option, text, value, problem);
    case OPTION_BOOLEAN:
    case OPTION_CHOICE:
        return convert_choice(option, text, value, problem);
    case OPTION_TEXT:
        return value_text_parse_word(option, text, value->place, value, problem);
    case OPTION_MAP:
        return map_text_parse(option, text, value, problem);
    case OPTION_WORDS:
        return convert_words(option, text, value, problem);
    default:
        return refuse(option, text, NULL, value->place, problem);
    }
}

bool value_text_parse(const struct option *option, const char *text, struct place place,
                      struct value *value, struct problem *problem) {
    *value = (struct value){.given = true, .place = place};
    if (convert(option, text, value, problem))
        return true;
    value_free(value);
    return false;
}
