#include "games/maze/setup.h"

#include <strings.h>

#include "base/memory.h"
#include "games/maze/scent.h"

// How far a patroller with no waypoints paces to each side.
enum { PACING_LIMIT = SCENT_RADIUS / 2 };

struct setup {
    struct maze *maze;
    struct problem *problem;
    bool has_start, has_exit;
    struct point waypoints[MAZE_WAYPOINT_COUNT];
    unsigned waypoints_marked; // as bits
};

static struct place place_of(const struct setup *setup, struct point tile) {
    return value_tile_place(level_value(setup->maze->level, MAZE_MAP), tile);
}

static bool add_monster(struct setup *setup, enum monster_kind kind, struct point at,
                        struct place place) {
    struct maze *maze = setup->maze;
    if (maze->monster_count == MAZE_MONSTER_LIMIT)
        return problem_at(setup->problem, place, "too many monsters; a maze may have %d",
                          MAZE_MONSTER_LIMIT);
    const struct nature *nature = &monster_natures[kind];
    maze->breeds[maze->monster_count++] = (struct breed){
        .kind = kind,
        .home = at,
        .health = nature->health,
        .sight = nature->sight,
        .loot = nature->loot,
    };
    return true;
}

static bool read_mark(struct setup *setup, char mark, struct point at) {
    struct maze *maze = setup->maze;
    if (mark == MARK_EXIT) {
        setup->has_exit = true;
        maze->exit = at;
        return true;
    }
    if (mark == MARK_START) {
        if (setup->has_start)
            return problem_at(setup->problem, place_of(setup, at),
                              "a second start; a maze has exactly one '@'");
        setup->has_start = true;
        maze->start = at;
        return true;
    }
    maze->furnished = true;
    maze->key_kinds |= maze_key_bit(mark);
    maze->door_kinds |= maze_door_bit(mark);
    maze->treasure_total += mark == MARK_TREASURE;
    if (mark >= MARK_WAYPOINT && mark < MARK_WAYPOINT + MAZE_WAYPOINT_COUNT) {
        setup->waypoints[mark - MARK_WAYPOINT] = at;
        setup->waypoints_marked |= 1U << (mark - MARK_WAYPOINT);
    }
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        if (mark == MONSTER_MARKS[kind])
            return add_monster(setup, (enum monster_kind)kind, at, place_of(setup, at));
    return true;
}

// Nearly all of a large map is wall and floor, and the compiler can test a block of it at once.
enum { BLOCK = 64 };

static bool is_bare(char mark) {
    return (mark == MAP_WALL) | (mark == MAP_FLOOR);
}

static bool is_bare_block(const char *tiles) {
    uint8_t bare = 0;
    for (int i = 0; i < BLOCK; i++)
        bare += is_bare(tiles[i]);
    return bare == BLOCK;
}

static bool read_map(struct setup *setup) {
    const struct map *map = &setup->maze->map;
    const int area = (int)grid_area(map->size);
    for (int i = 0; i < area; i++) {
        if (i % BLOCK == 0 && i + BLOCK <= area && is_bare_block(map->tiles + i))
            i += BLOCK - 1;
        else if (!is_bare(map->tiles[i]) &&
                 !read_mark(setup, map->tiles[i], grid_point(map->size, i)))
            return false;
    }
    const struct place corner = place_of(setup, (struct point){0, 0});
    if (!setup->has_start)
        return problem_at(setup->problem, corner, "the map has no start; mark one with '@'");
    if (!setup->has_exit)
        return problem_at(setup->problem, corner, "the map has no exit; mark one or more with 'E'");
    return true;
}

static struct point corridor_end(const struct map *map, struct point at, enum direction heading) {
    for (int i = 0; i < PACING_LIMIT && monster_may_enter(map_tile(map, point_step(at, heading)));
         i++)
        at = point_step(at, heading);
    return at;
}

// Across or down from its home, whichever is the longer walk.
static void give_pacing_route(const struct map *map, struct breed *breed) {
    struct point ends[DIRECTION_COUNT];
    for (enum direction heading = UP; heading <= LEFT; heading++)
        ends[heading] = corridor_end(map, breed->home, heading);
    const bool across =
        point_distance(ends[LEFT], ends[RIGHT]) >= point_distance(ends[UP], ends[DOWN]);
    breed->stops[0] = ends[across ? LEFT : UP];
    breed->stops[1] = ends[across ? RIGHT : DOWN];
    breed->stop_count = 2;
}

static bool read_route(struct setup *setup, struct breed *breed, const struct value *route) {
    if (breed->kind != PATROLLER)
        return problem_at(setup->problem, route->place,
                          "only a patroller follows a route, not a %s",
                          monster_kind_names[breed->kind]);
    if (strcasecmp(route->text, MAZE_ROUTE_PACE) == 0) {
        give_pacing_route(&setup->maze->map, breed);
        return true;
    }
    breed->stop_count = 0;
    for (const char *stop = route->text; *stop; stop++) {
        if (!(setup->waypoints_marked >> (*stop - MARK_WAYPOINT) & 1))
            return problem_at(setup->problem, route->place,
                              "waypoint %c is not on the map; mark it there with '%c'", *stop,
                              *stop);
        breed->stops[breed->stop_count++] = setup->waypoints[*stop - MARK_WAYPOINT];
    }
    return true;
}

