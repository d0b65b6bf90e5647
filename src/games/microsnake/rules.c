#include "base/memory.h"
#include "base/numbers.h"
#include "games/microsnake/route.h"

enum {
    FIRST_MOVE_MS = 1000,
    MS_GAINED_PER_APPLE = 50,
    FASTEST_MOVE_MS = 100,
    ENOUGH_APPLES = 100, // of an endless game
    APPLES_PER_STAR = 8, // likewise
};

static void destroy(void *state) {
    struct microsnake *snake = state;
    free(snake->walls);
    free(snake->orchard);
    free(snake);
}

static void *copy(const void *state) {
    struct microsnake *snake = memory_copy(state, 1, sizeof *snake);
    snake->walls = memory_copy(snake->walls, grid_area(snake->size), sizeof *snake->walls);
    snake->orchard =
        memory_copy(snake->orchard, (size_t)snake->orchard_count, sizeof *snake->orchard);
    return snake;
}

static struct place place_of(const struct microsnake *snake, int cell) {
    return value_tile_place(level_value(snake->level, MICROSNAKE_MAP),
                            grid_point(snake->size, cell));
}

static enum direction first_heading(const struct microsnake *snake) {
    enum direction heading = RIGHT;
    while (heading != UP && microsnake_neighbour(snake, snake->head, heading) == PATH_UNREACHED)
        heading = direction_right(heading);
    return heading;
}

// An apple in a dead end would be fatal, so none lands there. What is left is loops and the
// passages between them, where every cell can be reached from every pose.
static void plant_orchard(struct microsnake *snake) {
    const size_t area = grid_area(snake->size);
    bool *open = microsnake_reachable(snake);
    microsnake_prune_dead_ends(snake, open);
    snake->orchard = memory_resize(NULL, area, sizeof *snake->orchard);
    for (int cell = 0; cell < (int)area; cell++)
        if (open[cell])
            snake->orchard[snake->orchard_count++] = cell;
    free(open);
}

static void place_apple(struct microsnake *snake, struct rng *rng) {
    do
        snake->apple = snake->orchard[rng_below(rng, snake->orchard_count)];
    while (snake->apple == snake->head);

    struct actions route = {0};
    microsnake_route(snake, &route);
    snake->par += (int64_t)route.count;
    actions_free(&route);
}

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    const struct value *drawn = level_value(level, MICROSNAKE_MAP);
    const struct map *map = &drawn->map;
    struct point start = {0, 0};
    if (map->tiles && !map_find(map, MICROSNAKE_START, &start)) {
        problem_at(problem, drawn->place, "the map has no start; mark one cell with @");
        return NULL;
    }

    struct microsnake *snake = memory_zeroed(1, sizeof *snake);
    snake->level = level;
    snake->size = map->tiles ? map->size
                             : (struct size){level_number(level, MICROSNAKE_WIDTH),
                                             level_number(level, MICROSNAKE_HEIGHT)};
    snake->walls = memory_zeroed(grid_area(snake->size), sizeof *snake->walls);
    for (size_t cell = 0; map->tiles && cell < grid_area(snake->size); cell++)
        snake->walls[cell] = map->tiles[cell] == MAP_WALL;
    snake->goal = level_number(level, MICROSNAKE_GOAL);
    snake->head = snake->previous = grid_index(snake->size, start);
    snake->heading = first_heading(snake);

    plant_orchard(snake);
    if (snake->orchard_count == 0) {
        problem_at(problem, place_of(snake, snake->head),
                   "every way from the start is a dead end; the snake cannot turn back, so it "
                   "needs a loop or 2x2 cells of floor ahead");
        destroy(snake);
        return NULL;
    }
    place_apple(snake, rng);
    return snake;
}

static bool inspect(const void *state, struct problem *problem) {
    const struct microsnake *snake = state;
    const int area = (int)grid_area(snake->size);
    bool *reachable = microsnake_reachable(snake);
    int cell = 0;
    while (cell < area && (reachable[cell] || snake->walls[cell]))
        cell++;
    free(reachable);
    return cell == area ||
           problem_at(problem, place_of(snake, cell),
                      "the snake cannot reach this floor, so an apple could never be eaten here; "
                      "open a way to it or fill it with #");
}

static bool update(void *state, action_id action, struct rng *rng) {
    struct microsnake *snake = state;
    if (snake->outcome != OUTCOME_PLAYING || action == direction_reverse(snake->heading))
        return false;
    snake->heading = action;
    snake->previous = snake->head;
    snake->moves++;

    const int next = microsnake_neighbour(snake, snake->head, snake->heading);
    if (next == PATH_UNREACHED) {
        snake->outcome = OUTCOME_LOST;
        return true;
    }
    snake->head = next;
    if (next != snake->apple)
        return true;
    if (++snake->score == snake->goal)
        snake->outcome = OUTCOME_WON;
    else
        place_apple(snake, rng);
    return true;
}

// A goal earns more stars the fewer moves were wasted on the way.
static int stars(const struct microsnake *snake) {
    if (snake->goal == 0)
        return min_int(snake->score / APPLES_PER_STAR, STAR_LIMIT);
    if (snake->outcome != OUTCOME_WON)
        return 0;
    return 1 + (snake->moves <= 2 * snake->par) + (3 * snake->moves <= 4 * snake->par);
}

static const char *reason(const struct microsnake *snake) {
    if (snake->outcome == OUTCOME_WON)
        return "That was the last apple.";
    const struct point ahead = point_step(grid_point(snake->size, snake->head), snake->heading);
    return grid_contains(snake->size, ahead) ? "The snake hit a wall." : "The snake left the grid.";
}

static struct standing standing(const void *state) {
    const struct microsnake *snake = state;
    const bool over = snake->outcome != OUTCOME_PLAYING;
    const int gained = MS_GAINED_PER_APPLE * min_int(snake->score, ENOUGH_APPLES);
    return (struct standing){
        .outcome = snake->outcome,
        .reason = over ? reason(snake) : NULL,
        .score = snake->score,
        .stars = over ? stars(snake) : 0,
        .real_time = true,
        .move_ms = max_int(FASTEST_MOVE_MS, FIRST_MOVE_MS - gained),
        .enough = snake->goal == 0 && snake->score >= ENOUGH_APPLES,
    };
}

const struct rules microsnake_rules = {
    .init = init,
    .inspect = inspect,
    .update = update,
    .standing = standing,
    .copy = copy,
    .destroy = destroy,
    .spell = spell_direction,
    .action_count = DIRECTION_COUNT,
};
