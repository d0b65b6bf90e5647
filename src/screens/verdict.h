// Finds the move that lost a game for two, from an AI's opinions of its positions. They are taken
// from the last to the first, so that each is corrected by what is known to have followed.
#pragma once

#include "engine/plan.h"
#include "engine/standing.h"

struct verdict {
    const struct actions *moves; // borrowed
    struct plan *plans;          // for the position before each move, and an empty one for the end
    size_t unseen;               // the positions before this one have no plan yet
    int loser;                   // 0 for the side that moved first, 1 for the other, or -1

    bool found;
    size_t losing_move; // counted from 0
};

struct verdict verdict_begin(const struct actions *moves, struct standing ending);
void verdict_free(struct verdict *verdict);

// Takes over the plan for position `unseen - 1`.
void verdict_add(struct verdict *verdict, struct plan *plan);

// How good a position that has been seen is for the side that moved first.
int verdict_lead(const struct verdict *verdict, size_t position);
