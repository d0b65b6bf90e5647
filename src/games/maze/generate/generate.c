#include "games/maze/generate/generate.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "games/maze/generate/rooms.h"

enum {
    SMALL_MAZE_TILES = 1 << 14,
    SAFE_DISTANCE = 10, // nothing is scattered this near the start, if there is room elsewhere
    SCATTER_TRIES = 64,
};

static const struct point first_room = {1, 1};

static struct size tiles_for(struct size rooms) {
    return (struct size){2 * rooms.width + 1, 2 * rooms.height + 1};
}

static void note_tile(const struct rooms *rooms, struct point tile) {
    const struct size size = tiles_for(rooms->size);
    uint16_t *moment = &rooms->carving->moments[grid_index(size, tile)];
    const struct rect inside = {1, 1, size.width - 2, size.height - 2};
    if (!*moment && rect_contains(inside, tile))
        *moment = (uint16_t)rooms->carving->duration;
}

// An opening brings in the rooms that it joins, and a new wall the posts at its ends.
void rooms_note(const struct rooms *rooms, int room, enum direction side, bool opened) {
    const struct point centre = {2 * (room % rooms->stride) - 1, 2 * (room / rooms->stride) - 1};
    const struct point wall = point_step(centre, side);
    const enum direction along = opened ? side : direction_right(side);
    rooms->carving->moments[grid_index(tiles_for(rooms->size), wall)] =
        (uint16_t)++rooms->carving->duration;
    note_tile(rooms, point_step(wall, along));
    note_tile(rooms, point_step(wall, direction_reverse(along)));
}

static struct rooms rooms_create(struct size size, struct carving *carving) {
    const int stride = size.width + 2;
    const size_t area = grid_area((struct size){stride, size.height + 2});
    const struct rooms rooms = {
        .size = size,
        .stride = stride,
        .offsets = {[UP] = -stride, [RIGHT] = 1, [DOWN] = stride, [LEFT] = -1},
        .cells = memset(memory_resize(NULL, area, 1), ROOM_OUTSIDE | ROOM_CLAIMED, area),
        .carving = carving,
    };
    for (int y = 0; y < size.height; y++)
        memset(&rooms.cells[rooms_index(&rooms, 0, y)], 0, (size_t)size.width);
    return rooms;
}

// Opens exactly that share of the inner walls that a tree leaves, each with an equal chance.
static void add_loops(const struct rooms *rooms, int percent, struct rng *rng) {
    int walls = (rooms->size.width - 1) * (rooms->size.height - 1);
    int wanted = (walls * percent + 99) / 100;
    for (int room = rooms_index(rooms, 0, 0); wanted > 0; room++) {
        for (enum direction side = RIGHT; side <= DOWN; side++) {
            const int open = side == RIGHT ? ROOM_OPEN_RIGHT : ROOM_OPEN_DOWN;
            if (rooms->cells[room] & (open | ROOM_OUTSIDE) ||
                rooms->cells[room + rooms->offsets[side]] & ROOM_OUTSIDE)
                continue;
            if (wanted > 0 && rng_below(rng, walls--) < wanted) {
                rooms_toggle(rooms, room, side);
                wanted--;
            }
        }
    }
}

static struct map draw_rooms(const struct rooms *rooms) {
    // A room, the tile to its right, and the two below those, by its open sides.
    static const char upper[][2] = {{'.', '#'}, {'.', '.'}, {'.', '#'}, {'.', '.'}};
    static const char lower[][2] = {{'#', '#'}, {'#', '#'}, {'.', '#'}, {'.', '#'}};
    const struct size size = rooms->size;
    const struct map map = map_filled(tiles_for(size), MAP_WALL);
    for (int y = 0; y < size.height; y++) {
        const uint8_t *row = &rooms->cells[rooms_index(rooms, 0, y)];
        char *tile = &map.tiles[grid_index(map.size, (struct point){1, 2 * y + 1})];
        for (int x = 0; x < size.width; x++, tile += 2) {
            const int open = row[x] & (ROOM_OPEN_RIGHT | ROOM_OPEN_DOWN);
            memcpy(tile, upper[open], 2);
            memcpy(tile + map.size.width, lower[open], 2);
        }
    }
    return map;
}

