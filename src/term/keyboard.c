#include "term/keyboard.h"

#include <curses.h>
#include <limits.h>
#include <wctype.h>

#include "base/numbers.h"
#include "engine/preferences.h"

#define CONTROL(letter) ((letter) - '@')

enum {
    ESCAPE = 27,
    DELETE = 127,
    // Long enough for an arrow that lag has split in two, which would otherwise be Esc, O, A.
    SEQUENCE_WAIT_MS = 150,
};

// Far above the codes that curses gives to a terminal's own extra keys.
enum { CODE_ANSWER = 0x7000, CODE_MOUSE, CODE_OLD_MOUSE };

enum {
    MOUSE_BUTTONS = 3,
    MOUSE_RIGHT = 2,
    MOUSE_OLD_RELEASE = 3,
    MOUSE_MOVING = 32,
    MOUSE_WHEEL = 64,
};

void keyboard_prepare(void) {
    // A terminal's description lists one form of each key, but terminals send either.
    static const struct {
        const char *bytes;
        int code;
    } sequences[] = {
        {"\033[A", KEY_UP},       {"\033OA", KEY_UP},     {"\033[B", KEY_DOWN},
        {"\033OB", KEY_DOWN},     {"\033[C", KEY_RIGHT},  {"\033OC", KEY_RIGHT},
        {"\033[D", KEY_LEFT},     {"\033OD", KEY_LEFT},   {"\033[H", KEY_HOME},
        {"\033[1~", KEY_HOME},    {"\033[F", KEY_END},    {"\033[4~", KEY_END},
        {"\033[5~", KEY_PPAGE},   {"\033[6~", KEY_NPAGE}, {"\033OM", KEY_ENTER},
        {"\033[0n", CODE_ANSWER}, {"\033[<", CODE_MOUSE}, {"\033[M", CODE_OLD_MOUSE},
    };
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(SEQUENCE_WAIT_MS);
    for (int i = 0; i < COUNT_OF(sequences); i++)
        define_key(sequences[i].bytes, sequences[i].code);
}

static int next_byte(void) {
    timeout(SEQUENCE_WAIT_MS);
    const int byte = getch();
    nodelay(stdscr, TRUE);
    return byte;
}

// Reads "12;34;5M" and returns its last byte.
static int read_parameters(int numbers[3]) {
    for (int count = 0;;) {
        const int byte = next_byte();
        if (byte < ' ' || byte > '?')
            return byte;
        if (byte == ';')
            count++;
        else if (byte >= '0' && byte <= '9' && count < 3)
            numbers[count] = min_int(10 * numbers[count] + byte - '0', SHRT_MAX);
    }
}

// The mouse of curses merges quick clicks, and under tmux stops at column 223.
static enum keyboard_event read_mouse(int code, struct input *input) {
    int report[3] = {0};
    bool released = false;
    if (code == CODE_MOUSE) {
        released = read_parameters(report) == 'm';
    } else {
        for (int i = 0; i < 3; i++)
            report[i] = next_byte() - ' ';
        released = (report[0] & MOUSE_BUTTONS) == MOUSE_OLD_RELEASE;
    }
    const int button = report[0] & MOUSE_BUTTONS;
    input->at = (struct point){report[1] - 1, report[2] - 1};
    if (report[0] & MOUSE_WHEEL) {
        input->kind = button ? INPUT_DOWN : INPUT_UP;
        return button > 1 ? KEYBOARD_NOISE : KEYBOARD_INPUT;
    }
    if (released)
        input->kind = INPUT_RELEASE;
    else if (report[0] & MOUSE_MOVING)
        input->kind = INPUT_DRAG;
    else
        input->kind = button == MOUSE_RIGHT ? INPUT_RIGHT_CLICK : INPUT_CLICK;
    return KEYBOARD_INPUT;
}

static enum keyboard_event decode_special(int code, struct input *input) {
    static const struct {
        int code;
        struct input input;
    } specials[] = {
        {KEY_UP, {INPUT_UP}},       {KEY_DOWN, {INPUT_DOWN}},       {KEY_LEFT, {INPUT_LEFT}},
        {KEY_RIGHT, {INPUT_RIGHT}}, {KEY_ENTER, {INPUT_ACT, '\n'}}, {KEY_BACKSPACE, {INPUT_ERASE}},
        {KEY_DC, {INPUT_ERASE}},    {KEY_PPAGE, {INPUT_PAGE_UP}},   {KEY_NPAGE, {INPUT_PAGE_DOWN}},
        {KEY_HOME, {INPUT_HOME}},   {KEY_END, {INPUT_END}},         {KEY_F(1), {INPUT_HELP}},
    };
    if (code == CODE_ANSWER)
        return KEYBOARD_ANSWER;
    if (code == CODE_MOUSE || code == CODE_OLD_MOUSE)
        return read_mouse(code, input);
    for (int i = 0; i < COUNT_OF(specials); i++) {
        if (specials[i].code == code) {
            *input = specials[i].input;
            return KEYBOARD_INPUT;
        }
    }
    return KEYBOARD_NOISE;
}

// The letters of a sequence that curses does not know must not be taken for keys.
static enum keyboard_event decode_escape(struct input *input) {
    const int next = getch();
    if (next == '[' || next == 'O') {
        read_parameters((int[3]){0});
        return KEYBOARD_NOISE;
    }
    if (next != ERR)
        ungetch(next);
    input->kind = INPUT_ESCAPE;
    return KEYBOARD_INPUT;
}

static enum input_kind bound_to(const struct value *bindings, uint32_t character) {
    for (int kind = 0; kind < bindings->count; kind++)
        for (int i = 0; i < bindings->items[kind].count; i++)
            if (preference_key_character(bindings->items[kind].items[i].text) == character)
                return (enum input_kind)kind;
    return INPUT_CHARACTER;
}

enum keyboard_event keyboard_read(const struct value *bindings, struct input *input) {
    *input = (struct input){0};
    wint_t key = 0;
    const int status = get_wch(&key);
    if (status == ERR)
        return KEYBOARD_EMPTY;
    if (status == KEY_CODE_YES)
        return decode_special((int)key, input);

    switch (key) {
    case CONTROL('C'):
    case CONTROL('\\'):
        return KEYBOARD_QUIT;
    case CONTROL('Z'):
        return KEYBOARD_SUSPEND;
    case CONTROL('L'):
        return KEYBOARD_REDRAW;
    case ESCAPE:
        return decode_escape(input);
    case '\r':
    case '\n':
        return decode_special(KEY_ENTER, input);
    case '\b':
    case DELETE:
        return decode_special(KEY_BACKSPACE, input);
    default:
        *input = (struct input){bound_to(bindings, key), key};
        // Caps Lock must not stop the steering.
        if (input->kind == INPUT_CHARACTER)
            input->kind = bound_to(bindings, towlower(key));
        return KEYBOARD_INPUT;
    }
}
