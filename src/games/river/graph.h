// The state graph, generated from the rules: positions joined by safe crossings. A crossing can
// always be rowed back, so one breadth-first search from each end tells all that there is to know.
#pragma once

#include <stdint.h>

#include "games/river/puzzle.h"

enum {
    GRAPH_NODE_COUNT = 2 * (RIVER_MOST_OF_A_KIND + 1) * (RIVER_MOST_OF_A_KIND + 1),
    GRAPH_UNREACHED = -1,
};

// Positions are numbered by graph_node.
struct graph {
    int16_t from_start[GRAPH_NODE_COUNT], to_goal[GRAPH_NODE_COUNT]; // in crossings
    int par;           // the fewest crossings, or GRAPH_UNREACHED
    int64_t solutions; // how many are that short
};

void graph_build(struct graph *graph, const struct puzzle *puzzle);

int graph_node(struct ferry ferry);
struct ferry graph_ferry(int node);

// The edges at a position: its loads that harm nobody. A finished puzzle has none.
struct loads graph_edges(const struct puzzle *puzzle, struct ferry ferry);

bool graph_is_on_shortest_route(const struct graph *graph, int node);

// Marks the positions from which the only way on is to turn back, at once or further along.
void graph_find_dead_ends(const struct graph *graph, const struct puzzle *puzzle,
                          bool dead_ends[GRAPH_NODE_COUNT]);
