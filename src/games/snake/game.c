#include "base/memory.h"
#include "games/snake/rules.h"

enum {
    LEAST_SIDE = 2,
    LARGEST_SIDE = SNAKE_LARGEST_SIDE,
    GUEST_SIDE = 64,
    MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE
};

static const struct mark marks[] = {
    {MAP_WALL, "wall", ROLE_WALL},
    {SNAKE_START, "start", ROLE_HEAD, .single = true},
    {0},
};

static const char *const strategies[] = {"best", "quick", "cycle", "bfs", "dfs", NULL};
static const char *const views[] = {"flat", "3d", NULL};
static const char *const head_styles[] = {"arrow", "eyes", "round", "block", NULL};
static const char *const body_styles[] = {"solid", "line", "double", "stripes", "rainbow", NULL};

static const struct option options[] = {
    [SNAKE_WIDTH] = {"width", OPTION_INTEGER, "Cells across, where there is no map.",
                     .fallback = 28, .min = LEAST_SIDE, .max = LARGEST_SIDE,
                     .guest_max = GUEST_SIDE},
    [SNAKE_HEIGHT] = {"height", OPTION_INTEGER, "Cells down, where there is no map.",
                      .fallback = 20, .min = LEAST_SIDE, .max = LARGEST_SIDE,
                      .guest_max = GUEST_SIDE},
    [SNAKE_MAP] = {"map", OPTION_MAP, "The board: # is a wall and @ the head.", .min = LEAST_SIDE,
                   .max = LARGEST_SIDE, .marks = marks},
    [SNAKE_WRAP] = {"wrap", OPTION_BOOLEAN, "Leaving one edge enters from the opposite one."},
    [SNAKE_LENGTH] = {"length", OPTION_INTEGER, "The snake's length at the start.", .fallback = 3,
                      .min = 1, .max = MOST_CELLS - 1},
    [SNAKE_SPEED] = {"speed", OPTION_INTEGER, "Moves a second at the start.", .fallback = 8,
                     .min = 1, .max = 100},
    [SNAKE_SPEEDUP] = {"speedup", OPTION_INTEGER,
                       "Percent of that speed gained with each apple, until it has doubled.",
                       .fallback = 2, .max = 100},
    [SNAKE_GOAL] = {"goal", OPTION_INTEGER, "Apples to win; 0 is to fill the board.",
                    .max = MOST_CELLS},
    [SNAKE_SOLID_TAIL] = {"solid_tail", OPTION_BOOLEAN,
                          "The head may not enter the cell that the tail is leaving."},
    [SNAKE_AI] = {"ai", OPTION_CHOICE,
                  "The autopilot: the planner, the same in a hurry, or a classic strategy.",
                  .preference = true, .choices = strategies},
    [SNAKE_VIEW] = {"view", OPTION_CHOICE, "From above, or as a table in perspective.",
                    .preference = true, .choices = views},
    [SNAKE_HEAD_STYLE] = {"head_style", OPTION_CHOICE, "How the head is drawn.", .preference = true,
                          .choices = head_styles},
    [SNAKE_BODY_STYLE] = {"body_style", OPTION_CHOICE, "How the body is drawn.", .preference = true,
                          .choices = body_styles},
    {0},
};

// The state keeps no history, so the first body and the apples come from playing the record again.
static void report_trace(struct report *report, const struct record *record) {
    struct rng rng = rng_seeded(record->seed, RNG_RULES);
    struct snake *snake = snake_rules.init(&record->level, &rng, &(struct problem){0});
    struct point *points = memory_resize(NULL, (size_t)snake->floor_count, sizeof *points);
    for (int segment = 0; segment < snake->length; segment++)
        points[segment] = grid_point(snake->size, snake_segment(snake, segment));
    report_points(report, "body", points, (size_t)snake->length);

    size_t apples = 0;
    for (size_t played = 0; snake->apple != NO_CELL; played++) {
        if (apples == (size_t)snake->eaten)
            points[apples++] = grid_point(snake->size, snake->apple);
        if (played == record->actions.count)
            break;
        snake_rules.update(snake, record->actions.items[played], &rng);
    }
    report_points(report, "food", points, apples);
    report_moves_joined(report, record);
    free(points);
    snake_rules.destroy(snake);
}

static void report_game(struct report *report, const void *state, const struct record *trace) {
    const struct snake *snake = state;
    report_number(report, "length", snake->length);
    report_number(report, "cells", snake->floor_count);
    if (trace)
        report_trace(report, trace);
}

const struct game snake_game = {
    .id = "snake",
    .title = "Snake",
    .summary = "Eat, grow, and keep out of your own way",
    .help = "Steer the snake to the apple. Each one makes it longer and a little faster. Running "
            "into a wall or into yourself ends the game. Reach the level's goal, or fill the whole "
            "board, to win.",
    .score_unit = "apples",
    .options = options,
    .rules = &snake_rules,
    .ai = &snake_ai,
    .view = &snake_view,
    .report = report_game,
};
