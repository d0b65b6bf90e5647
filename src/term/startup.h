// Starts curses on whatever terminal and locale the player came with.
#pragma once

#include <stdbool.h>

// What was found.
struct abilities {
    bool unicode, mouse;
    bool ansi;        // it may be sent a status request
    bool distant;     // over SSH or a slow serial line
    int baud;         // of a slow serial line, or 0
    int colour_count; // 0 under NO_COLOR
};

// Returns NULL, or why it could not.
const char *startup_begin(struct abilities *abilities);
void startup_end(void);

// Turns the reporting of clicks and drags on or off.
void startup_set_mouse(bool wanted);

// Sends bytes past curses.
void startup_send(const char *bytes);
