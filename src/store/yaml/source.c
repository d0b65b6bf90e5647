#include "store/yaml/source.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool source_has(const struct source *source, const char *at, const char *bytes) {
    return (size_t)(source->end - at) >= strlen(bytes) && memcmp(at, bytes, strlen(bytes)) == 0;
}

// libyaml reads UTF-16 by itself, but excerpts and patches need the text as it sees it. Broken
// UTF-16 is left as it is, for libyaml to refuse.
static void convert_utf16(struct source *source) {
    size_t in_left = (size_t)(source->end - source->text);
    size_t out_left = in_left * 2;
    char *copy = memory_copy(source->text, in_left, 1);
    char *in = copy;
    char *out = source->converted = memory_resize(NULL, out_left, 1);
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter != -1) {
        if (iconv(converter, &in, &in_left, &out, &out_left) == 0) {
            source->text = source->converted;
            source->end = out;
        }
        iconv_close(converter);
    }
    free(copy);
}

struct source source_open(const char *text, size_t length) {
    struct source source = {text, text + length, NULL};
    if (source_has(&source, text, "\xef\xbb\xbf"))
        source.text += 3;
    else if (source_has(&source, text, "\xff\xfe") || source_has(&source, text, "\xfe\xff"))
        convert_utf16(&source);
    return source;
}

void source_close(struct source *source) {
    free(source->converted);
    *source = (struct source){0};
}

// YAML also ends a line at U+0085, U+2028 and U+2029.
static int break_length(const struct source *source, const char *at) {
    switch (*at) {
    case '\n':
        return 1;
    case '\r':
        return source_has(source, at, "\r\n") ? 2 : 1;
    case '\xc2':
        return source_has(source, at, "\xc2\x85") ? 2 : 0;
    case '\xe2':
        return 3 * (source_has(source, at, "\u2028") || source_has(source, at, "\u2029"));
    default:
        return 0;
    }
}

// Printable ASCII, which no line break starts with.
static bool is_plain(char byte) {
    return (signed char)byte >= ' ';
}

// The rows of a large map are long, and the compiler can test a block of one at once.
static const char *skip_plain_blocks(const char *at, const char *end) {
    enum { BLOCK = 32 };
    for (; end - at >= BLOCK; at += BLOCK) {
        uint8_t plain = 0;
        for (int i = 0; i < BLOCK; i++)
            plain += is_plain(at[i]);
        if (plain < BLOCK)
            break;
    }
    return at;
}

struct line source_line_from(const struct source *source, const char *start) {
    for (const char *at = skip_plain_blocks(start, source->end); at < source->end; at++) {
        const int length = break_length(source, at);
        if (length)
            return (struct line){start, at, at + length};
    }
    return (struct line){start, source->end, source->end};
}

struct line source_line(const struct source *source, int number) {
    struct line line = source_line_from(source, source->text);
    for (int i = 1; i < number; i++)
        line = source_line_from(source, line.next);
    return line;
}

const char *source_advance(const struct source *source, struct bookmark *mark, struct place to) {
    if (!mark->at)
        *mark = (struct bookmark){source->text, {1, 1}};
    for (; mark->place.line < to.line; mark->place = (struct place){mark->place.line + 1, 1})
        mark->at = source_line_from(source, mark->at).next;
    while (mark->place.column < to.column && mark->at < source->end &&
           !break_length(source, mark->at)) {
        do
            mark->at++;
        while (mark->at < source->end && source_continues_character(*mark->at));
        mark->place.column++;
    }
    return mark->at;
}

const char *source_at(const struct source *source, struct place place) {
    return source_advance(source, &(struct bookmark){0}, place);
}

struct place source_place(const struct source *source, const char *at) {
    struct place place = {1, 1};
    struct line line = source_line_from(source, source->text);
    for (; line.next <= at && line.end < line.next; place.line++)
        line = source_line_from(source, line.next);
    for (const char *byte = line.start; byte < at; byte++)
        place.column += !source_continues_character(*byte);
    return place;
}

struct line line_trimmed(struct line line) {
    while (line.start < line.end && (*line.start == ' ' || *line.start == '\t'))
        line.start++;
    while (line.start < line.end && (line.end[-1] == ' ' || line.end[-1] == '\t'))
        line.end--;
    return line;
}
