// The terminal: the only door to curses. There is one, and it stays on the main thread.
#pragma once

#include "engine/canvas.h"
#include "engine/input.h"
#include "engine/theme.h"
#include "term/link.h"

struct terminal;

enum terminal_event {
    TERMINAL_IDLE,
    TERMINAL_INPUT,
    TERMINAL_NOISE,   // bytes that mean nothing to a screen
    TERMINAL_SUSPEND, // Ctrl-Z: call terminal_suspend, or ignore it
    TERMINAL_QUIT,    // Ctrl-C, a signal or a hang-up
};

// NULL, and why, if there is no terminal that can show the arcade.
struct terminal *terminal_open(const char **why_not);

// Gives the terminal back as it was found, and prints the message unless it is empty. If a signal
// asked for the end, the program will exit by that signal.
void terminal_close(struct terminal *terminal, const char *message);

// Before the first frame, and after a change. `preferences` is borrowed.
void terminal_configure(struct terminal *terminal, const struct settings *preferences,
                        const struct theme *theme);

// Sleeps until something happens, or for `ms` if that is not negative.
void terminal_wait(struct terminal *terminal, int ms);

// Ends that sleep. Any thread may call it.
void terminal_rouse(void);

// Call it until it is idle after each wait: keys can sit inside curses, where poll cannot see them.
enum terminal_event terminal_read(struct terminal *terminal, struct input *input);

// Returns when the shell brings the program back.
void terminal_suspend(struct terminal *terminal);

// A blank canvas of the terminal's size, for the caller to free.
struct canvas terminal_canvas(const struct terminal *terminal);

// Sends as much of the frame as the line has room for; terminal_wait sends the rest.
void terminal_show(struct terminal *terminal, const struct canvas *frame, enum urgency urgency);

// Whether some of the last frame is still to be sent.
bool terminal_is_behind(const struct terminal *terminal);

// Too slow for animation.
bool terminal_is_slow(const struct terminal *terminal);
void terminal_ring(void);
