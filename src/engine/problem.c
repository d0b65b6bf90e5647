#include "engine/problem.h"

#include <stdio.h>

bool problem_at(struct problem *problem, struct place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problem->place = place;
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    return false;
}
