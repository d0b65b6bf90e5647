#include "games/snake/view/figure.h"

#include "base/numbers.h"

enum {
    MEAL_MS = 300,
    QUICKEST_ANIMATED_MOVE_MS = 25, // any faster, and effects are only flicker
    STRIPE_LENGTH = 2,
};

static void notice_meal(struct meal *meal, const struct snake *snake, const struct scene *scene) {
    const bool animate = scene->motion && scene->occasion != OCCASION_PREVIEW &&
                         scene->move_ms >= QUICKEST_ANIMATED_MOVE_MS;
    if (!animate) {
        meal->end_ms = 0;
    } else if (snake->eaten == meal->eaten + 1 && scene->since_action_ms < MEAL_MS) {
        meal->cell = snake_head(snake);
        meal->end_ms = scene->now_ms - scene->since_action_ms + MEAL_MS;
    }
    meal->eaten = snake->eaten;
}

struct figure figure_of(const struct snake *snake, const struct scene *scene, struct meal *meal) {
    notice_meal(meal, snake, scene);
    return (struct figure){
        .snake = snake,
        .scene = scene,
        .head_style = (enum snake_head_style)level_number(snake->level, SNAKE_HEAD_STYLE),
        .body_style = (enum snake_body_style)level_number(snake->level, SNAKE_BODY_STYLE),
        .meal_at = grid_point(snake->size, meal->cell),
        .meal_progress = motion_progress(scene->now_ms - meal->end_ms + MEAL_MS, MEAL_MS),
    };
}

static int cell_of(const struct snake *snake, int index) {
    if (index < snake->length)
        return snake_segment(snake, index);
    return index == snake->length ? snake->vacated : NO_CELL;
}

struct segment figure_segment(const struct figure *figure, int index) {
    const struct snake *snake = figure->snake;
    const int cell = cell_of(snake, index);
    const int behind = cell_of(snake, index + 1);
    const enum direction front =
        index ? snake_direction(snake->size, cell, cell_of(snake, index - 1)) : snake->heading;
    const int64_t advances = snake->moves - (snake->outcome == OUTCOME_LOST);
    return (struct segment){
        .at = grid_point(snake->size, cell),
        .front = front,
        .back = behind == NO_CELL ? direction_reverse(front)
                                  : snake_direction(snake->size, cell, behind),
        .serial = (int)((advances + snake->floor_count - index) & INT32_MAX),
    };
}

enum role figure_body_role(const struct figure *figure, struct segment segment) {
    const int stripe = segment.serial / STRIPE_LENGTH;
    if (figure->body_style == SNAKE_BODY_RAINBOW)
        return role_hue(stripe);
    return figure->body_style == SNAKE_BODY_STRIPES && stripe % 2 ? ROLE_ITEM : ROLE_PLAYER;
}

struct burst figure_burst(const struct figure *figure, int count) {
    return (struct burst){
        .count = count, .role = ROLE_FOOD, .seed = (uint64_t)figure->snake->eaten};
}

// The plan's next moves and then its outlook, or -1 after the last.
static int planned_move(const struct scene *scene, size_t ahead) {
    const struct plan *plan = scene->plan;
    size_t index = scene->plan_played + ahead;
    if (index < plan->actions.count)
        return plan->actions.items[index];
    index -= plan->actions.count;
    return index < plan->outlook.count ? plan->outlook.items[index] : -1;
}

bool figure_walk_plan(const struct figure *figure, struct plan_walk *walk) {
    const struct snake *snake = figure->snake;
    const struct scene *scene = figure->scene;
    if (!scene->plan || scene->occasion == OCCASION_PREVIEW || scene->phase == PHASE_OVER)
        return false;
    const struct path_grid grid = snake_grid(snake);
    if (walk->steps == 0)
        walk->cell = snake_head(snake);
    do {
        const int move = planned_move(scene, walk->steps++);
        walk->turns = planned_move(scene, walk->steps) != move;
        walk->cell = move < 0 ? NO_CELL : path_neighbour(&grid, walk->cell, (enum direction)move);
        if (walk->cell == NO_CELL || walk->cell == snake->apple)
            return false;
    } while (!snake_is_free(snake, walk->cell));
    return true;
}
