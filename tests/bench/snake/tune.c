// Fits the planner's weights by playing: tune small|large|quick CPU_SECONDS [SEED]
//
// It starts from the weights that it was built with and prints the new table. Each round nudges
// every weight up or down at random, plays a game with the nudges and one with their opposites, and
// moves towards the better (simultaneous perturbation). Each stage of the game is judged by its own
// moves, so one pair of games tunes all the stages at once.
#include <math.h>
#include <string.h>
#include <time.h>

#include "games/snake/ai/pilot.h"
#include "support/snake_lab.h"

#define SPREAD(name, size) [WEIGHT_##name] = {#name, size}

// About the change in each weight that makes a noticeable difference.
static const struct {
    const char *name;
    double size;
} spreads[WEIGHT_COUNT] = {
    SPREAD(STEP, 30),           SPREAD(ONLY, 35),          SPREAD(AGAINST, 40),
    SPREAD(WALL, 30),           SPREAD(TURN, 15),          SPREAD(OPPOSITE, 25),
    SPREAD(OPPOSITE_YOUTH, 45), SPREAD(BESIDE_YOUTH, 45),  SPREAD(MIDDLE_AGE, 25),
    SPREAD(STALE, 30),          SPREAD(EDGE, 30),          SPREAD(NOOK, 110),
    SPREAD(BAY, 110),           SPREAD(DEBT, 10),          SPREAD(DEBT_SQUARE, 12),
    SPREAD(FORECAST, 45),       SPREAD(FORECAST_DEBT, 20), SPREAD(GUIDE_LEAST, 20),
    SPREAD(GUIDE_EXTRA, 25),    SPREAD(GUIDE_WAIT, 25),    SPREAD(GUIDE_HASTE, 25),
    SPREAD(GUIDE_SLACK, 40),
};

static const double NUDGE = 0.7;  // of a spread
static const double RATE = 0.045; // of a nudge, for a difference of one standard deviation

// Far above the seeds that anyone would compare on.
static const uint64_t FIRST_SEED = UINT64_C(1) << 40;

struct tuning {
    struct level level;
    struct budget budget;
    double weights[WEIGHT_COUNT][STAGE_COUNT];
    double variances[STAGE_COUNT];
    double work_price; // in moves
    struct rng rng;
};

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

// How much farther this apple is than an average one. It is zero in the long run, so taking it off
// the moves removes much of the noise and adds no bias.
static double bad_luck(struct pilot *pilot, const struct snake *snake) {
    struct search *search = &pilot->search;
    const int tail = search->ghosts->start - snake->length + 1;
    if (snake->free_count == 1)
        return 0;
    forecast_cost(&search->forecast, &pilot->costs, search->ghosts, search->walker, tail);
    ghost_rewind(search->walker, 0);
    return search->forecast.moves[snake->apple] -
           (double)search->forecast.total / snake->free_count;
}

// A mess is paid for a few apples after it is made, so moves count for a slightly earlier stage.
static void add_to_stages(double *stages, const struct snake *snake, double moves) {
    const double length = snake->length - fmin(snake->length, snake->floor_count / 3.0) / 40;
    const double progress = (STAGE_COUNT - 1) * length / snake->floor_count;
    const int stage = (int)progress;
    stages[stage] += moves * (stage + 1 - progress);
    stages[stage + 1] += moves * (progress - stage);
}

// The planner's work so far, in steps of the guide. A round of a narrow beam takes about four.
static double work_done(const struct pilot *pilot) {
    return (double)pilot->search.guide.work + 4.0 * pilot->search.round;
}

// Adds to each stage a game's moves, less its luck, plus the price of its work. Returns the moves.
static double play(const struct tuning *tuning, uint64_t seed, double *stages) {
    struct rng rng = rng_seeded(seed, RNG_RULES);
    struct snake *snake = snake_rules.init(&tuning->level, &rng, &(struct problem){0});
    struct pilot *pilot = snake_lab_pilot(snake, &tuning->budget);
    struct plan plan = {0};
    double total = 0;
    for (int length = 0; snake->outcome == OUTCOME_PLAYING;) {
        const double luck = snake->length > length ? bad_luck(pilot, snake) : 0;
        length = snake->length;
        const double work = work_done(pilot);
        plan_clear(&plan);
        pilot_steer(pilot, snake, &plan);
        add_to_stages(stages, snake,
                      (double)plan.actions.count - luck +
                          tuning->work_price * (work_done(pilot) - work));
        total += (double)plan.actions.count - luck;
        for (size_t i = 0; i < plan.actions.count; i++)
            snake_rules.update(snake, plan.actions.items[i], &rng);
    }
    plan_free(&plan);
    pilot_free(pilot);
    snake_rules.destroy(snake);
    return total;
}

