#include "games/maze/inspect.h"

#include "games/maze/route.h"

// Where a mark is on the map or, for a key that is carried, where its monster is.
static struct place place_of(const struct maze *maze, char mark) {
    struct point at = {0, 0};
    if (!map_find(&maze->map, mark, &at))
        for (int i = 0; i < maze->monster_count; i++)
            if (maze->breeds[i].loot == mark)
                at = maze->breeds[i].home;
    return value_tile_place(level_value(maze->level, MAZE_MAP), at);
}

// Every key that can be fetched in the end, if the doors of `lent` are open from the start.
static unsigned obtainable_keys(const struct maze *maze, unsigned lent) {
    unsigned found = 0;
    while (found != maze->key_kinds) {
        const unsigned open = lent | found;
        found = route_keys_in_reach(maze, open);
        if (!(found & ~open))
            break;
    }
    return found;
}

// The door at fault on the way out that there would be if all doors were open, or 0.
static char door_in_the_way(const struct maze *maze, unsigned keys, struct point *at) {
    struct actions route = {0};
    route_find(maze, maze->start, MAZE_ALL_KEYS, NULL, &route);
    *at = maze->start;
    for (size_t i = 0; i < route.count && maze_admits(maze, *at, keys); i++)
        *at = point_step(*at, (enum direction)route.items[i]);
    actions_free(&route);
    return (char)(maze_admits(maze, *at, keys) ? 0 : map_tile(&maze->map, *at));
}

static bool explain_no_way_out(const struct maze *maze, unsigned obtainable,
                               struct problem *problem) {
    struct point at;
    const char door = door_in_the_way(maze, obtainable, &at);
    if (!door)
        return problem_at(
            problem, place_of(maze, MARK_EXIT),
            "the exit cannot be reached from the start; open a way through the walls");
    const char key = (char)(door - MARK_DOOR + MARK_KEY);
    return problem_at(problem, value_tile_place(level_value(maze->level, MAZE_MAP), at),
                      "the exit cannot be reached, as the key to door '%c' %s; put a key '%c' on "
                      "the near side of it",
                      door, maze->key_kinds & maze_key_bit(key) ? "is out of reach" : "is missing",
                      key);
}

bool maze_inspect(const void *state, struct problem *problem) {
    const struct maze *maze = state;
    const unsigned obtainable = obtainable_keys(maze, 0);
    for (int i = 0; i < MAZE_KEY_COUNT; i++) {
        const unsigned key = 1U << i;
        if (maze->key_kinds & ~obtainable & key && obtainable_keys(maze, obtainable | key) & key)
            return problem_at(problem, place_of(maze, (char)(MARK_KEY + i)),
                              "key '%c' is behind its own door '%c', or needs a key that is; put "
                              "it on the near side",
                              MARK_KEY + i, MARK_DOOR + i);
    }
    return maze_has_way_out(maze) || explain_no_way_out(maze, obtainable, problem);
}
