#include "games/river/river.h"

static const struct option options[] = {
    [RIVER_PRIESTS] = {"priests", OPTION_INTEGER, "How many priests are to cross.", .fallback = 3,
                       .min = 1, .max = RIVER_MOST_OF_A_KIND},
    [RIVER_DEVILS] = {"devils", OPTION_INTEGER, "How many devils are to cross.", .fallback = 3,
                      .min = 0, .max = RIVER_MOST_OF_A_KIND},
    [RIVER_BOAT] = {"boat", OPTION_INTEGER, "Seats in the boat.", .fallback = 2, .min = 1,
                    .max = RIVER_MOST_SEATS},
    {NULL},
};

// As many devils as priests, or nearly, in a boat that is only just enough.
static void vary(struct level *level, struct rng *rng) {
    const int priests = 4 + rng_below(rng, 6);
    const int devils = priests - rng_below(rng, 2);
    const int seats = devils == priests && priests > 5 ? 4 + rng_below(rng, 2) : 3;
    settings_put(&level->settings, RIVER_PRIESTS, (struct value){.number = priests});
    settings_put(&level->settings, RIVER_DEVILS, (struct value){.number = devils});
    settings_put(&level->settings, RIVER_BOAT, (struct value){.number = seats});
}

static void report_river(struct report *report, const void *state, const struct record *trace) {
    const struct river *river = state;
    report_number(report, "solutions", river->graph.solutions);
    if (trace)
        report_moves_listed(report, trace);
}

const struct game river_game = {
    .id = "river",
    .title = "Priests and Devils",
    .summary = "Row everyone across, and keep the priests safe",
    .help = "Row everyone to the right bank. The boat needs a rower, and devils must never "
            "outnumber priests, on a bank or in the boat. Pick a kind with up and down, move one "
            "in or out of the boat with left and right, and row with Enter. Or click the figures, "
            "then the water.",
    .score_unit = "crossings",
    .fewer_is_better = true,
    .options = options,
    .rules = &river_rules,
    .ai = &river_ai,
    .view = &river_view,
    .vary = vary,
    .report = report_river,
};
