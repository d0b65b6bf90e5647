// Why the autopilot cannot lose.
//
// A body that keeps to the lanes is part of a circuit of the whole floor exactly when it makes no
// loop among the posts. It makes one by coming to a post that it has passed before, other than back
// along the opposite lane. That is a `knot`, and so is a move the wrong way. A knot is named by a
// time, and is gone once the tail is past that time. A snake with no knot can always fill the
// board, by following its circuit.
//
// The snake may also eat while it has a knot, if it has an `escape`: two separate paths, each long
// enough for the tail to undo the knot. The next apple can lie on only one of them.
#pragma once

#include "games/snake/ai/ghost.h"

// The knot that a move would tie, or NEVER.
static inline int safety_knot(const int *passed, const struct road *road) {
    const int last = passed[road->post];
    return last == passed[road->flanks[0]] ? NEVER : last;
}

// The moves that must pass, with nothing eaten, until a knot is gone. There are none if it is <= 0.
static inline int safety_debt(int knot, int tail) {
    return knot - tail + 1;
}

// Lays a ghost along the snake, with its tail at time zero. Returns the snake's latest knot.
int safety_trace(struct ghost *ghost, const struct snake *snake);

// For a snake with no knot: a new array of the next cell from each, on a circuit through its body.
int *safety_circuit(const struct lanes *lanes, const struct snake *snake);

// Walks on, tying no knot and with the tail standing still, until `target` or `limit` more steps.
// From a position with no knot, this reaches every free cell.
void safety_walk(struct ghost *ghost, int tail, int target, int limit);

// The two paths may share their first steps, which do not count towards the debt: apples there
// would have to be eaten. It owns its arrays.
struct escape {
    int *paths[2];
    int length;
    bool *barred; // by cell, all false between calls
};

void escape_init(struct escape *escape, const struct roads *roads);
void escape_free(struct escape *escape);

// Looks for an escape from where the ghost stands, and leaves the ghost there.
bool escape_find(struct escape *escape, struct ghost *ghost, int tail, int knot);

// When the apple is already known, one path that avoids it is enough. Moves the ghost along it.
bool escape_dodge(struct escape *escape, struct ghost *ghost, int tail, int knot, int apple);

// Moves the ghost to the end of a path with no apple on it, or else to the apple on the shared
// steps, keeping the rest of the escape.
void escape_take(struct escape *escape, struct ghost *ghost, int apple);
