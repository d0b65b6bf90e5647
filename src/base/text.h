// Strings. All text in the program is UTF-8, whatever the locale.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

enum { TEXT_REPLACEMENT = 0xfffd };

// Both return a new string that the caller frees. A copy of NULL is NULL.
char *text_copy(const char *text);
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

// Like snprintf, for where cutting a long text short is intended.
void text_fill(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

// Returns the character at `*text` and steps past it. A stray byte is TEXT_REPLACEMENT.
uint32_t text_next(const char **text);

// Control characters could steer the terminal, so they are never passed on to it.
bool text_is_control(uint32_t character);

// Prints anyone's text, with a question mark for each control character or stray byte.
void text_print_safely(const char *text, FILE *stream);

// Columns on a terminal.
int text_character_width(uint32_t character);
int text_width(const char *text);

// Reads a whole decimal number, with nothing before or after it.
bool text_to_unsigned(const char *text, uint64_t *number);
