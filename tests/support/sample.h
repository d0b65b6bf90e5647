// A table with an option of every type, for testing the loader apart from any game.
#pragma once

#include "engine/options.h"

enum sample_option {
    SAMPLE_VERSION,
    SAMPLE_SPEED,
    SAMPLE_WRAP,
    SAMPLE_AI,
    SAMPLE_NAME,
    SAMPLE_MOVES,
    SAMPLE_THINGS,
    SAMPLE_MAP,
    SAMPLE_INNER,
};

// The members of `inner` and of each of `things`.
enum { SAMPLE_DEPTH, SAMPLE_TAG };

extern const struct option sample_options[];

// Fails the test if the text is refused. The settings last until the teardown.
struct settings *sample_load(const char *text);
struct settings *sample_load_bytes(const char *text, size_t length);
