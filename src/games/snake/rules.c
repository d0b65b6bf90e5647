#include "games/snake/rules.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/snake/start.h"

enum { GREATEST_PACE_PERCENT = 200 };

enum direction snake_direction(struct size size, int from, int to) {
    const int change = to - from;
    if (abs(change) == size.width)
        return change > 0 ? DOWN : UP;
    if (abs(change) > size.width)
        return change > 0 ? UP : DOWN;
    return change == 1 || change < -1 ? RIGHT : LEFT;
}

static int cell_ahead(const struct snake *snake, enum direction heading) {
    const struct path_grid grid = snake_grid(snake);
    return path_neighbour(&grid, snake_head(snake), heading);
}

// A snake may start with a bend in its neck, so the heading alone does not say where that is.
bool snake_reverses(const struct snake *snake, enum direction heading) {
    if (snake->moves == 0 && snake->length > 1)
        return cell_ahead(snake, heading) == snake_segment(snake, 1);
    return heading == direction_reverse(snake->heading);
}

int snake_behind(const struct snake *snake) {
    return snake->length > 1 ? snake_segment(snake, 1)
                             : cell_ahead(snake, direction_reverse(snake->heading));
}

static void release(struct snake *snake, int cell) {
    snake->free_index[cell] = snake->free_count;
    snake->free_cells[snake->free_count++] = cell;
}

static void occupy(struct snake *snake, int cell) {
    const int last = snake->free_cells[--snake->free_count];
    snake->free_cells[snake->free_index[cell]] = last;
    snake->free_index[last] = snake->free_index[cell];
    snake->free_index[cell] = NO_CELL;
}

static void place_apple(struct snake *snake, struct rng *rng) {
    snake->apple = snake->free_cells[rng_below(rng, snake->free_count)];
    snake->par += point_distance(grid_point(snake->size, snake_head(snake)),
                                 grid_point(snake->size, snake->apple));
}

static void destroy(void *state) {
    struct snake *snake = state;
    free(snake->walls);
    free(snake->body);
    free(snake->free_cells);
    free(snake->free_index);
    free(snake);
}

static void *copy(const void *state) {
    struct snake *snake = memory_copy(state, 1, sizeof *snake);
    const size_t area = grid_area(snake->size);
    snake->walls = memory_copy(snake->walls, area, sizeof *snake->walls);
    snake->body = memory_copy(snake->body, area, sizeof *snake->body);
    snake->free_cells = memory_copy(snake->free_cells, area, sizeof *snake->free_cells);
    snake->free_index = memory_copy(snake->free_index, area, sizeof *snake->free_index);
    return snake;
}

// The level's board, with no snake on it yet.
static struct snake *new_board(const struct level *level) {
    const struct map *map = &level_value(level, SNAKE_MAP)->map;
    const struct size size = map->tiles ? map->size
                                        : (struct size){level_number(level, SNAKE_WIDTH),
                                                        level_number(level, SNAKE_HEIGHT)};
    const size_t area = grid_area(size);
    struct snake *snake = memory_zeroed(1, sizeof *snake);
    *snake = (struct snake){
        .level = level,
        .size = size,
        .wraps = level_number(level, SNAKE_WRAP),
        .solid_tail = level_number(level, SNAKE_SOLID_TAIL),
        .walls = memory_zeroed(area, sizeof *snake->walls),
        .body = memory_zeroed(area, sizeof *snake->body),
        .length = level_number(level, SNAKE_LENGTH),
        .vacated = NO_CELL,
        .free_cells = memory_zeroed(area, sizeof *snake->free_cells),
        .free_index = memory_zeroed(area, sizeof *snake->free_index),
        .goal = level_number(level, SNAKE_GOAL),
    };
    for (int cell = 0; cell < (int)area; cell++) {
        snake->walls[cell] = map->tiles && map->tiles[cell] == MAP_WALL;
        snake->free_index[cell] = NO_CELL;
        if (!snake->walls[cell])
            release(snake, cell);
    }
    snake->floor_count = snake->free_count;
    return snake;
}

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    struct snake *snake = new_board(level);
    if (!start_lay_snake(snake, problem)) {
        destroy(snake);
        return NULL;
    }
    for (int segment = 0; segment < snake->length; segment++)
        occupy(snake, snake_segment(snake, segment));
    place_apple(snake, rng);
    return snake;
}

