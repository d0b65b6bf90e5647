// A problem together with the file that it is in.
#pragma once

#include <stdio.h>

#include "engine/problem.h"

struct fault {
    char file[1024];
    struct problem problem;
    char excerpt[200]; // of the line at fault, if there is one
    int caret;         // the column within the excerpt
};

// `FILE:LINE:COLUMN: message`, then the line with a caret under the place.
void fault_print(const struct fault *fault, FILE *stream);

// Only the first of those lines, as a new string, for a screen.
char *fault_summary(const struct fault *fault);

// Once `problem` is set: names the file and takes the excerpt from its text, which may be NULL.
// Always returns false.
bool fault_locate(struct fault *fault, const char *file, const char *text, size_t length);
