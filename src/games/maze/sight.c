#include "games/maze/sight.h"

static bool is_opaque(const struct map *map, struct point tile) {
    return !maze_mark_admits(map_tile(map, tile), 0);
}

bool sight_clear(const struct map *map, struct point from, struct point to, int range) {
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    if (across * across + down * down > range * (range + 1))
        return false;
    const enum direction sideways = to.x > from.x ? RIGHT : LEFT;
    const enum direction vertically = to.y > from.y ? DOWN : UP;

    // The line runs from centre to centre. `lead` says which edge of a tile it leaves by; through
    // a corner, it passes only if both of the tiles beside that are clear.
    int lead = across - down;
    for (struct point at = from; !point_equal(at, to);) {
        if (!point_equal(at, from) && is_opaque(map, at))
            return false;
        if (lead == 0 && (is_opaque(map, point_step(at, sideways)) ||
                          is_opaque(map, point_step(at, vertically))))
            return false;
        const int edge = lead;
        if (edge >= 0) {
            at = point_step(at, sideways);
            lead -= 2 * down;
        }
        if (edge <= 0) {
            at = point_step(at, vertically);
            lead += 2 * across;
        }
    }
    return true;
}

static void reveal_around(struct maze *maze, struct point floor) {
    for (int y = floor.y - 1; y <= floor.y + 1; y++) {
        for (int x = floor.x - 1; x <= floor.x + 1; x++) {
            const struct point tile = {x, y};
            if (grid_contains(maze->map.size, tile) &&
                (point_equal(tile, floor) || is_opaque(&maze->map, tile)))
                maze->trail[grid_index(maze->map.size, tile)] |= TRAIL_SEEN;
        }
    }
}

void sight_reveal(struct maze *maze) {
    const int range = level_number(maze->level, MAZE_SIGHT);
    for (int y = maze->at.y - range; y <= maze->at.y + range; y++) {
        for (int x = maze->at.x - range; x <= maze->at.x + range; x++) {
            const struct point tile = {x, y};
            if (!is_opaque(&maze->map, tile) && sight_clear(&maze->map, maze->at, tile, range))
                reveal_around(maze, tile);
        }
    }
}
