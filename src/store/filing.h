// Puts a game away once it is over or given up: its replay is written, its score entered, its save
// removed and old replays pruned. That waits for the disk and for other copies of the program, so
// a filing owns all that it needs and can run on another thread.
#pragma once

#include "store/record_file.h"
#include "store/save.h"

struct filing {
    struct save *save;
    struct record record;
    struct record_label label;
    int stars;
    bool counts;  // it has a score worth keeping
    bool private; // replays are public, so a game that a guest gave up has none

    // What came of it.
    int rank;     // in its table, from 1; or 0
    char *notice; // for the player, about a failure or a damaged score file; or NULL
};

// Takes over the save. `chosen_name` is the setting `player_name`, or NULL.
struct filing filing_prepare(const struct session *session, struct save *save,
                             const char *chosen_name);

// The save stays if anything could not be stored, so that continuing it tries again.
void filing_run(struct filing *filing);

void filing_free(struct filing *filing);
