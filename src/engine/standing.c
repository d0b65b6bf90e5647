#include "engine/standing.h"

const char *outcome_name(enum outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {"playing", "won",        "lost",
                                                     "drawn",   "unsolvable", "stalled"};
    return names[outcome];
}