// The middle stages are much alike, so each learns from its neighbours too.
static void shift(double *values, int stage, double change) {
    values[stage] += 0.6 * change;
    for (int other = stage - 1; other <= stage + 1; other += 2)
        if (min_int(stage, other) > 0 && max_int(stage, other) < STAGE_COUNT - 1)
            values[other] += 0.25 * change;
}

// Returns the mean moves of its two games.
static double tune_once(struct tuning *tuning, int round, double rate) {
    double nudges[WEIGHT_COUNT][STAGE_COUNT];
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            nudges[weight][stage] = (rng_percent(&tuning->rng, 50) ? NUDGE : -NUDGE) *
                                    spreads[weight].size * (stage == 0 ? 0.5 : 1);

    const uint64_t seed = FIRST_SEED + (rng_next(&tuning->rng) >> 32);
    double stages[2][STAGE_COUNT] = {{0}};
    double total = 0;
    for (int game = 0; game < 2; game++) {
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            for (int stage = 0; stage < STAGE_COUNT; stage++)
                tuning->budget.weights.values[weight][stage] = (int)lround(
                    tuning->weights[weight][stage] + (game ? -1 : 1) * nudges[weight][stage]);
        total += play(tuning, seed, stages[game]);
    }

    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const double harm = stages[0][stage] - stages[1][stage];
        double *variance = &tuning->variances[stage];
        *variance += (harm * harm - *variance) / fmin(round, 30);
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            shift(tuning->weights[weight], stage,
                  -rate * nudges[weight][stage] * harm / sqrt(*variance + 1));
    }
    return total / 2;
}

static void print_weights(const struct tuning *tuning) {
    puts("// Written by `make tune-snake`.");
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        printf("[WEIGHT_%s] = {", spreads[weight].name);
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            printf("%s%ld", stage ? ", " : "", lround(tuning->weights[weight][stage]));
        puts("},");
    }
}

// The steps shrink towards the end, to let the weights settle.
static void tune(struct tuning *tuning, double seconds) {
    enum { REPORTS = 8 };
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            tuning->weights[weight][stage] = tuning->budget.weights.values[weight][stage];
    for (int report = 1, round = 0; report <= REPORTS; report++) {
        const int first = round;
        double moves = 0;
        do
            moves +=
                tune_once(tuning, ++round, RATE * fmin(1, 1.6 - 1.5 * cpu_seconds() / seconds));
        while (cpu_seconds() < seconds * report / REPORTS);
        fprintf(stderr, "%d games: %.0f moves while nudged\n", 2 * round, moves / (round - first));
    }
}

int main(int argc, char **argv) {
    const bool small = argc > 1 && strcmp(argv[1], "small") == 0;
    const bool large = argc > 1 && strcmp(argv[1], "large") == 0;
    const bool quick = argc > 1 && strcmp(argv[1], "quick") == 0;
    uint64_t seconds = 0;
    uint64_t seed = 1;
    if (argc < 3 || !(small || large || quick) || !text_to_unsigned(argv[2], &seconds) ||
        seconds == 0 || (argc > 3 && !text_to_unsigned(argv[3], &seed))) {
        fputs("usage: tune small|large|quick CPU_SECONDS [SEED]\n", stderr);
        return 2;
    }
    const int side = small ? 10 : 30;
    struct tuning tuning = {
        .level = snake_lab_level((struct snake_setup){{side, side}, .solid_tail = true}),
        .budget = quick ? budget_quick(side * side) : budget_best(side * side),
        .work_price = quick ? 0.03 : 0,
        .rng = rng_seeded(seed, RNG_AI),
    };
    // A narrower beam wants nearly the same weights, and plays many more games.
    tuning.budget.width = min_int(tuning.budget.width, 32);
    tuning.budget.finish_margin /= 2;
    tuning.budget.forecast_margin /= 3;
    tune(&tuning, (double)seconds);
    print_weights(&tuning);
    level_free(&tuning.level);
    return 0;
}
