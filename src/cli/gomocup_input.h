// Lines from the tournament manager. Standard input is read directly, not through stdio, so that
// the engine can look at the next command while it is still thinking.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    GOMOCUP_LINE_SIZE = 4096, // the rest of a longer line is dropped
};

struct gomocup_input {
    char unread[GOMOCUP_LINE_SIZE];
    size_t unread_start, unread_end;
    char line[GOMOCUP_LINE_SIZE];
    size_t length;
    bool complete, ended;
};

// The next line that is not blank, trimmed, in lower case and with `?` for any byte that is not
// plain text. It stays the next line until it is dropped. NULL at the end of the input or, unless
// `wait`, if it has not arrived yet.
const char *gomocup_input_peek(struct gomocup_input *input, bool wait);

// Moves on from the line that was peeked, which stays readable until the next peek.
void gomocup_input_drop(struct gomocup_input *input);
