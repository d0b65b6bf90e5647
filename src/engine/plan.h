// What an AI answers. The demo, hints, the autopilot, a computer opponent and `solve` all use it.
#pragma once

#include <stdatomic.h>

#include "base/rng.h"
#include "engine/actions.h"
#include "engine/level.h"

enum purpose {
    PURPOSE_PLAY,    // as the level's `ai` or `strength` would
    PURPOSE_HINT,    // the best advice, whatever AI is chosen; the first action is the hint
    PURPOSE_ANALYSE, // a quick, honest evaluation, for a review
};

struct request {
    enum purpose purpose;
    const struct level *level;
    struct rng *rng;           // the AI's own stream
    const atomic_bool *cancel; // poll it in long searches; a cancelled plan is thrown away
};

enum { PLAN_CERTAIN = 1000 };

// `think` is handed an empty plan. It owns its lists and notes.
struct plan {
    // To be played in order. Plan as far as is certain: the state is copied for each request.
    // With none, the game ends as stalled, or as unsolvable if that is set.
    struct actions actions;
    bool unsolvable;

    struct actions outlook; // what is expected after those: shown, never played
    int evaluation;         // for whoever is to move, from -PLAN_CERTAIN to PLAN_CERTAIN
    const char *method;     // the algorithm at work: "Breadth-first search"
    char reason[120];       // what it is doing: "to the apple"
    void *notes;            // one malloc block that only the game's own view understands
};

// Empties it but keeps the lists' memory.
void plan_clear(struct plan *plan);
void plan_free(struct plan *plan);

static inline bool request_cancelled(const struct request *request) {
    return request->cancel && atomic_load_explicit(request->cancel, memory_order_relaxed);
}
