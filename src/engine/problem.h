// What is wrong with a level or a setting, and where it was written.
#pragma once

#include <stdbool.h>

#include "base/text.h"

// Counted from 1. Line 0 means that the value came from no file.
struct place {
    int line, column;
};

struct problem {
    struct place place;
    char message[320]; // what is wrong, and what is allowed
};

// Always returns false, so that a check can end with `return problem_at(...)`.
bool problem_at(struct problem *problem, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
