// The state graph as a picture. Each column holds the positions that are one crossing further from
// the start, so every edge joins neighbouring columns and the shortest routes run left to right.
#pragma once

#include "games/river/river.h"

struct chart {
    struct size size;
    struct point places[GRAPH_NODE_COUNT]; // of the nodes that can be reached; some may not show
    bool labelled;                         // there is room for every node's numbers
    bool sparse;                           // and for every edge
    bool goes_on;                          // beyond the right side
};

// Scrolled, where it must be, to show the present position.
void chart_plan(struct chart *chart, const struct river *river, struct size room);

// `load` is what waits in the boat: where it would lead is marked.
void chart_draw(const struct chart *chart, const struct river *river, struct party load,
                struct canvas *canvas);

// The load that leads to the node at this cell. Empty unless that node is one crossing away.
struct party chart_load_at(const struct chart *chart, const struct river *river, struct point cell);
