#include "games/river/graph.h"

enum { SIDE = RIVER_MOST_OF_A_KIND + 1 };

int graph_node(struct ferry ferry) {
    return (ferry.left.priests * SIDE + ferry.left.devils) * 2 + (int)ferry.boat;
}

struct ferry graph_ferry(int node) {
    return (struct ferry){{node / 2 / SIDE, node / 2 % SIDE}, (enum bank)(node % 2)};
}

static struct loads safe_loads(const struct puzzle *puzzle, struct ferry ferry) {
    const struct loads all = puzzle_loads(puzzle, ferry);
    struct loads safe = {0};
    for (int i = 0; i < all.count; i++)
        if (puzzle_peril(puzzle, ferry_cross(ferry, all.items[i]), all.items[i]) == PERIL_NONE)
            safe.items[safe.count++] = all.items[i];
    return safe;
}

struct loads graph_edges(const struct puzzle *puzzle, struct ferry ferry) {
    return ferry_is_done(ferry) ? (struct loads){0} : safe_loads(puzzle, ferry);
}

// Fills in the distances from `source`, and returns the number of shortest ways to `target`.
static int64_t search(const struct puzzle *puzzle, struct ferry source, struct ferry target,
                      int16_t distances[GRAPH_NODE_COUNT]) {
    for (int node = 0; node < GRAPH_NODE_COUNT; node++)
        distances[node] = GRAPH_UNREACHED;
    if (puzzle_peril(puzzle, source, (struct party){0}) != PERIL_NONE)
        return 0;

    int64_t ways[GRAPH_NODE_COUNT] = {0};
    int queue[GRAPH_NODE_COUNT] = {graph_node(source)};
    distances[queue[0]] = 0;
    ways[queue[0]] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int node = queue[head];
        const struct ferry ferry = graph_ferry(node);
        const struct loads edges = head ? graph_edges(puzzle, ferry) : safe_loads(puzzle, ferry);
        for (int i = 0; i < edges.count; i++) {
            const int next = graph_node(ferry_cross(ferry, edges.items[i]));
            if (distances[next] == GRAPH_UNREACHED) {
                distances[next] = (int16_t)(distances[node] + 1);
                queue[tail++] = next;
            }
            if (distances[next] == distances[node] + 1)
                ways[next] += ways[node];
        }
    }
    return ways[graph_node(target)];
}

void graph_build(struct graph *graph, const struct puzzle *puzzle) {
    const struct ferry start = {puzzle->everyone, BANK_LEFT};
    const struct ferry goal = {{0, 0}, BANK_RIGHT};
    graph->solutions = search(puzzle, start, goal, graph->from_start);
    search(puzzle, goal, start, graph->to_goal);
    graph->par = graph->from_start[graph_node(goal)];
}

bool graph_is_on_shortest_route(const struct graph *graph, int node) {
    return graph->par != GRAPH_UNREACHED && graph->from_start[node] != GRAPH_UNREACHED &&
           graph->from_start[node] + graph->to_goal[node] == graph->par;
}

static int count_ways_out(const struct puzzle *puzzle, int node, const bool *dead_ends) {
    const struct ferry ferry = graph_ferry(node);
    const struct loads edges = graph_edges(puzzle, ferry);
    int count = 0;
    for (int i = 0; i < edges.count; i++)
        count += !dead_ends[graph_node(ferry_cross(ferry, edges.items[i]))];
    return count;
}

void graph_find_dead_ends(const struct graph *graph, const struct puzzle *puzzle,
                          bool dead_ends[GRAPH_NODE_COUNT]) {
    for (int node = 0; node < GRAPH_NODE_COUNT; node++)
        dead_ends[node] = false;
    for (bool found = true; found;) {
        found = false;
        for (int node = 0; node < GRAPH_NODE_COUNT; node++) {
            const bool is_between = graph->from_start[node] > 0 && graph->to_goal[node] != 0;
            if (is_between && !dead_ends[node] && count_ways_out(puzzle, node, dead_ends) <= 1)
                found = dead_ends[node] = true;
        }
    }
}
