// Notices that a file has been saved, in place or by renaming another over it.
#pragma once

#include "store/files.h"

struct watch {
    char *path; // NULL if nothing is watched
    struct file_stamp stamp;
    int alarm; // a descriptor that raises SIGIO when the file's folder changes, or -1
};

// `path` may be NULL.
struct watch watch_begin(const char *path);
void watch_end(struct watch *watch);

// Since it was last asked.
bool watch_changed(struct watch *watch);

// How soon to ask again; 0 where a signal will wake the program, so that a still game sleeps.
int watch_interval_ms(const struct watch *watch);
