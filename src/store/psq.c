#include "store/psq.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "store/transcript.h"
#include "store/yaml/source.h"

static const char magic[] = "Piskvorky";

enum { NUMBER_LIMIT = 1 << 24 }; // far past any board, and far short of overflow

// These readers move the start of a line past what they have read.
static bool skip(struct line *line, const char *word) {
    *line = line_trimmed(*line);
    const size_t length = strlen(word);
    if ((size_t)line_length(*line) < length || strncasecmp(line->start, word, length) != 0)
        return false;
    line->start += length;
    return true;
}

static bool is_blank(struct line line) {
    return line_length(line_trimmed(line)) == 0;
}

static bool read_number(struct line *line, int *number) {
    const int sign = skip(line, "-") ? -1 : 1;
    const char *start = line->start;
    int value = 0;
    for (; line->start < line->end && isdigit((unsigned char)*line->start); line->start++)
        if (value < NUMBER_LIMIT)
            value = value * 10 + (*line->start - '0');
    *number = sign * value;
    return line->start > start;
}

bool psq_recognise(const char *text, size_t length) {
    struct source source = source_open(text, length);
    struct line header = source_line(&source, 1);
    const bool recognised = skip(&header, magic);
    source_close(&source);
    return recognised;
}

static bool read_header(struct line line, struct transcript *transcript, struct problem *problem) {
    int width = 0;
    int height = 0;
    if (!skip(&line, magic) || !read_number(&line, &width) || !skip(&line, "x") ||
        !read_number(&line, &height))
        return problem_at(problem, (struct place){1, 1},
                          "the header is damaged; it starts like \"%s 15x15\"", magic);
    return transcript_set_size(transcript, width, height, (struct place){1, sizeof magic + 1},
                               problem);
}

static bool read_move(struct line line, struct point *at) {
    int milliseconds = 0;
    const bool whole = read_number(&line, &at->x) && skip(&line, ",") &&
                       read_number(&line, &at->y) && skip(&line, ",") &&
                       read_number(&line, &milliseconds) && is_blank(line);
    *at = (struct point){at->x - 1, at->y - 1};
    return whole;
}

// After the moves, a line that starts with a number and a comma may name the rule: "1,Renju".
// Straight after them, any other such line is a move gone wrong.
static bool is_broken_move(struct line line, struct transcript *transcript) {
    if (!read_number(&line, &(int){0}) || !skip(&line, ","))
        return false;
    char word[16] = "";
    for (size_t i = 0;
         i + 1 < sizeof word && line.start < line.end && isalpha((unsigned char)*line.start); i++)
        word[i] = *line.start++;
    return !transcript_set_rule(transcript, word);
}

static bool read_lines(const struct source *source, struct transcript *transcript,
                       struct problem *problem) {
    struct line line = source_line(source, 1);
    if (!read_header(line, transcript, problem))
        return false;

    struct place trailer = {0}; // the first line that is not a move
    for (struct place place = {2, 1}; line.next < source->end; place.line++) {
        line = source_line_from(source, line.next);
        struct point at = {0};
        const bool is_move = read_move(line, &at);
        const bool in_trailer = trailer.line != 0;
        if (is_move ? in_trailer : is_broken_move(line, transcript) && !in_trailer)
            return problem_at(problem, in_trailer ? trailer : place,
                              "this is not a move; one reads x,y,milliseconds, such as 8,8,120");
        if (is_move && !transcript_add(transcript, at, place, problem))
            return false;
        if (!is_move && !in_trailer && !is_blank(line))
            trailer = place;
    }
    return true;
}

bool psq_parse(const char *text, size_t length, struct record *record, struct problem *problem) {
    struct source source = source_open(text, length);
    struct transcript transcript = {0};
    const bool read = read_lines(&source, &transcript, problem);
    source_close(&source);
    return read && transcript_record(&transcript, record, problem);
}
