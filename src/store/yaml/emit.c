#include "store/yaml/emit.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static bool needs_quotes(const char *text) {
    static const char *const reserved[] = {"null", "true", "false", "yes", "no",
                                           "on",   "off",  "y",     "n"};
    for (int i = 0; i < COUNT_OF(reserved); i++)
        if (strcasecmp(text, reserved[i]) == 0)
            return true;
    const size_t length = strspn(text, LETTERS "0123456789 -_.'");
    return !strspn(text, LETTERS) || text[length] || text[length - 1] == ' ';
}

// Whether these bytes were the one right way to write a character that YAML can hold.
static bool is_sound(uint32_t character, ptrdiff_t bytes) {
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return bytes == 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000) &&
           !surrogate && character <= 0x10ffff && character != TEXT_REPLACEMENT &&
           !text_is_control(character);
}

static bool must_be_escaped(uint32_t character) {
    return character == 0x2028 || character == 0x2029 || character == 0xfeff ||
           character == 0xfffe || character == 0xffff;
}

void emit_quoted(FILE *stream, const char *text) {
    fputc('"', stream);
    while (*text) {
        const char *start = text;
        const uint32_t character = text_next(&text);
        if (*start == '"' || *start == '\\')
            fprintf(stream, "\\%c", *start);
        else if (*start == '\n' || *start == '\t')
            fputs(*start == '\n' ? "\\n" : "\\t", stream);
        else if (!is_sound(character, text - start))
            fputs("\\uFFFD", stream);
        else if (must_be_escaped(character))
            fprintf(stream, "\\u%04X", (unsigned)character);
        else
            fwrite(start, 1, (size_t)(text - start), stream);
    }
    fputc('"', stream);
}

void emit_text(FILE *stream, const char *text) {
    if (needs_quotes(text))
        emit_quoted(stream, text);
    else
        fputs(text, stream);
}

static void emit_members(FILE *stream, const struct option *members, const struct value *group) {
    const char *separator = "";
    fputc('{', stream);
    for (int i = 0; i < group->count; i++) {
        const struct value *member = &group->items[i];
        if (!member->given && member->number == members[i].fallback)
            continue;
        fprintf(stream, "%s%s: ", separator, members[i].key);
        emit_inline(stream, &members[i], member);
        separator = ", ";
    }
    fputc('}', stream);
}

void emit_inline(FILE *stream, const struct option *option, const struct value *value) {
    switch (option->type) {
    case OPTION_INTEGER:
        fprintf(stream, "%d", value->number);
        break;
    case OPTION_BOOLEAN:
        fputs(value->number ? "true" : "false", stream);
        break;
    case OPTION_CHOICE:
        emit_text(stream, option->choices[value->number]);
        break;
    case OPTION_TEXT:
    case OPTION_MAP:
        emit_text(stream, value->text ? value->text : "");
        break;
    case OPTION_GROUP:
        emit_members(stream, option->members, value);
        break;
    case OPTION_WORDS:
    case OPTION_TABLE:
        fputc('[', stream);
        for (int i = 0; i < value->count; i++) {
            fputs(i ? ", " : "", stream);
            if (option->type == OPTION_WORDS)
                emit_text(stream, value->items[i].text);
            else
                emit_members(stream, option->members, &value->items[i]);
        }
        fputc(']', stream);
        break;
    }
}

void emit_rows(FILE *stream, int indent, const struct map *map) {
    for (int y = 0; y < map->size.height; y++) {
        fprintf(stream, "%*s", indent, "");
        fwrite(map->tiles + grid_index(map->size, (struct point){0, y}), 1, (size_t)map->size.width,
               stream);
        fputc('\n', stream);
    }
}

void emit_entry(FILE *stream, int indent, const struct option *option, const struct value *value) {
    if ((option->type == OPTION_MAP && !value->map.tiles) ||
        (option->type == OPTION_TEXT && !value->text))
        return;
    fprintf(stream, "%*s%s:", indent, "", option->key);
    if (option->type == OPTION_MAP) {
        fputs(" |\n", stream);
        emit_rows(stream, indent + 2, &value->map);
    } else if (option->type == OPTION_GROUP) {
        fputc('\n', stream);
        emit_settings(stream, indent + 2, &(struct settings){option->members, value->items});
    } else if (option->type == OPTION_TABLE && value->count) {
        for (int i = 0; i < value->count; i++) {
            fprintf(stream, "\n%*s- ", indent + 2, "");
            emit_members(stream, option->members, &value->items[i]);
        }
        fputc('\n', stream);
    } else {
        fputc(' ', stream);
        emit_inline(stream, option, value);
        fputc('\n', stream);
    }
}

void emit_settings(FILE *stream, int indent, const struct settings *settings) {
    for (int i = 0; settings->options[i].key; i++)
        if (settings->values[i].given)
            emit_entry(stream, indent, &settings->options[i], &settings->values[i]);
}
