#include "engine/map.h"

#include <string.h>

#include "base/memory.h"

struct map map_filled(struct size size, char tile) {
    const size_t area = grid_area(size);
    return (struct map){size, memset(memory_resize(NULL, area, 1), tile, area)};
}

struct map map_copy(const struct map *map) {
    if (!map->tiles)
        return *map;
    return (struct map){map->size, memory_copy(map->tiles, grid_area(map->size), 1)};
}

void map_free(struct map *map) {
    free(map->tiles);
    *map = (struct map){0};
}

bool map_find(const struct map *map, char tile, struct point *at) {
    const char *found = map->tiles ? memchr(map->tiles, tile, grid_area(map->size)) : NULL;
    if (found)
        *at = grid_point(map->size, (int)(found - map->tiles));
    return found != NULL;
}
