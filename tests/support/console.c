#include "support/console.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "store/files.h"

#define CANCEL "\030"

enum {
    GLANCE_MS = 10, // how often a wait looks at things that make no output
    CELL_BYTES = 4 * VTERM_MAX_CHARS_PER_CELL,
};

static int on_property(VTermProp property, VTermValue *value, void *user) {
    struct console *console = user;
    if (property == VTERM_PROP_CURSORVISIBLE)
        console->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        console->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        console->mouse_reporting = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static int on_bell(void *user) {
    ((struct console *)user)->bells++;
    return 1;
}

static void on_reply(const char *bytes, size_t length, void *user) {
    struct console *console = user;
    if (!console->mute || strncmp(bytes, "\033[0n", length) != 0)
        wire_put(&console->to_program, bytes, length, launch_now_us());
}

static void release(void *thing) {
    struct console *console = thing;
    if (!console->exited) {
        kill(console->pid, SIGKILL);
        waitpid(console->pid, NULL, 0);
    }
    console_hang_up(console);
    // A sanitizer's report would otherwise go with the screen.
    const char *output = console->from_program.bytes;
    const char *report = output ? strstr(output, "==ERROR: ") : NULL;
    if (report)
        fprintf(stderr, "%s\n", report);
    vterm_free(console->terminal);
    wire_free(&console->from_program);
    wire_free(&console->to_program);
    free(console->text);
    free(console);
}

static void open_screen(struct console *console, struct size size) {
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property, .bell = on_bell};
    console->terminal = vterm_new(size.height, size.width);
    vterm_set_utf8(console->terminal, true);
    vterm_output_set_callback(console->terminal, on_reply, console);
    VTermScreen *screen = vterm_obtain_screen(console->terminal);
    vterm_screen_set_callbacks(screen, &callbacks, console);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
}

static void set_size(int descriptor, struct size size) {
    ioctl(descriptor, TIOCSWINSZ,
          &(struct winsize){(unsigned short)size.height, (unsigned short)size.width, 0, 0});
}

struct console *console_start(const struct launch *launch) {
    const struct size size = launch->size.width ? launch->size : (struct size){80, 24};
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    fcntl(master, F_SETFD, FD_CLOEXEC);
    fcntl(master, F_SETFL, O_NONBLOCK);
    const int slave = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(slave >= 0);
    set_size(slave, size);

    struct console *console = memory_zeroed(1, sizeof *console);
    console->master = master;
    console->mute = launch->mute;
    console->from_program = (struct wire){.baud = launch->baud, .delay_ms = launch->delay_ms};
    console->to_program = console->from_program;
    open_screen(console, size);
    console->pid = fork();
    assert_true(console->pid >= 0);
    if (console->pid == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
            dup2(slave, standard);
        launch_exec(launch);
    }
    close(slave);
    return scratch_defer(console, release);
}

// libvterm 0.1 wraps a column early after "CHARACTER ESC [ N b", which repeats the character. So
// that sequence is cancelled just before its last byte, and spelled out instead.
static void display(struct console *console, const char *bytes, size_t count) {
    const char *const start = console->from_program.bytes;
    const char *const end = bytes + count;
    for (const char *last = bytes; last < end; last++) {
        if (*last != 'b')
            continue;
        const char *digits = last;
        while (digits > start && isdigit((unsigned char)digits[-1]))
            digits--;
        if (digits - start < 3 || strncmp(digits - 2, "\033[", 2) != 0)
            continue;
        vterm_input_write(console->terminal, bytes, (size_t)(last - bytes));
        vterm_input_write(console->terminal, CANCEL, 1);
        for (int left = atoi(digits); left > 0; left--)
            vterm_input_write(console->terminal, digits - 3, 1);
        bytes = last + 1;
    }
    vterm_input_write(console->terminal, bytes, (size_t)(end - bytes));
}

static void deliver(struct console *console) {
    const char *bytes = NULL;
    size_t count = wire_take(&console->from_program, launch_now_us(), &bytes);
    display(console, bytes, count);
    count = wire_take(&console->to_program, launch_now_us(), &bytes);
    if (count == 0 || console->master < 0)
        return;
    // What the pty has no room for stays on the wire.
    const ssize_t written = write(console->master, bytes, count);
    if (written >= 0 || errno == EAGAIN)
        console->to_program.delivered -= count - (size_t)(written > 0 ? written : 0);
}

static int until_due_ms(const struct wire *wire, int most) {
    const int64_t ms = (wire_next_us(wire) - launch_now_us()) / 1000 + 1;
    return ms < most ? max_int((int)ms, 1) : most;
}

void console_pump(struct console *console, int ms) {
    int status = 0;
    if (!console->exited && waitpid(console->pid, &status, WNOHANG) == console->pid) {
        console->exited = true;
        console->status = launch_status(status);
    }
    ms = until_due_ms(&console->from_program, until_due_ms(&console->to_program, ms));
    if (poll(&(struct pollfd){console->master, POLLIN, 0}, 1, ms) > 0) {
        char bytes[1 << 16];
        const ssize_t count = read(console->master, bytes, sizeof bytes);
        if (count > 0)
            wire_put(&console->from_program, bytes, (size_t)count, launch_now_us());
        else
            poll(NULL, 0, min_int(ms, 1)); // the other end is closed, and poll no longer waits
    }
    deliver(console);
}

void console_send(struct console *console, const char *keys) {
    wire_put(&console->to_program, keys, strlen(keys), launch_now_us());
    deliver(console);
}

