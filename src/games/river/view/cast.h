// The rules count people, but the eye follows individuals: the one that is clicked must be the one
// that boards. The cast gives each figure an identity, and is kept in step with the state.
#pragma once

#include "games/river/river.h"

enum kind {
    KIND_PRIEST,
    KIND_DEVIL,
};
enum { KIND_COUNT = 2 };

struct actor {
    enum kind kind;
    int number; // within its kind; it has that place on either bank
    enum bank bank;
    bool aboard;         // waiting in the boat for the next crossing
    bool crossed;        // in the last one
    int seat;            // its latest
    int64_t hop_ends_ms; // when its step in or out of the boat is over
};

// All zeros is a cast that has yet to follow anything.
struct cast {
    struct actor actors[KIND_COUNT * RIVER_MOST_OF_A_KIND];
    int count;
    int crossings;    // of the state that it shows
    bool was_boarded; // the last crossing set out with its load already aboard
};

enum { CAST_HOP_MS = 200 };

static inline int party_count(struct party party, enum kind kind) {
    return kind == KIND_PRIEST ? party.priests : party.devils;
}

// Catches up with a crossing, an undo or any other change of position.
void cast_follow(struct cast *cast, const struct river *river);

struct party cast_aboard(const struct cast *cast);

// Who is next to board from that bank, or to step out, or NULL.
struct actor *cast_next(struct cast *cast, enum kind kind, enum bank bank, bool aboard);

// There must be a free seat.
void cast_board(struct cast *cast, struct actor *actor, int64_t now_ms);
void cast_step_out(struct actor *actor, int64_t now_ms);
void cast_empty_boat(struct cast *cast, int64_t now_ms);