struct map maze_carve(const struct level *level, struct rng *rng, struct carving *carving) {
    static void (*const carvers[GENERATOR_COUNT])(struct rooms, struct rng *) = {
        [GENERATOR_BACKTRACKER] = carve_backtracker,
        [GENERATOR_PRIM] = carve_prim,
        [GENERATOR_KRUSKAL] = carve_kruskal,
        [GENERATOR_WILSON] = carve_wilson,
        [GENERATOR_ELLER] = carve_eller,
        [GENERATOR_DIVISION] = carve_division,
    };
    const struct size size = {level_number(level, MAZE_WIDTH), level_number(level, MAZE_HEIGHT)};
    const struct rooms rooms = rooms_create(size, carving);
    carvers[level_number(level, MAZE_GENERATOR)](rooms, rng);
    add_loops(&rooms, level_number(level, MAZE_LOOPS), rng);
    const struct map map = draw_rooms(&rooms);
    free(rooms.cells);
    return map;
}

// Puts a mark on free floor, unless the maze is too crowded to find any.
static void scatter(struct map *map, char mark, struct rng *rng) {
    for (int try = 0; try < 2 * SCATTER_TRIES; try++) {
        const int index = rng_below(rng, (int)grid_area(map->size));
        const int distance = point_distance(grid_point(map->size, index), first_room);
        if (map->tiles[index] == MAP_FLOOR && (distance > SAFE_DISTANCE || try >= SCATTER_TRIES)) {
            map->tiles[index] = mark;
            return;
        }
    }
}

// A row of `monsters` with no tile needs a monster of its kind to tune.
static void scatter_monsters(struct map *map, const struct level *level, struct rng *rng) {
    const struct value *table = level_value(level, MAZE_MONSTERS);
    for (int i = 0; i < table->count; i++) {
        const struct value *row = table->items[i].items;
        if (row[MONSTER_X].number < 0)
            scatter(map, MONSTER_MARKS[row[MONSTER_KIND].number], rng);
    }
    for (int i = 0; i < level_number(level, MAZE_MONSTER_COUNT); i++) {
        scatter(map, MONSTER_MARKS[i % MONSTER_KIND_COUNT], rng);
        scatter(map, MARK_POTION, rng);
    }
}

// In a small maze the far corner is often a short walk away, so the exit is the room on the right
// or bottom edge that takes longest to reach.
static struct point choose_exit(const struct map *map) {
    const struct point corner = {map->size.width - 2, map->size.height - 2};
    const size_t area = grid_area(map->size);
    if (area > SMALL_MAZE_TILES)
        return corner;
    bool *blocked = memory_resize(NULL, area, sizeof *blocked);
    int *distances = memory_resize(NULL, area, sizeof *distances);
    for (size_t i = 0; i < area; i++)
        blocked[i] = map->tiles[i] == MAP_WALL;
    path_distances(&(struct path_grid){map->size, false, blocked},
                   grid_index(map->size, first_room), distances);
    int furthest = grid_index(map->size, corner);
    for (int y = 1; y <= corner.y; y += 2) {
        for (int x = y == corner.y ? 1 : corner.x; x <= corner.x; x += 2) {
            const int room = grid_index(map->size, (struct point){x, y});
            furthest = distances[room] > distances[furthest] ? room : furthest;
        }
    }
    free(distances);
    free(blocked);
    return grid_point(map->size, furthest);
}

void maze_generate(struct level *level, struct rng *rng) {
    if (level_value(level, MAZE_MAP)->map.tiles)
        return;
    struct map map = maze_carve(level, rng, NULL);
    map.tiles[grid_index(map.size, first_room)] = MARK_START;
    map.tiles[grid_index(map.size, choose_exit(&map))] = MARK_EXIT;
    scatter_monsters(&map, level, rng);
    settings_put(&level->settings, MAZE_MAP, (struct value){.map = map});
}