void console_mouse(struct console *console, struct point at, int button, bool pressed) {
    vterm_mouse_move(console->terminal, at.y, at.x, VTERM_MOD_NONE);
    vterm_mouse_button(console->terminal, button, pressed, VTERM_MOD_NONE);
    deliver(console);
}

void console_click(struct console *console, struct point at) {
    console_mouse(console, at, 1, true);
    console_mouse(console, at, 1, false);
}

void console_resize(struct console *console, struct size size) {
    vterm_set_size(console->terminal, size.height, size.width);
    set_size(console->master, size);
}

void console_signal(struct console *console, int signal) {
    assert_false(console->exited);
    assert_int_equal(kill(console->pid, signal), 0);
}

void console_hang_up(struct console *console) {
    if (console->master >= 0)
        close(console->master);
    console->master = -1;
}

VTermScreenCell console_cell(const struct console *console, struct point at) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(console->terminal), (VTermPos){at.y, at.x}, &cell);
    return cell;
}

const char *console_text(struct console *console) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(console->terminal, &rows, &columns);
    const size_t row_room = (size_t)columns * CELL_BYTES;
    char *end = console->text = memory_resize(console->text, (size_t)rows, row_room + 2);
    for (int y = 0; y < rows; y++) {
        end += vterm_screen_get_text(vterm_obtain_screen(console->terminal), end, row_room,
                                     (VTermRect){y, y + 1, 0, columns});
        while (end > console->text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return console->text;
}

bool console_shows(struct console *console, const char *text) {
    return strstr(console_text(console), text) != NULL;
}

void console_wait_for(struct console *console, const char *what,
                      bool (*holds)(struct console *console, const void *context),
                      const void *context) {
    int64_t deadline_us = launch_now_us() + (int64_t)PATIENCE_MS * 1000;
    while (!holds(console, context)) {
        const int64_t now_us = launch_now_us();
        if (console->exited && deadline_us > now_us + 2000000)
            deadline_us = now_us + 2000000;
        if (now_us > deadline_us) {
            fprintf(stderr, "%s", console_text(console));
            fail_msg("gave up waiting for %s; the program %s", what,
                     console->exited ? scratch_format("ended with %d", console->status) : "runs");
        }
        console_pump(console, GLANCE_MS);
    }
}

static bool shows(struct console *console, const void *text) {
    return console_shows(console, text);
}

static bool hides(struct console *console, const void *text) {
    return !console_shows(console, text);
}

struct point console_expect(struct console *console, const char *text) {
    console_wait_for(console, scratch_format("\"%s\"", text), shows, text);
    const char *found = strstr(console->text, text);
    struct point at = {0, 0};
    for (const char *next = console->text; next < found;) {
        const uint32_t character = text_next(&next);
        at = character == '\n' ? (struct point){0, at.y + 1}
                               : (struct point){at.x + console_cell(console, at).width, at.y};
    }
    return at;
}

void console_expect_gone(struct console *console, const char *text) {
    console_wait_for(console, scratch_format("\"%s\" to go", text), hides, text);
}

struct file_count {
    const char *folder;
    int count;
};

static bool has_files(struct console *console, const void *context) {
    (void)console;
    const struct file_count *wanted = context;
    return scratch_count(wanted->folder, ".yaml") == wanted->count;
}

void console_expect_files(struct console *console, const char *folder, int count) {
    console_wait_for(console, scratch_format("%d files in %s", count, folder), has_files,
                     &(struct file_count){scratch_path(folder), count});
}

static bool file_holds(struct console *console, const void *context) {
    (void)console;
    const char *const *path_and_text = context;
    char *text = files_read(path_and_text[0], INT32_MAX, &(size_t){0}, &(struct fault){0});
    const bool holds = text && strstr(text, path_and_text[1]);
    free(text);
    return holds;
}

void console_expect_in_file(struct console *console, const char *name, const char *text) {
    console_wait_for(console, scratch_format("\"%s\" in %s", text, name), file_holds,
                     WORDS(scratch_path(name), text));
}

size_t console_watch(struct console *console, int ms) {
    const size_t before = console->from_program.count;
    const int64_t end_us = launch_now_us() + (int64_t)ms * 1000;
    for (int64_t left_us; (left_us = end_us - launch_now_us()) > 0;)
        console_pump(console, (int)(left_us / 1000) + 1);
    return console->from_program.count - before;
}

static bool is_drained(const struct console *console) {
    return wire_next_us(&console->from_program) == INT64_MAX;
}

static bool is_quiet(struct console *console, const void *ms) {
    return console_watch(console, *(const int *)ms) == 0 && is_drained(console);
}

void console_settle(struct console *console, int quiet_ms) {
    console_wait_for(console, "a still screen", is_quiet, &quiet_ms);
}

static bool has_ended(struct console *console, const void *context) {
    (void)context;
    return console->exited && is_quiet(console, &(int){1});
}

int console_exit(struct console *console) {
    console_wait_for(console, "the program to end", has_ended, NULL);
    return console->status;
}

int console_quit(struct console *console) {
    console_send(console, CTRL_C);
    return console_exit(console);
}

bool console_is_restored(const struct console *console) {
    const tcflag_t cooked = ICANON | ECHO | ISIG;
    struct termios modes;
    return tcgetattr(console->master, &modes) == 0 && (modes.c_lflag & cooked) == cooked &&
           (modes.c_oflag & OPOST) && console->cursor_visible && !console->alternate_screen &&
           !console->mouse_reporting;
}
