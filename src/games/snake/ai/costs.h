// What a move costs. The shortest way to this apple leaves the body in the way of the next ones, so
// moves are also priced by how tidy they are. This turns the weights into tables for the search.
#pragma once

#include "games/snake/ai/budget.h"
#include "games/snake/ai/ghost.h"

// It owns its tables.
struct costs {
    const struct roads *roads;
    const struct budget *budget;
    int side;       // of a square board of the same area
    int good_until; // the length of snake at which the tables are made afresh
    int now[WEIGHT_COUNT];

    int by_shape[ROAD_KIND_COUNT][FLANK_COUNT + 1]; // by kind of road and number of walls
    int *by_cell;                                   // filled in by terrain.h
    int *by_opposite, *by_beside;   // by how far from the tail a flank is; 0 if it is free
    int *by_vacancy, vacancy_limit; // by how long ago the tail left a cell

    int debt_limit;
    int *by_debt;   // up to that limit
    int *by_due;    // the same, where some of it may be waited out instead
    int road_count; // ROAD_COUNT while the snake is short enough to go the wrong way
};

void costs_init(struct costs *costs, const struct roads *roads, const struct budget *budget);
void costs_free(struct costs *costs);

// Call it for each apple.
void costs_update(struct costs *costs, const struct snake *snake);

// The cost of a move, where `tail` is the tail just before it.
static inline int costs_move(const struct costs *costs, const int *passed, const struct road *road,
                             int tail) {
    const int *beside = costs->by_beside;
    const int *opposite = road->kind == ROAD_JUNCTION ? costs->by_opposite : beside;
    const int gone = tail - 1;
    return costs->by_shape[road->kind][road->walls] + costs->by_cell[road->to] +
           opposite[max_int(passed[road->flanks[0]] - gone, 0)] +
           beside[max_int(passed[road->flanks[1]] - gone, 0)] +
           beside[max_int(passed[road->flanks[2]] - gone, 0)] +
           costs->by_vacancy[min_int(gone - passed[road->to], costs->vacancy_limit)];
}

// What it should cost to be at the apple on step `arrival`, when the way there is not free before
// step `ready`, and the knots are not gone before step `due`.
static inline int costs_delay(const struct costs *costs, int arrival, int ready, int due) {
    const int eaten = max_int(arrival, ready);
    const int debt = clamp_int(due - eaten, 0, costs->debt_limit);
    const int waited = max_int(eaten, due - debt) - arrival;
    return costs->now[WEIGHT_GUIDE_WAIT] * waited + costs->by_due[debt];
}
