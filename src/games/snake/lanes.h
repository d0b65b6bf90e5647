// Lane geometry: a one-way system in which a circuit of the whole floor is easy to find.
//
// The floor is covered with small rings, mostly of 2x2 cells. Where two rings run side by side
// there is a junction, whose two cells either both go on round or both cross over:
//
//     ┌─► a   d ─►┐          ┌─► a ► d ─►┐
//     │   ▼   ▲   │          │           │
//     └◄─ b   c ◄─┘          └◄─ b ◄ c ◄─┘
//         round                  across
//
// Crossing joins two rings into one, so crossing at the junctions of any spanning tree of the rings
// makes one circuit. The snake starts on such a circuit, so records depend on what is built here.
#pragma once

#include "games/snake/rules.h"

enum way {
    WAY_ROUND,
    WAY_ACROSS,
    WAY_COUNT,
    WAY_OPEN = WAY_COUNT, // not yet chosen
};

// It owns its arrays.
struct lanes {
    struct size size;

    // By way and cell, where a move leads to and comes from; NO_CELL where there is none.
    int *exits[WAY_COUNT], *entries[WAY_COUNT];

    // No circuit covers an odd floor. It leaves out one `spare` cell, which has the same two
    // neighbours as its `twin` on the circuit and can stand in for it. Otherwise both are NO_CELL.
    int spare, twin;
};

// False, with nothing to free, if no way was found to cover this floor.
bool lanes_build(struct lanes *lanes, const struct path_grid *grid);
void lanes_free(struct lanes *lanes);

// Turns every lane round.
void lanes_reverse(struct lanes *lanes);

// Returns a new array of the next cell from each, on a circuit that takes the ways given by cell
// in `chosen`, which may be NULL. Those ways must leave a circuit possible.
int *lanes_circuit(const struct lanes *lanes, const enum way *chosen);

// The cell that a cell of the board counts as.
static inline int lanes_cell(const struct lanes *lanes, int cell) {
    return cell == lanes->spare ? lanes->twin : cell;
}

// The other cell of a junction.
static inline int lanes_partner(const struct lanes *lanes, int cell) {
    return lanes->entries[WAY_ROUND][lanes->exits[WAY_ACROSS][cell]];
}