static bool inspect(const void *state, struct problem *problem) {
    const struct snake *snake = state;
    const struct path_grid grid = snake_grid(snake);
    const int area = (int)grid_area(snake->size);
    int *distances = memory_resize(NULL, (size_t)area, sizeof *distances);
    path_distances(&grid, snake_head(snake), distances);
    int cell = 0;
    while (cell < area && (snake->walls[cell] || distances[cell] != PATH_UNREACHED))
        cell++;
    free(distances);
    return cell == area ||
           problem_at(problem,
                      value_tile_place(level_value(snake->level, SNAKE_MAP),
                                       grid_point(snake->size, cell)),
                      "this floor is sealed off from the snake, so an apple could never be eaten "
                      "here; open a way to it or fill it with #");
}

static void eat(struct snake *snake, struct rng *rng) {
    snake->length++;
    snake->apple = NO_CELL;
    if (++snake->eaten == snake->goal || snake->free_count == 0)
        snake->outcome = OUTCOME_WON;
    else
        place_apple(snake, rng);
}

static bool update(void *state, action_id action, struct rng *rng) {
    struct snake *snake = state;
    if (snake->outcome != OUTCOME_PLAYING || snake_reverses(snake, action))
        return false;
    snake->heading = action;
    snake->moves++;
    snake->vacated = NO_CELL;

    const int next = cell_ahead(snake, action);
    const int tail = snake_segment(snake, snake->length - 1);
    if (next == NO_CELL || !(snake_is_free(snake, next) || (next == tail && !snake->solid_tail))) {
        snake->outcome = OUTCOME_LOST;
        return true;
    }
    if (next != snake->apple) {
        release(snake, tail);
        snake->vacated = tail;
    }
    occupy(snake, next);
    snake->head_index = (snake->head_index ? snake->head_index : snake->floor_count) - 1;
    snake->body[snake->head_index] = next;
    if (next == snake->apple)
        eat(snake, rng);
    return true;
}

// A goal earns more stars the fewer moves were wasted; with none, the more of the board was filled.
static int stars(const struct snake *snake) {
    const bool won = snake->outcome == OUTCOME_WON;
    if (snake->goal == 0)
        return won + (4 * snake->eaten >= snake->floor_count) +
               (10 * snake->eaten >= snake->floor_count);
    return won ? 1 + (2 * snake->moves <= 5 * snake->par) + (4 * snake->moves <= 7 * snake->par)
               : 0;
}

static const char *reason(const struct snake *snake) {
    if (snake->outcome == OUTCOME_WON)
        return snake->free_count ? "That was the last apple." : "The snake fills the board.";
    return cell_ahead(snake, snake->heading) == NO_CELL ? "The snake hit a wall."
                                                        : "The snake bit itself.";
}

static struct standing standing(const void *state) {
    const struct snake *snake = state;
    const bool over = snake->outcome != OUTCOME_PLAYING;
    const int pace = min_int(100 + snake->eaten * level_number(snake->level, SNAKE_SPEEDUP),
                             GREATEST_PACE_PERCENT);
    return (struct standing){
        .outcome = snake->outcome,
        .reason = over ? reason(snake) : NULL,
        .score = snake->eaten,
        .stars = over ? stars(snake) : 0,
        .real_time = true,
        .move_ms = 1000 * 100 / (pace * level_number(snake->level, SNAKE_SPEED)),
    };
}

const struct rules snake_rules = {
    .init = init,
    .inspect = inspect,
    .update = update,
    .standing = standing,
    .copy = copy,
    .destroy = destroy,
    .spell = spell_direction,
    .action_count = DIRECTION_COUNT,
};
