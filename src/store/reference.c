#include "store/reference.h"

#include <string.h>

#include "games/games.h"
#include "store/level_file.h"
#include "store/map_size.h"
#include "store/wording.h"
#include "store/yaml/emit.h"

enum { COMMENT_WIDTH = 78 };

static void write_comment(FILE *stream, int indent, const char *text) {
    while (*text) {
        int column = fprintf(stream, "%*s#", indent, "");
        do {
            const int length = (int)strcspn(text, " \n");
            column += fprintf(stream, " %.*s", length, text);
            text += length + (text[length] != '\0');
        } while (*text && column + 1 + (int)strcspn(text, " \n") <= COMMENT_WIDTH);
        fputc('\n', stream);
    }
}

static void write_help(FILE *stream, int indent, const struct option *option) {
    struct phrase allowed = {0};
    if (option->type == OPTION_INTEGER)
        phrase_add(&allowed, " (%d-%d)", option->min, option->max);
    else if (option->type == OPTION_CHOICE)
        phrase_add(&allowed, " (%s)", wording_allowed(option).text);
    char *text = text_format("%s%s", option->help, allowed.text);
    write_comment(stream, indent, text);
    free(text);
}

static void write_section(FILE *stream, int indent, const struct settings *settings) {
    for (int i = 0; settings->options[i].key; i++) {
        const struct option *option = &settings->options[i];
        const struct value *value = &settings->values[i];
        if (map_size_contradicts(settings, i))
            continue;
        fputs(indent && !i ? "" : "\n", stream);
        write_help(stream, indent, option);
        if (option->type == OPTION_GROUP) {
            fprintf(stream, "%*s%s:\n", indent, "", option->key);
            write_section(stream, indent + 2, &(struct settings){option->members, value->items});
        } else if (option->type == OPTION_MAP && !value->map.tiles) {
            fprintf(stream, "%*s# %s: |\n", indent, "", option->key);
        } else if (option->type == OPTION_TEXT && !value->text) {
            fprintf(stream, "%*s# %s: \"\"\n", indent, "", option->key);
        } else {
            emit_entry(stream, indent, option, value);
        }
    }
}

void reference_write_config(FILE *stream, const struct config *config) {
    write_comment(stream, 0,
                  "Settings for ttyarcade. Yours go in ~/.config/ttyarcade/config.yaml, which "
                  "need only hold what you change. A game's section describes free play; a level "
                  "keeps its own rules. See ttyarcade(5).");
    fputs("version: 1\n", stream);
    write_section(stream, 0, &config->program);
    for (int i = 0; games[i]; i++) {
        fprintf(stream, "\n# %s\n%s:\n", games[i]->title, games[i]->id);
        write_section(stream, 2, &config->games[i]);
    }
}

static void write_properties(FILE *stream, int indent, const struct option *options);

static void write_type(FILE *stream, int indent, const struct option *option) {
    switch (option->type) {
    case OPTION_INTEGER:
        fprintf(stream, "\"type\": \"integer\", \"minimum\": %d, \"maximum\": %d, \"default\": %d",
                option->min, option->max, option->fallback);
        break;
    case OPTION_BOOLEAN:
        fprintf(stream, "\"type\": \"boolean\", \"default\": %s",
                option->fallback ? "true" : "false");
        break;
    case OPTION_CHOICE:
        for (int i = 0; option->choices[i]; i++)
            fprintf(stream, "%s\"%s\"", i ? ", " : "\"enum\": [", option->choices[i]);
        fprintf(stream, "], \"default\": \"%s\"", option->choices[option->fallback]);
        break;
    case OPTION_TEXT:
        fputs("\"type\": [\"string\", \"number\", \"null\"]", stream);
        break;
    case OPTION_MAP:
        fputs("\"type\": \"string\"", stream);
        break;
    case OPTION_WORDS:
        fputs("\"type\": [\"array\", \"string\", \"null\"], "
              "\"items\": {\"type\": [\"string\", \"number\"]}",
              stream);
        break;
    case OPTION_GROUP:
        write_properties(stream, indent, option->members);
        break;
    case OPTION_TABLE:
        fputs("\"type\": [\"array\", \"null\"], \"items\": {", stream);
        write_properties(stream, indent, option->members);
        fputc('}', stream);
        break;
    }
}

static void write_properties(FILE *stream, int indent, const struct option *options) {
    fputs("\"type\": [\"object\", \"null\"], \"additionalProperties\": false, \"properties\": {",
          stream);
    for (int i = 0; options[i].key; i++) {
        fprintf(stream, "%s\n%*s\"%s\": {\"description\": ", i ? "," : "", indent + 2, "",
                options[i].key);
        emit_quoted(stream, options[i].help);
        fprintf(stream, ",\n%*s", indent + 4, "");
        write_type(stream, indent + 2, &options[i]);
        fputc('}', stream);
    }
    fprintf(stream, "\n%*s}", indent, "");
}

// A file with a `game` is a level of that game, and any other is a settings file.
void reference_write_schema(FILE *stream) {
    fputs("{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n"
          "  \"title\": \"A ttyarcade level or settings file\",\n  \"properties\": {\"game\": {",
          stream);
    for (int i = 0; games[i]; i++)
        fprintf(stream, "%s\"%s\"", i ? ", " : "\"enum\": [", games[i]->id);
    fputs("]}},\n  \"allOf\": [\n", stream);
    for (int i = 0; games[i]; i++) {
        fprintf(stream,
                "    {\"if\": {\"type\": \"object\", \"required\": [\"game\"], "
                "\"properties\": {\"game\": {\"const\": \"%s\"}}},\n     \"then\": {",
                games[i]->id);
        struct option *options = level_file_options(games[i]);
        write_properties(stream, 4, options);
        free(options);
        fputs("}},\n", stream);
    }
    fputs("    {\"if\": {\"required\": [\"game\"]},\n     \"else\": {", stream);
    struct option *options = config_options();
    write_properties(stream, 4, options);
    free(options);
    fputs("}}\n  ]\n}\n", stream);
}
