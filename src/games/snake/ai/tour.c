#include "games/snake/ai/tour.h"

static bool is_gap(const struct tour *tour, int cell) {
    return cell != NO_CELL && tour->next[cell] == NO_CELL;
}

// Two gaps beside a step are taken in:    a ► b    becomes    a   b
//                                         ·   ·               └───┘
static bool bulge(struct tour *tour, const struct scout *scout, int from, bool left_first) {
    const int to = tour->next[from];
    const enum direction along = snake_direction(scout->size, from, to);
    enum direction side = left_first ? direction_left(along) : direction_right(along);
    for (int tries = 0; tries < 2; tries++, side = direction_reverse(side)) {
        const int out = scout->neighbours[from][side];
        const int back = scout->neighbours[to][side];
        if (is_gap(tour, out) && is_gap(tour, back)) {
            tour->next[from] = out;
            tour->next[out] = back;
            tour->next[back] = to;
            tour->size += 2;
            return true;
        }
    }
    return false;
}

// A bend can go round the other side of its square, if that is a gap. Returns it, or NO_CELL.
static int other_side(const struct tour *tour, const struct scout *scout, int from) {
    const int bend = tour->next[from];
    const int to = tour->next[bend];
    const int other = scout->neighbours[from][snake_direction(scout->size, bend, to)];
    return is_gap(tour, other) &&
                   scout->neighbours[other][snake_direction(scout->size, from, bend)] == to
               ? other
               : NO_CELL;
}

static void flip(struct tour *tour, int from, int other) {
    const int bend = tour->next[from];
    tour->next[from] = other;
    tour->next[other] = tour->next[bend];
    tour->next[bend] = NO_CELL;
}

// Flipping eats an apple in a lone gap, and otherwise lets lone gaps wander until two of them meet.
static void flip_at_random(struct tour *tour, const struct scout *scout, int from,
                           struct rng *rng) {
    if (tour->next[from] == scout_tail(scout) || tour->next[from] == scout->apple)
        return;
    const int other = other_side(tour, scout, from);
    const bool last_room = scout->solid_tail && tour->size == scout_length(scout) + 1;
    if (other != NO_CELL && (other == scout->apple ? !last_room : rng_percent(rng, 50)))
        flip(tour, from, other);
}

void tour_improve(struct tour *tour, const struct scout *scout, struct rng *rng) {
    const bool left_first = rng_percent(rng, 50);
    for (int pass = 0; pass < 2; pass++)
        for (int cell = scout_head(scout); cell != scout_tail(scout); cell = tour->next[cell]) {
            while (bulge(tour, scout, cell, left_first))
                continue;
            flip_at_random(tour, scout, cell, rng);
        }
}

bool tour_close(struct tour *tour, struct scout *scout, struct rng *rng) {
    tour->size = 0;
    if (!scout_find(scout, scout_tail(scout), SCOUT_SHORTEST, scout_any_direction(rng)))
        return false;
    for (size_t cell = 0; cell < grid_area(scout->size); cell++)
        tour->next[cell] = NO_CELL;
    for (int index = scout->tail; index < scout->head; index++)
        tour->next[scout->line[index]] = scout->line[index + 1];
    for (int step = 0, cell = scout_head(scout); step < scout->path_length; step++)
        cell = tour->next[cell] = scout->path[step];
    tour->size = scout_length(scout) + scout->path_length - 1;
    tour_improve(tour, scout, rng);
    return true;
}

int tour_step(struct tour *tour, struct scout *scout, struct rng *rng) {
    enum { TIGHT = 16 }; // free cells on the loop
    const int head = scout_head(scout);
    if (tour->size - scout_length(scout) <= TIGHT)
        tour_improve(tour, scout, rng);

    // With the head right behind the tail, the only bend to flip is the one that the tail is
    // leaving.
    if (tour->size == scout_length(scout)) {
        const int other = other_side(tour, scout, head);
        if (other != NO_CELL && other != scout->apple && rng_percent(rng, 50))
            flip(tour, head, other);
    }
    scout_move(scout, tour->next[head]);
    return tour->next[head];
}
