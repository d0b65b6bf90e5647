#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"

char *text_copy(const char *text) {
    return text ? memory_copy(text, strlen(text) + 1, 1) : NULL;
}

char *text_vformat(const char *format, va_list arguments) {
    va_list rehearsal;
    va_copy(rehearsal, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, rehearsal) + 1;
    va_end(rehearsal);
    char *text = memory_resize(NULL, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

void text_fill(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, size, format, arguments);
    va_end(arguments);
}

// mbrtowc follows the locale, and our text is UTF-8 even on a host with no UTF-8 locale.
uint32_t text_next(const char **text) {
    const unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return TEXT_REPLACEMENT;
    const int followers = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> followers);
    for (int i = 0; i < followers; i++) {
        if ((**text & 0xc0) != 0x80)
            return TEXT_REPLACEMENT;
        character = character << 6 | (*(*text)++ & 0x3f);
    }
    return character;
}

bool text_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

void text_print_safely(const char *text, FILE *stream) {
    while (*text) {
        const char *start = text;
        const uint32_t character = text_next(&text);
        if (text_is_control(character) || character == TEXT_REPLACEMENT)
            fputc('?', stream);
        else
            fwrite(start, 1, (size_t)(text - start), stream);
    }
}

int text_character_width(uint32_t character) {
    const int width = character < 0x300 ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int text_width(const char *text) {
    int width = 0;
    while (*text)
        width += text_character_width(text_next(&text));
    return width;
}

bool text_to_unsigned(const char *text, uint64_t *number) {
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0;
}
