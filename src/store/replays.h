// The folder of finished games, and records from or for other programs.
#pragma once

#include "store/files.h"
#include "store/record_file.h"
#include "store/scores.h"

enum { REPLAYS_KEPT = 200 }; // besides those behind a high score

// Newest first.
struct file_list replays_list(void);

// Of a replay that a score names, as a new string.
char *replays_path(const char *name);

// Removes the oldest. Files that the program did not name, or cannot read, are left alone.
void replays_prune(const struct scores *scores);

// Any record: ours, SGF or Piskvork's. The caller owns the session, which is at its end, and the
// rules of its score table.
struct session *replays_open(const char *path, char **rules, struct fault *fault);

bool replays_can_export(const struct record *record);

// As SGF.
bool replays_export(const struct record *record, const char *path, struct fault *fault);
