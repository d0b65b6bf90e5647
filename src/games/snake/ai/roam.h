// The autopilot where lanes do not help: among awkward walls, or with a body that a person has
// tangled. It keeps a tour (see tour.h), and leaves it for the apple only if it can make another,
// at once or further on (see survive.h).
#pragma once

#include "games/snake/ai/tour.h"

// It owns its tours.
struct roam {
    struct tour tour, trial;
    int fast_left; // the moves that it may still spend on closing gaps
};

void roam_init(struct roam *roam, const struct snake *snake);
void roam_free(struct roam *roam);

// The moves without an apple after which there is no more hope of one.
int roam_patience(const struct snake *snake);

// `hunger` is the number of moves since the last apple.
void roam_steer(struct roam *roam, struct scout *scout, const struct snake *snake, int64_t hunger,
                struct rng *rng, struct plan *plan);
