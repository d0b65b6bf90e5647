// The real program on a pty, with libvterm as its screen. The teardown kills and frees it.
//
//     static void test_it_pauses(void **state) {
//         struct console *console = CONSOLE("play", "snake");
//         console_expect(console, "Score");
//         console_send(console, RIGHT_KEY "p");
//         console_expect(console, "Paused");
//         assert_int_equal(console_quit(console), 0);
//     }
//     ... SCRATCH_TEST(test_it_pauses),
//
// A wait that runs out of patience prints the screen and fails the test.
#pragma once

#include <vterm.h>

#include "support/launch.h"
#include "support/wire.h"

#define UP_KEY "\033OA"
#define DOWN_KEY "\033OB"
#define RIGHT_KEY "\033OC"
#define LEFT_KEY "\033OD"
#define HOME_KEY "\033OH"
#define END_KEY "\033OF"
#define PAGE_UP_KEY "\033[5~"
#define PAGE_DOWN_KEY "\033[6~"
#define ENTER_KEY "\r"
#define ESCAPE_KEY "\033"
#define BACKSPACE_KEY "\177"
#define CTRL_C "\003"
#define CTRL_S "\023"
#define CTRL_Z "\032"

struct console {
    pid_t pid;
    int master; // -1 after a hang-up
    bool mute, exited;
    int status;

    // `from_program.count` is how many bytes it has written, and `.bytes` holds them.
    struct wire from_program, to_program;
    VTerm *terminal;
    bool cursor_visible, alternate_screen, mouse_reporting;
    int bells;
    char *text;
};

struct console *console_start(const struct launch *launch);
#define CONSOLE(...) console_start(&(struct launch){.arguments = WORDS(__VA_ARGS__)})

// Input. Cells count from [0, 0] at the top left. Button 1 is left, 3 right, 4 and 5 the wheel.
void console_send(struct console *console, const char *keys);
void console_click(struct console *console, struct point at);
void console_mouse(struct console *console, struct point at, int button, bool pressed);
void console_resize(struct console *console, struct size size);
void console_signal(struct console *console, int signal);
void console_hang_up(struct console *console);

// The screen as it is now, in UTF-8, a line to a row. It lasts until the next call on the console.
const char *console_text(struct console *console);
bool console_shows(struct console *console, const char *text);
VTermScreenCell console_cell(const struct console *console, struct point at);

// These wait. The first returns the cell at which the text starts.
struct point console_expect(struct console *console, const char *text);
void console_expect_gone(struct console *console, const char *text);
void console_expect_files(struct console *console, const char *folder, int count); // of *.yaml
void console_expect_in_file(struct console *console, const char *name, const char *text);
void console_wait_for(struct console *console, const char *what,
                      bool (*holds)(struct console *console, const void *context),
                      const void *context);

// Waits until nothing has been written for that long.
void console_settle(struct console *console, int quiet_ms);

// Lets time pass, to measure. Returns the bytes written meanwhile.
size_t console_watch(struct console *console, int ms);

// Passes on what is due in each direction, after waiting at most that long for something to be.
void console_pump(struct console *console, int ms);

// Both return the status, as a shell gives it. The second sends Ctrl-C first.
int console_exit(struct console *console);
int console_quit(struct console *console);

// Whether a shell could be used: lines, echo, cursor, the main screen and no mouse reports.
bool console_is_restored(const struct console *console);
