#include "store/wording.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { WORD_LIMIT = 40 };

void phrase_add(struct phrase *phrase, const char *format, ...) {
    const size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

void wording_make_safe(char *text) {
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        const uint32_t character = text_next(&in);
        if (text_is_control(character) || character == TEXT_REPLACEMENT)
            *out++ = '?';
        else
            while (start < in)
                *out++ = *start++;
    }
    *out = '\0';
}

struct phrase wording_quote(const char *text) {
    const char *end = text;
    while (*end && end - text < WORD_LIMIT)
        text_next(&end);
    struct phrase phrase = {0};
    phrase_add(&phrase, "\"%.*s%s\"", (int)(end - text), text, *end ? "..." : "");
    wording_make_safe(phrase.text);
    return phrase;
}

struct phrase wording_list(const char *const *words) {
    struct phrase phrase = {0};
    for (int i = 0; words[i]; i++) {
        const char *separator = words[i + 1] ? ", " : " or ";
        phrase_add(&phrase, "%s%s", i ? separator : "", words[i]);
    }
    return phrase;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// The letters to add, drop, change or swap to turn one word into the other.
static int edit_distance(const char *a, const char *b) {
    const int rows = (int)strnlen(a, WORD_LIMIT);
    const int columns = (int)strnlen(b, WORD_LIMIT);
    int cost[WORD_LIMIT + 1][WORD_LIMIT + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i && j)
                best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *wording_nearest(const char *typed, const char *const *words) {
    const size_t length = strnlen(typed, WORD_LIMIT);
    const char *nearest = NULL;
    int least = length < 2 ? 1 : 2 + (length >= 4) + (length >= 10);
    for (; *words; words++) {
        const bool shortened = length >= 3 && strncasecmp(typed, *words, length) == 0;
        const int distance = shortened ? 1 : edit_distance(typed, *words);
        if (distance < least && (distance < 2 || same_letter(*typed, **words))) {
            least = distance;
            nearest = *words;
        }
    }
    return nearest;
}

// As a keyboard in a Chinese or Japanese mode types them.
static bool has_wide_letters(const char *text) {
    while (*text) {
        const uint32_t character = text_next(&text);
        if (character >= U'！' && character <= U'～')
            return true;
    }
    return false;
}

struct phrase wording_suggestion(const char *typed, const char *const *words) {
    struct phrase phrase = {0};
    const char *nearest = words ? wording_nearest(typed, words) : NULL;
    if (has_wide_letters(typed))
        phrase_add(&phrase, " (those are wide characters; type plain ones)");
    else if (nearest)
        phrase_add(&phrase, " (did you mean \"%s\"?)", nearest);
    return phrase;
}

static const char **keys_of(const struct option *options) {
    const char **keys = memory_zeroed((size_t)options_count(options) + 1, sizeof *keys);
    for (int i = 0; options[i].key; i++)
        keys[i] = options[i].key;
    return keys;
}

static struct phrase list_of_keys(const struct option *options) {
    const char **keys = keys_of(options);
    const struct phrase list = wording_list(keys);
    free(keys);
    return list;
}

struct phrase wording_allowed(const struct option *option) {
    struct phrase phrase = {0};
    switch (option->type) {
    case OPTION_INTEGER:
        phrase_add(&phrase, "a whole number from %d to %d", option->min, option->max);
        break;
    case OPTION_BOOLEAN:
        phrase_add(&phrase, "true or false");
        break;
    case OPTION_CHOICE:
        return wording_list(option->choices);
    case OPTION_TEXT:
        phrase_add(&phrase, "%s", option->accepted ? option->accepted : "text");
        break;
    case OPTION_MAP:
        phrase_add(&phrase, "rows of tiles under \"%s: |\", %d to %d on each side", option->key,
                   max_int(option->min, 1), option->max);
        break;
    case OPTION_WORDS:
        phrase_add(&phrase, "a list, each item %s", option->accepted ? option->accepted : "a word");
        break;
    case OPTION_GROUP:
        phrase_add(&phrase, "a section that sets %s", list_of_keys(option->members).text);
        break;
    case OPTION_TABLE:
        phrase_add(&phrase, "a list of items that set %s", list_of_keys(option->members).text);
        break;
    }
    return phrase;
}

bool wording_unknown_key(struct problem *problem, struct place place, const char *key,
                         const struct option *options) {
    const char **keys = keys_of(options);
    problem_at(problem, place, "unknown key %s%s; use %s", wording_quote(key).text,
               wording_suggestion(key, keys).text, wording_list(keys).text);
    free(keys);
    return false;
}
