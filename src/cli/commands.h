// One function for each command, each in a file of its own. They return the exit status. By the
// time that one is called, its options and the number of its operands have been checked.
#pragma once

#include "cli/arguments.h"
#include "store/config.h"

// Finds the command, loads the settings that it needs, and runs it.
int commands_main(int argc, char **argv);

int command_menu(const struct arguments *arguments, struct config *config);
int command_play(const struct arguments *arguments, struct config *config);
int command_demo(const struct arguments *arguments, struct config *config);
int command_solve(const struct arguments *arguments, struct config *config);
int command_list(const struct arguments *arguments, struct config *config);
int command_edit(const struct arguments *arguments, struct config *config);
int command_replay(const struct arguments *arguments, struct config *config);
int command_scores(const struct arguments *arguments, struct config *config);
int command_config(const struct arguments *arguments, struct config *config);

// It gets no config, since the settings file may be the very thing to be checked.
int command_check(const struct arguments *arguments, struct config *config);

// Prints "ttyarcade: message" on standard error, made safe for a terminal, and returns `status`.
int command_fail(int status, const char *format, ...) PRINTF_LIKE(2, 3);
