// Works out what kind of file a text is, and finds the first thing wrong with it, in its spelling
// or in its meaning.
#pragma once

#include "store/fault.h"

// What it is ("a snake level"), as a new string; or NULL and the fault.
char *checker_run(const char *file, const char *text, size_t length, struct fault *fault);
