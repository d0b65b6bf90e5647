#include "support/manual.h"

#include <ctype.h>
#include <string.h>

#include "engine/preferences.h"
#include "engine/theme.h"
#include "games/games.h"
#include "store/level_file.h"
#include "store/wording.h"
#include "store/yaml/emit.h"

enum { LINE_WIDTH = 76 };

// As roff wants it: a sentence to a line, no long lines, and only ASCII.
static void write_prose(FILE *stream, const char *text) {
    for (int column = 0; *text;) {
        const char *end = text + strcspn(text, " ");
        if (!column && strchr(".'", *text))
            column += fprintf(stream, "\\&");
        while (text < end) {
            const uint32_t character = text_next(&text);
            if (character == '\\' || character > '~')
                column += fprintf(stream, "\\[u%04X]", (unsigned)character);
            else
                column += fprintf(stream, "%c", (char)character);
        }
        text += strspn(text, " ");
        const bool breaks = !*text || (end[-1] == '.' && isupper((unsigned char)*text)) ||
                            column + (int)strcspn(text, " ") >= LINE_WIDTH;
        fputc(breaks ? '\n' : ' ', stream);
        column = breaks ? 0 : column + 1;
    }
}

static void write_values(FILE *stream, const struct option *option, bool with_allowed) {
    struct draft draft;
    draft_open(&draft);
    if (with_allowed && option->type < OPTION_GROUP &&
        (option->type != OPTION_TEXT || option->accepted))
        fprintf(draft.stream, "Takes %s. ", wording_allowed(option).text);
    if (option->max && option->type != OPTION_INTEGER && option->type != OPTION_MAP && with_allowed)
        fprintf(draft.stream, "At most %d %s. ", option->max,
                option->type == OPTION_TEXT ? "characters" : "items");
    if (option->type <= OPTION_CHOICE || option->fallback_text) {
        struct value value = value_default(option);
        fputs("The default is ", draft.stream);
        emit_inline(draft.stream, option, &value);
        fputs(". ", draft.stream);
        value_free(&value);
    }
    if (option->preference)
        fputs("A preference.", draft.stream);
    write_prose(stream, draft_close(&draft));
    free(draft.text);
}

static void write_marks(FILE *stream, const struct mark *marks) {
    fputs(".Pp\n.Bl -tag -width 3n -compact\n", stream);
    for (const struct mark *mark = marks; mark->tile; mark++) {
        fprintf(stream, ".It Li \\&%c\n", mark->tile);
        char *text = text_format("%s%s", mark->name, mark->single ? " (one at most)" : "");
        write_prose(stream, text);
        free(text);
    }
    fputs(".El\n", stream);
}

// What a run of options takes is said only for the first.
static void write_options(FILE *stream, const struct option *options) {
    fputs(".Bl -tag -width Ds\n", stream);
    for (const struct option *option = options; option->key; option++) {
        fprintf(stream, ".It Ic %s\n", option->key);
        write_prose(stream, option->help);
        write_values(stream, option,
                     option == options || !option->accepts ||
                         option->accepts != option[-1].accepts);
        if (option->marks)
            write_marks(stream, option->marks);
        if (option->type == OPTION_TABLE)
            write_prose(stream, "It is a list, and each item has these keys:");
        if (option->members)
            write_options(stream, option->members);
    }
    fputs(".El\n", stream);
}

static void write_keys(FILE *stream) {
    fputs(".Sh LEVEL KEYS\n", stream);
    write_options(stream, level_options);
    fputs(".Sh GAME KEYS\n", stream);
    for (int i = 0; games[i]; i++) {
        fprintf(stream, ".Ss %s\n", games[i]->id);
        write_options(stream, games[i]->options);
    }
    fputs(".Sh SETTINGS KEYS\n", stream);
    struct option *settings = document_join_tables((const struct option *[]){
        (const struct option[]){level_options[LEVEL_VERSION], {0}}, preference_options, NULL});
    write_options(stream, settings);
    free(settings);
    fputs(".Sh THEME KEYS\n", stream);
    write_options(stream, theme_options);
}

char *manual_refreshed(const char *page) {
    static const char opening[] = "from the options tables.\n";
    const char *start = strstr(page, opening);
    const char *end = strstr(page, ".Sh LIMITS\n");
    if (!start || !end)
        return NULL;
    struct draft draft;
    draft_open(&draft);
    fprintf(draft.stream, "%.*s%s", (int)(start - page), page, opening);
    write_keys(draft.stream);
    fputs(end, draft.stream);
    return draft_close(&draft);
}
