#include "store/fault.h"

#include <stdlib.h>
#include <string.h>

#include "store/wording.h"
#include "store/yaml/source.h"

// A long line is shown only around the place at fault, and is cut between characters.
enum { EXCERPT_BEFORE = 60, EXCERPT_BYTES = 100 };

static void copy_safely(char *to, const char *from, const char *end) {
    for (char *out = to; from < end; from++) {
        *out = (char)(*from ? *from : '?');
        if (*out == '\t')
            *out = ' ';
        *++out = '\0';
    }
    wording_make_safe(to);
}

static void take_excerpt(struct fault *fault, const struct source *source) {
    const struct line line = source_line(source, fault->problem.place.line);
    const char *at = source_at(source, fault->problem.place);
    const char *start = at - line.start > EXCERPT_BEFORE ? at - EXCERPT_BEFORE : line.start;
    while (start > line.start && start < at && source_continues_character(*start))
        start++;
    const char *end = line.end - start > EXCERPT_BYTES ? start + EXCERPT_BYTES : line.end;
    while (end > at && end < line.end && source_continues_character(*end))
        end--;
    char before[EXCERPT_BYTES + 1] = "";
    char after[EXCERPT_BYTES + 1] = "";
    copy_safely(before, start, at);
    copy_safely(after, at, end);
    const char *opening = start > line.start ? "..." : "";
    text_fill(fault->excerpt, sizeof fault->excerpt, "%s%s%s%s", opening, before, after,
              end < line.end ? "..." : "");
    fault->caret = text_width(opening) + text_width(before) + 1;
}

bool fault_locate(struct fault *fault, const char *file, const char *text, size_t length) {
    if (file != fault->file)
        text_fill(fault->file, sizeof fault->file, "%s", file);
    fault->excerpt[0] = '\0';
    fault->caret = 0;
    if (text && fault->problem.place.line > 0) {
        struct source source = source_open(text, length);
        take_excerpt(fault, &source);
        source_close(&source);
    }
    return false;
}

char *fault_summary(const struct fault *fault) {
    const struct problem *problem = &fault->problem;
    char *summary = problem->place.line
                        ? text_format("%s:%d:%d: %s", fault->file, problem->place.line,
                                      problem->place.column, problem->message)
                        : text_format("%s: %s", fault->file, problem->message);
    wording_make_safe(summary);
    return summary;
}

void fault_print(const struct fault *fault, FILE *stream) {
    char *summary = fault_summary(fault);
    fprintf(stream, "%s\n", summary);
    free(summary);
    if (*fault->excerpt)
        fprintf(stream, "%5d | %s\n      | %*s\n", fault->problem.place.line, fault->excerpt,
                fault->caret, "^");
}
