#include "term/terminal.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/preferences.h"
#include "term/keyboard.h"
#include "term/link.h"
#include "term/painter.h"
#include "term/signals.h"
#include "term/startup.h"

#define STATUS_REQUEST "\033[5n"

enum {
    LARGEST_SIDE = 1000, // a client can claim any size, and each cell costs memory
    BLOCKED_RETRY_MS = 60,
};

struct terminal {
    struct abilities abilities;
    const struct settings *preferences;
    struct painter painter;
    struct link link;
    enum urgency backlog_urgency;
    bool mouse_on, hung_up;
    int ending_signal;
};

static void note_frame(struct terminal *terminal, int bytes) {
    if (link_note_frame(&terminal->link, bytes, clock_now_ms()))
        startup_send(STATUS_REQUEST);
}

struct terminal *terminal_open(const char **why_not) {
    struct abilities abilities;
    *why_not = startup_begin(&abilities);
    if (*why_not)
        return NULL;
    struct terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->abilities = abilities;
    terminal->painter.colour_count = abilities.colour_count;
    terminal->link = (struct link){
        .mute = !abilities.ansi, .distant = abilities.distant, .baud = abilities.baud};
    terminal->backlog_urgency = URGENCY_PLAY;
    keyboard_prepare();
    note_frame(terminal, 0);
    return terminal;
}

static void set_mouse(struct terminal *terminal, bool wanted) {
    wanted = wanted && terminal->abilities.mouse;
    if (wanted != terminal->mouse_on)
        startup_set_mouse(wanted);
    terminal->mouse_on = wanted;
}

// Takes up the present size and settings; the next frame is painted from scratch.
static void lay_out(struct terminal *terminal) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(min_int(size.ws_row, LARGEST_SIDE), min_int(size.ws_col, LARGEST_SIDE));
    const int colours = terminal->abilities.colour_count;
    struct look look = {terminal->abilities.unicode &&
                            !settings_number(terminal->preferences, PREFER_ASCII),
                        COLOURS_NONE};
    if (colours >= 8)
        look.colours = colours >= 256 ? COLOURS_256 : COLOURS_8;
    painter_reset(&terminal->painter, look);
    set_mouse(terminal, settings_number(terminal->preferences, PREFER_MOUSE));
}

void terminal_configure(struct terminal *terminal, const struct settings *preferences,
                        const struct theme *theme) {
    terminal->preferences = preferences;
    terminal->painter.theme = *theme;
    lay_out(terminal);
}

static void sleep_on_input(struct terminal *terminal, int ms, bool or_signal) {
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN}, {signals_descriptor(), POLLIN}};
    if (poll(sources, or_signal ? 2 : 1, ms) <= 0 || !sources[0].revents)
        return;
    // After a hang-up, input is always ready and always empty.
    int waiting = 0;
    if (sources[0].revents != POLLIN || ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || !waiting)
        terminal->hung_up = true;
}

static enum keyboard_event read_keyboard(struct terminal *terminal, struct input *input) {
    const enum keyboard_event event =
        keyboard_read(&terminal->preferences->values[PREFER_KEYS], input);
    if (event == KEYBOARD_ANSWER)
        link_note_answer(&terminal->link, clock_now_ms());
    return event;
}

// An answer that came after we left would be typed at the shell.
static void leave(struct terminal *terminal) {
    set_mouse(terminal, false);
    int ms = 0;
    while (!terminal->hung_up && (ms = link_patience_ms(&terminal->link, clock_now_ms())) > 0) {
        const enum keyboard_event event = read_keyboard(terminal, &(struct input){0});
        if (event == KEYBOARD_EMPTY)
            sleep_on_input(terminal, ms, false);
        else if (event == KEYBOARD_QUIT)
            break;
    }
    endwin();
}

void terminal_close(struct terminal *terminal, const char *message) {
    if (terminal->ending_signal)
        signals_obey_at_exit(terminal->ending_signal);
    leave(terminal);
    startup_end();
    clearerr(stdout); // a line that has gone is a way to leave, not a failure
    painter_free(&terminal->painter);
    free(terminal);
    if (*message) {
        fputs("ttyarcade: ", stderr);
        text_print_safely(message, stderr);
        fputc('\n', stderr);
    }
}

void terminal_suspend(struct terminal *terminal) {
    leave(terminal);
    signals_obey(SIGTSTP);
    refresh();
    lay_out(terminal);
}

// A full queue would block the write, and the keys with it.
static bool can_write(void) {
    return poll(&(struct pollfd){STDOUT_FILENO, POLLOUT}, 1, 0) > 0;
}

void terminal_show(struct terminal *terminal, const struct canvas *frame, enum urgency urgency) {
    if (urgency != URGENCY_KEY)
        terminal->backlog_urgency = urgency;
    const int allowance =
        can_write() ? link_allowance(&terminal->link, clock_now_ms(), urgency) : 0;
    const int bytes = painter_paint(&terminal->painter, frame, allowance, urgency == URGENCY_KEY);
    if (bytes)
        note_frame(terminal, bytes);
}

void terminal_wait(struct terminal *terminal, int ms) {
    if (terminal->painter.behind)
        terminal_show(terminal, &terminal->painter.wanted, terminal->backlog_urgency);
    if (terminal->painter.behind)
        ms = ms < 0 ? BLOCKED_RETRY_MS : min_int(ms, BLOCKED_RETRY_MS);
    sleep_on_input(terminal, ms, true);
}

void terminal_rouse(void) {
    signals_rouse();
}

static enum terminal_event take_signal(struct terminal *terminal, int number, struct input *input) {
    if (number == SIGTSTP)
        return TERMINAL_SUSPEND;
    if (number != SIGWINCH && number != SIGCONT) {
        terminal->ending_signal = number;
        return TERMINAL_QUIT;
    }
    // While we were stopped, the shell may have put its own modes back.
    reset_prog_mode();
    lay_out(terminal);
    *input = (struct input){INPUT_INTERRUPTION};
    return TERMINAL_INPUT;
}

enum terminal_event terminal_read(struct terminal *terminal, struct input *input) {
    switch (read_keyboard(terminal, input)) {
    case KEYBOARD_INPUT:
        return TERMINAL_INPUT;
    case KEYBOARD_QUIT:
        return TERMINAL_QUIT;
    case KEYBOARD_SUSPEND:
        return TERMINAL_SUSPEND;
    case KEYBOARD_REDRAW:
        return take_signal(terminal, SIGWINCH, input);
    case KEYBOARD_ANSWER:
    case KEYBOARD_NOISE:
        return TERMINAL_NOISE;
    case KEYBOARD_EMPTY:
        break;
    }
    const int number = signals_next();
    if (number)
        return take_signal(terminal, number, input);
    return terminal->hung_up ? TERMINAL_QUIT : TERMINAL_IDLE;
}

struct canvas terminal_canvas(const struct terminal *terminal) {
    const struct canvas *sent = &terminal->painter.sent;
    return canvas_create((struct size){sent->width, sent->height}, sent->look);
}

bool terminal_is_behind(const struct terminal *terminal) {
    return terminal->painter.behind;
}

bool terminal_is_slow(const struct terminal *terminal) {
    return link_is_slow(&terminal->link, clock_now_ms());
}

void terminal_ring(void) {
    startup_send("\a");
}
