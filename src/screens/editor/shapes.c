#include "screens/editor/shapes.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

static int part_way(int from, int to, int step, int steps) {
    const int travelled = (2 * abs(to - from) * step + steps) / (2 * steps);
    return from + (to < from ? -travelled : travelled);
}

void shape_trace(enum tool tool, struct point from, struct point to,
                 void (*visit)(void *context, struct point at), void *context) {
    if (tool == TOOL_BOX) {
        const struct point corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
        for (int i = 1; i < COUNT_OF(corners); i++)
            shape_trace(TOOL_LINE, corners[i - 1], corners[i], visit, context);
        return;
    }
    const int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    visit(context, from);
    for (int step = 1; step <= steps; step++)
        visit(context, (struct point){part_way(from.x, to.x, step, steps),
                                      part_way(from.y, to.y, step, steps)});
}

// Fills a run of a row at a time, and remembers one tile of each run that touches it.
struct map shape_flooded(const struct map *map, struct point from, char tile) {
    const struct map flooded = map_copy(map);
    const int width = map->size.width;
    const char old = map_tile(map, from);
    struct point *seeds = NULL;
    size_t capacity = 0;
    size_t count = 0;
    for (struct point at = from; old != tile; at = seeds[--count]) {
        char *row = flooded.tiles + grid_index(map->size, (struct point){0, at.y});
        int left = at.x;
        int right = at.x;
        while (right < width && row[right] == old)
            right++;
        while (right > at.x && left > 0 && row[left - 1] == old)
            left--;
        memset(row + left, tile, (size_t)(right - left));
        for (int y = at.y - 1; y <= at.y + 1; y += 2) {
            const char *beside =
                y >= 0 && y < map->size.height ? row + (ptrdiff_t)(y - at.y) * width : NULL;
            for (int x = left; beside && x < right; x++) {
                if (beside[x] != old || (x > left && beside[x - 1] == old))
                    continue;
                seeds = memory_grow(seeds, count, &capacity, sizeof *seeds);
                seeds[count++] = (struct point){x, y};
            }
        }
        if (count == 0)
            break;
    }
    free(seeds);
    return flooded;
}

static bool is_walled(const struct map *map, struct point from, enum direction along) {
    for (struct point at = from; grid_contains(map->size, at); at = point_step(at, along))
        if (map_tile(map, at) != MAP_WALL)
            return false;
    return true;
}

static void build_wall(const struct map *map, struct point from, enum direction along) {
    for (struct point at = from; grid_contains(map->size, at); at = point_step(at, along))
        map->tiles[grid_index(map->size, at)] = MAP_WALL;
}

struct map shape_resized(const struct map *map, struct size size) {
    const struct size old = map->size;
    const struct map resized = map_filled(size, MAP_FLOOR);
    const bool right = is_walled(map, (struct point){old.width - 1, 0}, DOWN);
    const bool bottom = is_walled(map, (struct point){0, old.height - 1}, RIGHT);
    for (struct point at = {0, 0}; at.y < min_int(old.height - bottom, size.height); at.y++)
        memcpy(resized.tiles + grid_index(size, at), map->tiles + grid_index(old, at),
               (size_t)min_int(old.width - right, size.width));
    if (right)
        build_wall(&resized, (struct point){size.width - 1, 0}, DOWN);
    if (bottom)
        build_wall(&resized, (struct point){0, size.height - 1}, RIGHT);
    if (is_walled(map, (struct point){0, 0}, DOWN))
        build_wall(&resized, (struct point){0, 0}, DOWN);
    if (is_walled(map, (struct point){0, 0}, RIGHT))
        build_wall(&resized, (struct point){0, 0}, RIGHT);
    return resized;
}

static bool is_across(enum mirror mirror) {
    return mirror == MIRROR_LEFT_TO_RIGHT || mirror == MIRROR_FLIP_ACROSS;
}

struct point shape_image(struct size size, enum mirror mirror, struct point at) {
    return is_across(mirror) ? (struct point){size.width - 1 - at.x, at.y}
                             : (struct point){at.x, size.height - 1 - at.y};
}

bool shape_is_covered(struct size size, enum mirror mirror, struct point at) {
    return (mirror == MIRROR_LEFT_TO_RIGHT && 2 * at.x >= size.width) ||
           (mirror == MIRROR_TOP_TO_BOTTOM && 2 * at.y >= size.height);
}

static void copy_reversed(char *restrict to, const char *restrict from, int count) {
    for (int i = 0; i < count; i++)
        to[i] = from[count - 1 - i];
}

// Takes out the image of a mark, and puts the mark back where it was covered.
static void keep_single(const struct map *map, const struct map *mirrored, enum mirror mirror,
                        struct point at) {
    const struct point image = shape_image(map->size, mirror, at);
    char *there = &mirrored->tiles[grid_index(map->size, image)];
    if (!point_equal(at, image) && *there == map_tile(map, at))
        *there = MAP_FLOOR;
    mirrored->tiles[grid_index(map->size, at)] = map_tile(map, at);
}

struct map shape_mirrored(const struct map *map, enum mirror mirror, const struct mark *marks) {
    const struct size size = map->size;
    const struct map mirrored = {size, memory_resize(NULL, grid_area(size), 1)};
    for (struct point at = {0, 0}; at.y < size.height; at.y++) {
        const bool moves = mirror == MIRROR_FLIP_DOWN || shape_is_covered(size, mirror, at);
        const char *source =
            map->tiles + grid_index(size, moves ? shape_image(size, mirror, at) : at);
        char *row = mirrored.tiles + grid_index(size, at);
        int kept = size.width;
        if (is_across(mirror))
            kept = shape_is_flip(mirror) ? 0 : (size.width + 1) / 2;
        memcpy(row, source, (size_t)kept);
        copy_reversed(row + kept, source, size.width - kept);
    }
    struct point at;
    for (const struct mark *mark = marks; mark->tile && !shape_is_flip(mirror); mark++)
        if (mark->single && map_find(map, mark->tile, &at))
            keep_single(map, &mirrored, mirror, at);
    return mirrored;
}
