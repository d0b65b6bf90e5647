// Some options name tiles of the map: a table whose rows have an `x` and a `y` (a maze's monsters),
// and a list of `moves` such as h8 (gomoku's). The editor shows them, and keeps them in step.
#pragma once

#include "screens/editor/history.h"
#include "screens/editor/shapes.h"

struct placement {
    struct point at;
    const char *kind; // of a row, which is also the name of a mark; NULL for a move
    int number;       // of a move, from 1
};

// Not all of them need be on the map.
void placements_visit(const struct settings *settings, struct size size,
                      void (*visit)(void *context, struct placement placement), void *context);

// The changes below are part of the history's present step.

// Drops the rows on a tile that is being painted over, unless they are of the kind being painted.
// Returns whether any such is there.
bool placements_paint(struct history *history, struct point at, const char *kind);

// For a map that is about to be replaced. A row goes where its tile goes: it is flipped, copied or
// dropped with it. Moves are a sequence, so they are never copied, and end at the first that is cut
// off.
void placements_follow(struct history *history, const struct map *old, const struct map *fresh,
                       enum mirror mirror, const struct mark *marks);
