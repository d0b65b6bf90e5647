// One entry for each parser that we wrote. Each takes any bytes, and aborts if a promise is broken.
// Its inputs, both seeds and past failures, are in corpus/NAME.
#pragma once

#include <stddef.h>

struct fuzz_target {
    const char *name;
    void (*run)(const char *text, size_t length); // a zero byte follows the text
};

// Ends with a NULL name.
extern const struct fuzz_target fuzz_targets[];
