// The file of one game that is being played. It is locked while it is open, and no two games have
// the same one, so no game can overwrite another's save.
#pragma once

#include "engine/session.h"
#include "store/fault.h"

struct save;

// Locks the file, plays it to its end, and writes it afresh so that it can grow. The caller owns
// both results. A damaged file is set aside, and the fault says so.
bool save_open(const char *path, struct session **session, struct save **save, struct fault *fault);

// For a new game, to be scored under these rules (see scores_rules). Nothing is written yet.
struct save *save_create(const struct game *game, const char *rules);

// Brings the file up to date. After the first time, only what is new is written.
bool save_write(struct save *save, const struct session *session, struct fault *fault);

// Waits until what was written is on the disk.
bool save_settle(struct save *save, struct fault *fault);

const char *save_path(const struct save *save);
const char *save_rules(const struct save *save);
bool save_is_on_disk(const struct save *save);

// Whether a running copy of the program is playing it.
bool save_is_held(const char *path);

// Both free the save, and take NULL. The first leaves its file, unlocked.
void save_close(struct save *save);
void save_remove(struct save *save);
