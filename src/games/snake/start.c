#include "games/snake/start.h"

#include "base/memory.h"
#include "games/snake/lanes.h"

// Heads right if there is room, and else the way given.
static void face(struct snake *snake, enum direction otherwise) {
    const struct path_grid grid = snake_grid(snake);
    const int right = path_neighbour(&grid, snake->body[0], RIGHT);
    snake->heading = right == NO_CELL ? otherwise : RIGHT;
    for (int segment = 1; segment < snake->length; segment++)
        if (snake->body[segment] == right)
            snake->heading = otherwise;
}

// On a circuit of the whole floor, a snake of any length starts in a position that can be won.
static void lay_on_circuit(struct snake *snake, const struct lanes *lanes) {
    const size_t area = grid_area(snake->size);
    const int head = snake->body[0];
    const int first = lanes_cell(lanes, head);
    int *next = lanes_circuit(lanes, NULL);
    int *previous = memory_zeroed(area, sizeof *previous);
    for (int cell = 0; cell < (int)area; cell++)
        if (next[cell] != NO_CELL)
            previous[next[cell]] = cell;

    const bool backwards = snake_direction(snake->size, head, next[first]) == LEFT ||
                           snake_direction(snake->size, head, previous[first]) == RIGHT;
    const int *ahead = backwards ? previous : next;
    const int *behind = backwards ? next : previous;
    for (int segment = 1, cell = first; segment < snake->length; segment++)
        snake->body[segment] = cell = behind[cell];
    face(snake, snake_direction(snake->size, head, ahead[first]));
    free(next);
    free(previous);
}

// The next cell for the body: straight on if possible, else to either side.
static int continuation(const struct path_grid *unused, int cell, enum direction along) {
    const enum direction turns[] = {along, direction_left(along), direction_right(along)};
    int next = NO_CELL;
    for (int i = 0; i < 3 && next == NO_CELL; i++)
        next = path_neighbour(unused, cell, turns[i]);
    return next;
}

// Elsewhere it trails behind the head, bending at walls and backing out of dead ends. The cell
// ahead is kept free. Returns the most segments that it could lay.
static int lay_behind_head(struct snake *snake, enum direction heading) {
    bool *tried = memory_copy(snake->walls, grid_area(snake->size), sizeof *tried);
    const struct path_grid unused = {snake->size, snake->wraps, tried};
    int *body = snake->body;
    const int ahead = path_neighbour(&unused, body[0], heading);
    int laid = ahead != NO_CELL;
    int most = laid;
    if (laid)
        tried[body[0]] = tried[ahead] = true;
    while (laid > 0 && laid < snake->length) {
        const int end = body[laid - 1];
        const int before = laid > 1 ? body[laid - 2] : ahead;
        const int next = continuation(&unused, end, snake_direction(snake->size, before, end));
        if (next == NO_CELL) {
            laid--;
            continue;
        }
        tried[next] = true;
        body[laid++] = next;
        most += laid > most;
    }
    snake->heading = heading;
    free(tried);
    return most;
}

// Returns the longest snake that fits, if this one does not.
static int lay(struct snake *snake) {
    const struct path_grid grid = snake_grid(snake);
    struct lanes lanes;
    if (lanes_build(&lanes, &grid)) {
        if (snake->length < snake->floor_count)
            lay_on_circuit(snake, &lanes);
        lanes_free(&lanes);
        return snake->floor_count - 1;
    }
    int longest = 0;
    for (int turn = 0; turn < DIRECTION_COUNT && longest < snake->length; turn++) {
        const int laid = lay_behind_head(snake, (enum direction)((RIGHT + turn) % DIRECTION_COUNT));
        longest = laid > longest ? laid : longest;
    }
    return longest;
}

bool start_lay_snake(struct snake *snake, struct problem *problem) {
    const struct value *map = level_value(snake->level, SNAKE_MAP);
    struct point head = {snake->size.width / 2, snake->size.height / 2};
    if (map->map.tiles && !map_find(&map->map, SNAKE_START, &head))
        return problem_at(problem, map->place, "the map has no start; mark the head with @");
    snake->body[0] = grid_index(snake->size, head);

    const int longest = lay(snake);
    if (longest >= snake->length)
        return true;
    if (longest == 0)
        return problem_at(
            problem, value_tile_place(map, head),
            "the snake does not fit: its start is walled in, and needs floor beside it");
    const struct value *length = level_value(snake->level, SNAKE_LENGTH);
    return problem_at(problem, length->given ? length->place : value_tile_place(map, head),
                      "a snake of length %d does not fit; here length may be 1 to %d",
                      snake->length, longest);
}
