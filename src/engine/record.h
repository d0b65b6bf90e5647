// Everything needed to play a game again. Saves, replays and undo all come from it, and none of
// them calls an AI or a generator, so improving either cannot break a stored game.
#pragma once

#include "engine/actions.h"
#include "engine/level.h"

struct record {
    struct level level; // with whatever was generated written into it
    uint64_t seed;
    struct actions actions;
    bool assisted; // by the AI, a hint or undo
};

void record_free(struct record *record);
