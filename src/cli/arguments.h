// The command line, parsed. Its strings point into argv.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { EXIT_USAGE = 2 };

struct arguments {
    const char *command; // NULL for the menu
    const char **operands;
    int operand_count;
    const char **assignments; // each `--set`
    int assignment_count;

    const char *level, *config, *theme, *game, *export;
    uint64_t seed; // from the clock unless it was given
    uint64_t runs;
    bool seed_given, ascii, json, trace, resume, verify, kiosk, schema, help, version;
};

// Returns EXIT_USAGE, after a message, or EXIT_SUCCESS. Free them either way.
int arguments_parse(struct arguments *arguments, int argc, char **argv);
void arguments_free(struct arguments *arguments);
