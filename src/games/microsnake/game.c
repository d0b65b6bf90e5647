#include "base/memory.h"
#include "games/microsnake/microsnake.h"

enum { LEAST_SIDE = 2, USUAL_SIDE = 5, LARGEST_SIDE = 256 };

static const struct mark marks[] = {
    {MAP_WALL, "wall", ROLE_WALL},
    {MICROSNAKE_START, "start", ROLE_LED, .single = true},
    {0},
};

static const char *const strategies[] = {
    [MICROSNAKE_BEST] = "best",
    [MICROSNAKE_GREEDY] = "greedy",
    NULL,
};

static const struct option options[] = {
    [MICROSNAKE_WIDTH] = {"width", OPTION_INTEGER, "Lights across, where there is no map.",
                          .fallback = USUAL_SIDE, .min = LEAST_SIDE, .max = LARGEST_SIDE},
    [MICROSNAKE_HEIGHT] = {"height", OPTION_INTEGER, "Lights down, where there is no map.",
                           .fallback = USUAL_SIDE, .min = LEAST_SIDE, .max = LARGEST_SIDE},
    [MICROSNAKE_MAP] = {"map", OPTION_MAP, "The grid: # is a wall and @ the start.",
                        .min = LEAST_SIDE, .max = LARGEST_SIDE, .marks = marks},
    [MICROSNAKE_GOAL] = {"goal", OPTION_INTEGER, "Apples to win; 0 is endless.", .max = 100000},
    [MICROSNAKE_AI] = {"ai", OPTION_CHOICE,
                       "The autopilot: a shortest path, or the turn that ends nearest the apple.",
                       .preference = true, .choices = strategies},
    {0},
};

// The state keeps no history, so the start and the apples come from playing the record again.
static void report_trace(struct report *report, const struct record *record) {
    struct rng rng = rng_seeded(record->seed, RNG_RULES);
    struct microsnake *snake = microsnake_rules.init(&record->level, &rng, &(struct problem){0});
    const struct point start = grid_point(snake->size, snake->head);
    struct point *apples = memory_resize(NULL, record->actions.count + 1, sizeof *apples);
    size_t count = 0;
    apples[count++] = grid_point(snake->size, snake->apple);
    for (size_t i = 0; i < record->actions.count; i++) {
        const int apple = snake->apple;
        microsnake_rules.update(snake, record->actions.items[i], &rng);
        if (snake->apple != apple)
            apples[count++] = grid_point(snake->size, snake->apple);
    }
    report_points(report, "body", &start, 1);
    report_points(report, "food", apples, count);
    report_moves_joined(report, record);
    free(apples);
    microsnake_rules.destroy(snake);
}

static void report(struct report *report, const void *state, const struct record *trace) {
    const struct microsnake *snake = state;
    report_number(report, "score", snake->score);
    if (trace)
        report_trace(report, trace);
}

const struct game microsnake_game = {
    .id = "microsnake",
    .title = "Microsnake",
    .summary = "One light, two buttons, ever faster",
    .help = "You are the bright light, and the dim one is the apple. Two keys turn you to your own "
            "left and right, whichever way you face; press one twice to turn round. Each apple "
            "makes you faster. Leaving the grid or hitting a wall ends the game.",
    .score_unit = "apples",
    .options = options,
    .rules = &microsnake_rules,
    .ai = &microsnake_ai,
    .view = &microsnake_view,
    .report = report,
};
