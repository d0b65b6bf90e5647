// A stream into memory.
#pragma once

#include <stdio.h>

struct draft {
    FILE *stream;
    char *text;
    size_t length;
};

void draft_open(struct draft *draft);

// Returns `text`, which the caller frees; `length` is then up to date.
char *draft_close(struct draft *draft);
