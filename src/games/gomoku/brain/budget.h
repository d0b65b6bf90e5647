// Counts a search's nodes, one for each stone that it places, and says when it must stop.
#pragma once

#include "games/gomoku/brain/brain.h"

enum {
    BUDGET_POLL_NODES = 256,
};

struct budget {
    struct brain_limits limits;
    uint64_t nodes;
    bool spent;
};

static inline void budget_count_node(struct budget *budget) {
    const struct brain_limits *limits = &budget->limits;
    budget->nodes++;
    if (budget->nodes == limits->nodes ||
        (budget->nodes % BUDGET_POLL_NODES == 0 && limits->should_stop &&
         limits->should_stop(limits->context)))
        budget->spent = true;
}
