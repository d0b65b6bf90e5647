// The parts of an error message: someone's word made safe, what is allowed, and "did you mean".
#pragma once

#include "engine/options.h"

// Returned by value, so that it can stand among the arguments of a printf.
struct phrase {
    char text[256];
};

// Appends as much as fits.
void phrase_add(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);

// Writes '?' over control characters and bytes that are not UTF-8.
void wording_make_safe(char *text);

// In quotes, safe for a terminal, and cut short if it is long.
struct phrase wording_quote(const char *text);

// Lists of words end with NULL. This one reads "a, b or c".
struct phrase wording_list(const char *const *words);

// The word that `typed` is a slip for, or NULL.
const char *wording_nearest(const char *typed, const char *const *words);

// ` (did you mean "speed"?)`, some other likely cause, or nothing. `words` may be NULL.
struct phrase wording_suggestion(const char *typed, const char *const *words);

// "a whole number from 2 to 256"
struct phrase wording_allowed(const struct option *option);

// Says that `key` is none of `options`. Always returns false.
bool wording_unknown_key(struct problem *problem, struct place place, const char *key,
                         const struct option *options);