static bool tune(struct setup *setup, struct breed *breed, const struct value *row) {
    if (row[MONSTER_HEALTH].number)
        breed->health = row[MONSTER_HEALTH].number;
    if (row[MONSTER_SIGHT].number)
        breed->sight = row[MONSTER_SIGHT].number;
    const int loot = row[MONSTER_CARRIES].number;
    if (loot >= LOOT_KEY)
        breed->loot = (char)(MARK_KEY + loot - LOOT_KEY);
    else if (loot != LOOT_USUAL)
        breed->loot = loot == LOOT_TREASURE ? MARK_TREASURE : 0;
    const struct value *route = &row[MONSTER_ROUTE];
    return !route->text || !*route->text || read_route(setup, breed, route);
}

static bool place_monster(struct setup *setup, enum monster_kind kind, struct point at,
                          struct place place) {
    const struct maze *maze = setup->maze;
    const char mark = map_tile(&maze->map, at);
    if (!monster_may_enter(mark) || mark == MARK_START)
        return problem_at(setup->problem, place,
                          "no monster can stand at x %d, y %d; choose floor, counting from 0", at.x,
                          at.y);
    for (int i = 0; i < maze->monster_count; i++)
        if (point_equal(maze->breeds[i].home, at))
            return problem_at(setup->problem, place,
                              "there is a %s at x %d, y %d; give that kind, or another tile",
                              monster_kind_names[maze->breeds[i].kind], at.x, at.y);
    return add_monster(setup, kind, at, place);
}

// A row tunes the monsters that it names. If it has a tile and names none, it places one there.
static bool read_row(struct setup *setup, const struct value *item) {
    struct maze *maze = setup->maze;
    const struct value *row = item->items;
    const enum monster_kind kind = (enum monster_kind)row[MONSTER_KIND].number;
    const struct point at = {row[MONSTER_X].number, row[MONSTER_Y].number};
    if ((at.x < 0) != (at.y < 0))
        return problem_at(setup->problem, item->place, "give a monster both x and y, or neither");

    bool matched = false;
    for (int i = 0; i < maze->monster_count; i++) {
        struct breed *breed = &maze->breeds[i];
        if (breed->kind != kind || (at.x >= 0 && !point_equal(breed->home, at)))
            continue;
        matched = true;
        if (!tune(setup, breed, row))
            return false;
    }
    if (matched)
        return true;
    if (at.x < 0)
        return problem_at(setup->problem, item->place,
                          "the map has no %s; mark one with '%c', or give x and y",
                          monster_kind_names[kind], MONSTER_MARKS[kind]);
    return place_monster(setup, kind, at, item->place) &&
           tune(setup, &maze->breeds[maze->monster_count - 1], row);
}

// Round all of the map's waypoints, where it has two or more.
static void give_usual_route(const struct setup *setup, struct breed *breed) {
    for (int i = 0; i < MAZE_WAYPOINT_COUNT; i++)
        if (setup->waypoints_marked >> i & 1)
            breed->stops[breed->stop_count++] = setup->waypoints[i];
    if (breed->stop_count < 2)
        give_pacing_route(&setup->maze->map, breed);
}

// A patroller that stands on its route goes on from there, so that several can share one.
static bool join_route(struct setup *setup, const struct breed *breed, struct monster *monster) {
    struct scent scent;
    bool joined = false;
    for (int leg = 0; leg < breed->stop_count; leg++) {
        const int next = (leg + 1) % breed->stop_count;
        struct point at = breed->stops[leg];
        if (!scent_track(&scent, &setup->maze->map, breed->stops[next], at, SCENT_UNLIMITED))
            return problem_at(setup->problem, place_of(setup, breed->stops[next]),
                              "a patroller cannot reach this waypoint from the one before; it "
                              "passes no door or exit, and keeps within %d tiles of it",
                              SCENT_RADIUS);
        for (; !joined && scent_distance(&scent, at) > 0;
             at = point_step(at, scent_inward(&scent, at))) {
            joined = point_equal(at, breed->home);
            monster->stop = joined ? next : 0;
        }
    }
    if (joined ||
        scent_track(&scent, &setup->maze->map, breed->stops[0], breed->home, SCENT_UNLIMITED))
        return true;
    return problem_at(setup->problem, place_of(setup, breed->home),
                      "this patroller cannot reach its route; move it, or give it another");
}

static bool release_monsters(struct setup *setup) {
    struct maze *maze = setup->maze;
    for (int i = 0; i < maze->monster_count; i++) {
        struct breed *breed = &maze->breeds[i];
        maze->monsters[i] = (struct monster){.at = breed->home, .health = breed->health};
        maze->furnished = true;
        maze->key_kinds |= maze_key_bit(breed->loot);
        maze->treasure_total += breed->loot == MARK_TREASURE;
        if (breed->kind != PATROLLER)
            continue;
        if (breed->stop_count == 0)
            give_usual_route(setup, breed);
        if (!join_route(setup, breed, &maze->monsters[i]))
            return false;
    }
    return true;
}

bool maze_set_up(struct maze *maze, struct problem *problem) {
    struct setup setup = {.maze = maze, .problem = problem};
    maze->breeds = memory_zeroed(MAZE_MONSTER_LIMIT, sizeof *maze->breeds);
    maze->monsters = memory_zeroed(MAZE_MONSTER_LIMIT, sizeof *maze->monsters);
    if (!read_map(&setup))
        return false;
    const struct value *table = level_value(maze->level, MAZE_MONSTERS);
    for (int i = 0; i < table->count; i++)
        if (!read_row(&setup, &table->items[i]))
            return false;
    return release_monsters(&setup);
}
