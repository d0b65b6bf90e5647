// A rectangle of tiles, as drawn in a level file. Floor is always '.', never a space.
#pragma once

#include <stdint.h>

#include "base/grid.h"
#include "engine/style.h"

enum {
    MAP_FLOOR = '.',
    MAP_WALL = '#',
};

struct map {
    struct size size;
    char *tiles; // row by row, with no separators; NULL where there is no map
};

// A character that a game's maps may hold, besides floor. A list ends with a zero `tile`.
struct mark {
    char tile;
    const char *name; // "wall", "start"
    enum role role;   // its colour in the editor
    bool single;      // at most one on a map: the editor moves it and the loader refuses a second
};

struct map map_filled(struct size size, char tile);
struct map map_copy(const struct map *map);
void map_free(struct map *map);

// Finds the first such tile.
bool map_find(const struct map *map, char tile, struct point *at);

// Outside the map is wall.
static inline char map_tile(const struct map *map, struct point at) {
    return (char)(grid_contains(map->size, at) ? map->tiles[grid_index(map->size, at)] : MAP_WALL);
}
