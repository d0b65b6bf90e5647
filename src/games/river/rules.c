#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "games/river/river.h"

enum {
    LOAD_BASE = RIVER_MOST_SEATS + 1, // an action is two digits: priests, then devils
    WATCHING_PACE_MS = 1900,
};

action_id river_action(struct party load) {
    return (action_id)(load.priests * LOAD_BASE + load.devils);
}

struct party river_load(action_id action) {
    return (struct party){action / LOAD_BASE, action % LOAD_BASE};
}

enum outcome river_outcome(const struct river *river) {
    if (river->graph.par == GRAPH_UNREACHED)
        return OUTCOME_UNSOLVABLE;
    if (river->peril != PERIL_NONE)
        return OUTCOME_LOST;
    return ferry_is_done(river->ferry) ? OUTCOME_WON : OUTCOME_PLAYING;
}

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    (void)rng, (void)problem;
    struct river *river = memory_zeroed(1, sizeof *river);
    river->level = level;
    river->puzzle = (struct puzzle){
        .everyone = {level_number(level, RIVER_PRIESTS), level_number(level, RIVER_DEVILS)},
        .seats = level_number(level, RIVER_BOAT),
    };
    river->ferry = (struct ferry){river->puzzle.everyone, BANK_LEFT};
    graph_build(&river->graph, &river->puzzle);
    return river;
}

static bool starts_outnumbered(const struct puzzle *puzzle) {
    return puzzle->everyone.devils > puzzle->everyone.priests;
}

// Four seats are enough for any number of pairs, so this ends.
static int fewest_seats(struct puzzle puzzle) {
    struct graph graph;
    do {
        puzzle.seats++;
        graph_build(&graph, &puzzle);
    } while (graph.par == GRAPH_UNREACHED);
    return puzzle.seats;
}

// Points at the key to change, or failing that at one that was written.
static struct place place_of(const struct level *level, int culprit) {
    struct place place = level_value(level, culprit)->place;
    for (int option = RIVER_PRIESTS; option <= RIVER_BOAT && place.line == 0; option++)
        place = level_value(level, option)->place;
    return place;
}

static bool inspect(const void *state, struct problem *problem) {
    const struct river *river = state;
    const struct puzzle *puzzle = &river->puzzle;
    if (river->graph.par != GRAPH_UNREACHED)
        return true;
    if (starts_outnumbered(puzzle))
        return problem_at(problem, place_of(river->level, RIVER_DEVILS),
                          "the puzzle is unsolvable: the devils outnumber the priests from the "
                          "start; devils may be at most %d",
                          puzzle->everyone.priests);
    return problem_at(problem, place_of(river->level, RIVER_BOAT),
                      "the puzzle is unsolvable: %s cannot cross in a boat for %d; boat must be at "
                      "least %d",
                      party_in_words(puzzle->everyone).text, puzzle->seats, fewest_seats(*puzzle));
}

static bool update(void *state, action_id action, struct rng *rng) {
    (void)rng;
    struct river *river = state;
    const struct party load = river_load(action);
    if (river_outcome(river) != OUTCOME_PLAYING ||
        !puzzle_can_carry(&river->puzzle, river->ferry, load))
        return false;
    river->ferry = ferry_cross(river->ferry, load);
    river->peril = puzzle_peril(&river->puzzle, river->ferry, load);
    river->last_load = load;
    river->crossings++;
    return true;
}

// A slip costs a round trip. Two stars forgive one, or one in every eight crossings of par.
static int count_stars(const struct river *river) {
    const int slips = (river->crossings - river->graph.par) / 2;
    if (slips == 0)
        return STAR_LIMIT;
    return slips <= max_int(1, river->graph.par / 8) ? 2 : 1;
}

static const char *why_unsolvable(const struct puzzle *puzzle) {
    if (starts_outnumbered(puzzle))
        return "This puzzle is impossible: the devils outnumber the priests from the start.";
    if (puzzle->seats == 1)
        return "This puzzle is impossible: with one seat, whoever rows over has to row back.";
    return "This puzzle is impossible: no order of crossings is safe. It needs a larger boat.";
}

static struct standing standing(const void *state) {
    static const char *const perils[] = {
        [PERIL_BOAT] = "The devils outnumbered the priests in the boat.",
        [PERIL_LEFT_BANK] = "The devils outnumbered the priests on the left bank.",
        [PERIL_RIGHT_BANK] = "The devils outnumbered the priests on the right bank.",
    };
    const struct river *river = state;
    struct standing standing = {.outcome = river_outcome(river),
                                .reason = perils[river->peril],
                                .score = river->crossings,
                                .move_ms = WATCHING_PACE_MS};
    if (standing.outcome == OUTCOME_UNSOLVABLE)
        standing.reason = why_unsolvable(&river->puzzle);
    if (standing.outcome == OUTCOME_WON) {
        standing.stars = count_stars(river);
        standing.reason = standing.stars == STAR_LIMIT
                              ? "Everyone is across, in the fewest crossings possible."
                              : "Everyone is across, but there is a shorter way.";
    }
    return standing;
}

static void *copy(const void *state) {
    return memory_copy(state, 1, sizeof(struct river));
}

// The empty boat is never legal, but every action needs a name.
static struct word spell(action_id action) {
    const struct party load = river_load(action);
    struct word word = {0};
    if (party_size(load) == 0)
        return (struct word){"0"};
    memset(word.text, 'P', (size_t)load.priests);
    memset(word.text + load.priests, 'D', (size_t)load.devils);
    return word;
}

const struct rules river_rules = {
    .init = init,
    .inspect = inspect,
    .update = update,
    .standing = standing,
    .copy = copy,
    .destroy = free,
    .spell = spell,
    .action_count = LOAD_BASE * LOAD_BASE,
};
