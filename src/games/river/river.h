// Priests and Devils. An action is one whole crossing, named by its load; boarding is left to the
// view, so undo and the AI work a crossing at a time.
#pragma once

#include "engine/game.h"
#include "games/river/graph.h"

enum river_option {
    RIVER_PRIESTS,
    RIVER_DEVILS,
    RIVER_BOAT,
};

struct river {
    const struct level *level;
    struct puzzle puzzle;
    struct graph graph;
    struct ferry ferry;
    struct party last_load;
    enum peril peril;
    int crossings;
};

extern const struct rules river_rules;
extern const struct ai river_ai;
extern const struct view river_view;

action_id river_action(struct party load);
struct party river_load(action_id action);

enum outcome river_outcome(const struct river *river);
