#include "store/moves.h"

#include <string.h>

#include "base/memory.h"

enum { LINE_WIDTH = 90 };

void moves_emit(FILE *stream, const struct rules *rules, const action_id *actions, size_t count,
                const char *line_break) {
    int column = 0;
    for (size_t first = 0, run = 1; first < count; first += run) {
        for (run = 1; first + run < count && actions[first + run] == actions[first];)
            run++;
        if (line_break && column > LINE_WIDTH) {
            fputs(line_break, stream);
            column = 0;
        }
        const struct word word = rules->spell(actions[first]);
        putc_unlocked(' ', stream);
        for (const char *letter = word.text; *letter; letter++, column++)
            putc_unlocked(*letter, stream);
        column += 1 + (run > 1 ? fprintf(stream, "*%zu", run) : 0);
    }
}

struct spelling {
    struct word word; // first, so that a word can be the key of a search
    action_id action;
};

struct parser {
    struct spelling *spellings; // sorted
    size_t spelling_count;
    struct actions *actions;
    size_t allowance; // how many more actions may be read
};

static int compare_words(const void *a, const void *b) {
    return strcmp(((const struct word *)a)->text, ((const struct word *)b)->text);
}

// A whole number from 1 to `most`, which runs up to `end`; else 0.
static size_t read_count(const char *digits, const char *end, size_t most) {
    size_t count = 0;
    for (; digits < end && count <= most; digits++) {
        if (*digits < '0' || *digits > '9')
            return 0;
        count = 10 * count + (size_t)(*digits - '0');
    }
    return count <= most ? count : 0;
}

static bool read_word(struct parser *parser, const char *start, const char *end) {
    if (*start == '-') {
        const size_t count = read_count(start + 1, end, parser->actions->count);
        parser->actions->count -= count;
        return count > 0;
    }
    struct word word = {0};
    for (size_t i = 0; start < end && *start != '*' && i + 1 < sizeof word.text; i++)
        word.text[i] = *start++;
    const struct spelling *found = bsearch(&word, parser->spellings, parser->spelling_count,
                                           sizeof *parser->spellings, compare_words);
    if (!found || !*word.text || !parser->allowance || (start < end && *start != '*'))
        return false;
    const size_t count = start < end ? read_count(start + 1, end, parser->allowance) : 1;
    parser->allowance -= count;
    for (size_t i = 0; i < count; i++)
        actions_add(parser->actions, found->action);
    return count > 0;
}

static bool refuse(const char *text, const char *word, struct place start,
                   struct problem *problem) {
    struct place place = start;
    for (; text < word; text++)
        place = *text == '\n' ? (struct place){place.line + 1, start.column}
                              : (struct place){place.line, place.column + 1};
    return problem_at(problem, place,
                      "this is not a move; write MOVE or MOVE*TIMES, for at most %d moves in all",
                      MOVES_LIMIT);
}

bool moves_parse(const char *text, struct place start, const struct rules *rules,
                 struct actions *actions, size_t *most, struct problem *problem) {
    const size_t count = (size_t)rules->action_count;
    struct parser parser = {memory_zeroed(count, sizeof(struct spelling)), count, actions,
                            MOVES_LIMIT};
    for (size_t i = 0; i < count; i++)
        parser.spellings[i] = (struct spelling){rules->spell((action_id)i), (action_id)i};
    qsort(parser.spellings, count, sizeof *parser.spellings, compare_words);

    bool sound = true;
    *most = 0;
    for (const char *word = text, *end; sound && *word; word = end) {
        for (end = word; (unsigned char)*end > ' ';)
            end++;
        if (end == word)
            end++;
        else
            sound = read_word(&parser, word, end) || refuse(text, word, start, problem);
        *most = actions->count > *most ? actions->count : *most;
    }
    free(parser.spellings);
    return sound;
}
