// The text of a file, and the way from lines and columns, as libyaml counts them, to its bytes.
#pragma once

#include "engine/problem.h"

struct source {
    const char *text; // UTF-8, after any byte order mark; borrowed, unless it was UTF-16
    const char *end;
    char *converted;
};

struct line {
    const char *start, *end; // without its line break
    const char *next;        // the start of the line after it
};

// `text` must outlive the source.
struct source source_open(const char *text, size_t length);
void source_close(struct source *source);

// The rest of the line from `start`.
struct line source_line_from(const struct source *source, const char *start);

// Counted from 1. Past the last line it is empty.
struct line source_line(const struct source *source, int number);

// Whether these bytes are next.
bool source_has(const struct source *source, const char *at, const char *bytes);

// Each of these walks from the top.
const char *source_at(const struct source *source, struct place place);
struct place source_place(const struct source *source, const char *at);

// For many places in the order of the text, in one walk. All zeros is the top.
struct bookmark {
    const char *at;
    struct place place;
};

const char *source_advance(const struct source *source, struct bookmark *mark, struct place to);

// The same line without the blanks at either end.
struct line line_trimmed(struct line line);

// Whether a byte of UTF-8 is any but the first of its character.
static inline bool source_continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

static inline int line_length(struct line line) {
    return (int)(line.end - line.start);
}

static inline bool line_starts_with(struct line line, char character) {
    return line.start < line.end && *line.start == character;
}
