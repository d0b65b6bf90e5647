#include "screens/field.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

static void erase_last(char *text) {
    char *last = text;
    for (const char *next = text; *next; text_next(&next))
        last = text + (next - text);
    *last = '\0';
}

bool field_press(struct field *field, const struct input *input) {
    if (input->kind == INPUT_ERASE) {
        erase_last(field->text);
        return true;
    }
    if (text_is_control(input->character))
        return false;
    // Anything beyond ASCII came from a UTF-8 locale, so that is what this writes.
    char bytes[MB_LEN_MAX];
    const size_t size = wcrtomb(bytes, (wchar_t)input->character, &(mbstate_t){0});
    const size_t length = strlen(field->text);
    if (size < sizeof field->text - length) {
        memcpy(field->text + length, bytes, size);
        field->text[length + size] = '\0';
    }
    return true;
}

void field_draw(const struct field *field, struct canvas *canvas, struct point at, int width) {
    const struct style style = style_with(style_of(ROLE_PLAIN), STYLE_UNDERLINE);
    const char *shown = field->text;
    while (*shown && text_width(shown) >= width)
        text_next(&shown);
    canvas_fill(canvas, (struct rect){at.x, at.y, width, 1}, ' ', style);
    const int end = canvas_text(canvas, at.x, at.y, style, shown);
    canvas_put(canvas, end, at.y, ' ', style_with(style_of(ROLE_ACCENT), STYLE_REVERSE));
}
