// Turns what someone typed, in a file, after `--set` or into a form, into a value.
#pragma once

#include "engine/options.h"

// For any option but a group or a table. Words are separated by spaces or commas. On success the
// caller owns the value, which is marked as given at `place`.
bool value_text_parse(const struct option *option, const char *text, struct place place,
                      struct value *value, struct problem *problem);

// One item of a list of words.
bool value_text_parse_word(const struct option *option, const char *text, struct place place,
                           struct value *value, struct problem *problem);

// False if a list may not have this many items.
bool value_text_check_count(const struct option *option, int count, struct place place,
                            struct problem *problem);
