// The folder of finished games.
#pragma once

#include "store/files.h"
#include "store/scores.h"

enum { REPLAYS_KEPT = 200 }; // besides those behind a high score

// Newest first.
struct file_list replays_list(void);

// Of a replay that a score names, as a new string.
char *replays_path(const char *name);

// Removes the oldest. Files that the program did not name, or cannot read, are left alone.
void replays_prune(const struct scores *scores);
