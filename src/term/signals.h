// Turns signals into something that poll can wait for, and mends the terminal after a crash.
#pragma once

#include <stdbool.h>

// Before curses starts, or it would install handlers of its own.
void signals_install(void);

// What a crash writes to the terminal, after putting back the modes found by signals_install.
void signals_set_rescue(const char *bytes);

// Readable while there is something for signals_next.
int signals_descriptor(void);

// The next signal that arrived, or 0. SIGIO only ends the wait.
int signals_next(void);

// Only makes the descriptor readable. Any thread may call it.
void signals_rouse(void);

// Does what the signal would have done without us: ends or stops the program.
void signals_obey(int number);

// The same, once main has tidied up and returned.
void signals_obey_at_exit(int number);
