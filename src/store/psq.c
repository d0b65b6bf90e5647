#include "store/psq.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "store/transcript.h"

static const char magic[] = "Piskvorky";

enum { NUMBER_LIMIT = 1 << 24 }; // far past any board, and far short of overflow

// What is left of a line, or of the file.
struct span {
    const char *at, *end;
};

static bool skip(struct span *span, const char *word) {
    while (span->at < span->end && isspace((unsigned char)*span->at))
        span->at++;
    const size_t length = strlen(word);
    if ((size_t)(span->end - span->at) < length || strncasecmp(span->at, word, length) != 0)
        return false;
    span->at += length;
    return true;
}

static bool is_blank(struct span span) {
    skip(&span, "");
    return span.at == span.end;
}

static bool read_number(struct span *span, int *number) {
    const int sign = skip(span, "-") ? -1 : 1;
    const char *start = span->at;
    int value = 0;
    for (; span->at < span->end && isdigit((unsigned char)*span->at); span->at++)
        if (value < NUMBER_LIMIT)
            value = value * 10 + (*span->at - '0');
    *number = sign * value;
    return span->at > start;
}

static struct span next_line(struct span *file) {
    const char *newline = memchr(file->at, '\n', (size_t)(file->end - file->at));
    const struct span line = {file->at, newline ? newline : file->end};
    file->at = newline ? newline + 1 : file->end;
    return line;
}

static bool skip_magic(struct span *span) {
    skip(span, "\xef\xbb\xbf");
    return skip(span, magic);
}

bool psq_recognise(const char *text, size_t length) {
    struct span file = {text, text + length};
    struct span header = next_line(&file);
    return skip_magic(&header);
}

static bool read_header(struct span line, struct transcript *transcript, struct problem *problem) {
    int width = 0;
    int height = 0;
    if (!skip_magic(&line) || !read_number(&line, &width) || !skip(&line, "x") ||
        !read_number(&line, &height))
        return problem_at(problem, (struct place){1, 1},
                          "the header is damaged; it starts like \"%s 15x15\"", magic);
    return transcript_set_size(transcript, width, height, (struct place){1, sizeof magic + 1},
                               problem);
}

static bool read_move(struct span line, struct point *at) {
    int milliseconds = 0;
    const bool whole = read_number(&line, &at->x) && skip(&line, ",") &&
                       read_number(&line, &at->y) && skip(&line, ",") &&
                       read_number(&line, &milliseconds) && is_blank(line);
    *at = (struct point){at->x - 1, at->y - 1};
    return whole;
}

// After the moves, a line that starts with a number and a comma may name the rule: "1,Renju".
// Straight after them, any other such line is a move gone wrong.
static bool is_broken_move(struct span line, struct transcript *transcript) {
    if (!read_number(&line, &(int){0}) || !skip(&line, ","))
        return false;
    char word[16] = "";
    for (size_t i = 0;
         i + 1 < sizeof word && line.at < line.end && isalpha((unsigned char)*line.at); i++)
        word[i] = *line.at++;
    return !transcript_set_rule(transcript, word);
}

bool psq_parse(const char *text, size_t length, struct record *record, struct problem *problem) {
    struct span file = {text, text + length};
    struct transcript transcript = {0};
    if (!read_header(next_line(&file), &transcript, problem))
        return false;

    struct place trailer = {0}; // the first line that is not a move
    for (struct place place = {2, 1}; file.at < file.end; place.line++) {
        const struct span line = next_line(&file);
        struct point at = {0};
        const bool is_move = read_move(line, &at);
        const bool in_trailer = trailer.line != 0;
        if (is_move ? in_trailer : is_broken_move(line, &transcript) && !in_trailer)
            return problem_at(problem, in_trailer ? trailer : place,
                              "this is not a move; one reads x,y,milliseconds, such as 8,8,120");
        if (is_move && !transcript_add(&transcript, at, place, problem))
            return false;
        if (!is_move && !in_trailer && !is_blank(line))
            trailer = place;
    }
    return transcript_record(&transcript, record, problem);
}
