// Works out on another thread whether a level is valid and can be won, so that no key waits.
#pragma once

#include "engine/level.h"

enum finding {
    FINDING_PENDING,
    FINDING_INVALID,    // it cannot be started
    FINDING_UNWINNABLE, // by the rules' own test, or the AI's proof
    FINDING_VALID,      // and the AI is still trying it
    FINDING_UNDECIDED,  // the AI tried, and did not win or did not finish
    FINDING_WINNABLE,
};

struct level_status {
    enum finding finding;
    char text[400];
    bool has_tile;
    struct point tile; // that the problem is at
};

// All zeros is an idle check. Only `status` is for others to read.
struct live_check {
    struct level_status status;
    uint64_t revision; // of the level that it is about
    bool due;          // that revision has not been handed to a thread yet
    int64_t start_ms, deadline_ms;
    struct attempt *attempt; // what a thread is working on, or NULL
};

// Call on every wake, with a number that changes whenever the level does and is never 0. The loop
// is roused when there is news. Returns when to call again, in ms, or 0.
int live_check_update(struct live_check *check, const struct level *level, uint64_t revision,
                      int64_t now_ms);

// Stops any work, without waiting. What was left undecided is taken up at the next update.
void live_check_rest(struct live_check *check);

// Nor does this wait.
void live_check_free(struct live_check *check);
