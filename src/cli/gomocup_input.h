// Lines from the tournament manager. Standard input is read directly, not through stdio, so that
// the engine can look at the commands to come while it is still thinking.
//
// Lines are never blank. They are trimmed, in lower case, and have `?` for any byte that is not
// plain text. Each stays readable until the next call that returns one.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    GOMOCUP_LINE_SIZE = 4096, // the rest of a longer line is dropped
    GOMOCUP_QUEUE_SIZE = 16 * GOMOCUP_LINE_SIZE,
};

struct gomocup_input {
    char queue[GOMOCUP_QUEUE_SIZE];
    size_t start, whole, end; // whole lines, each with its zero, and then the one that is arriving
    bool ended;
};

// Waits for the next line, which stays the next until it is dropped. NULL at the end of the input.
const char *gomocup_input_peek(struct gomocup_input *input);
void gomocup_input_drop(struct gomocup_input *input);

// The first line to have arrived that is not an INFO, which may come at any time; or NULL.
const char *gomocup_input_look_ahead(struct gomocup_input *input);

// What follows `word` if that is the first word of `line`, else NULL.
const char *gomocup_after_word(const char *line, const char *word);
