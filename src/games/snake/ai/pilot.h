// The autopilot on a floor that has lanes. Once it has control of the snake it cannot lose: every
// plan ends with no knot or with an escape (see safety.h).
#pragma once

#include "games/snake/ai/search.h"
#include "games/snake/ai/terrain.h"

// It owns everything, and points into itself.
struct pilot {
    struct budget budget;
    struct roads roads;
    struct costs costs;
    struct terrain terrain;
    struct search search;

    int knot;             // the real snake's latest
    struct escape escape; // from that knot, while it lasts
    int failures;         // searches for this apple that found nothing
    int *circuit;         // the one being followed, or NULL
};

// Returns NULL if the floor has no lanes. They run the way that the head is going, unless
// `contrary`.
struct pilot *pilot_new(const struct snake *snake, const struct budget *budget, bool contrary);
void pilot_free(struct pilot *pilot);

// Looks at a snake that it has not been steering. Returns the moves until the body has left behind
// all that does not keep to these lanes, or -1 if it cannot use them.
int pilot_inspect(struct pilot *pilot, const struct snake *snake);

// Follows pilot_inspect. If it can take control, it makes a first plan and returns true.
bool pilot_take_over(struct pilot *pilot, const struct snake *snake, struct plan *plan);

// The next plan, once it has control.
void pilot_steer(struct pilot *pilot, const struct snake *snake, struct plan *plan);
