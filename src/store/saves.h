// Unfinished games. Each has a file of its own, which is locked while a copy of the program plays
// it, so no game can overwrite another's save.
#pragma once

#include <time.h>

#include "engine/session.h"
#include "store/fault.h"

struct saves_entry {
    char *path;
    const struct game *game;
    char *title; // of its level
    int score;
    time_t played; // when it was last saved
};

struct saves {
    struct saves_entry *entries;
    int count;
    char *notice; // for the player, about a damaged or newer file that was passed over; or NULL
};

// The newest `most` saves that nobody is playing, of one game or (NULL) of all. It reads only the
// first lines of those files.
struct saves saves_list(const struct game *game, int most);
void saves_free(struct saves *saves);

// Moves it among the replays, from where it can still be taken over.
bool saves_dismiss(const char *path, struct fault *fault);

// The file of one game that is being played.
struct save;

// Locks the file and plays it to its end. The caller owns both results. A damaged file is set
// aside, and the fault says so.
bool save_open(const char *path, struct session **session, struct save **save, struct fault *fault);

// For a new game, to be scored under these rules (see scores_rules). Nothing is written yet.
struct save *save_create(const struct game *game, const char *rules);

// Brings the file up to date. After the first time, only what is new is written.
bool save_write(struct save *save, const struct session *session, struct fault *fault);

// Waits until what was written is on the disk.
bool save_settle(struct save *save, struct fault *fault);

const char *save_path(const struct save *save);
const char *save_rules(const struct save *save);

// Unlocks the file and leaves it there. Takes NULL.
void save_close(struct save *save);
