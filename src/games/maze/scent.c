#include "games/maze/scent.h"

#include <string.h>

#include "games/maze/maze.h"

int scent_slot(const struct scent *scent, struct point tile) {
    const struct size window = {SCENT_SIDE, SCENT_SIDE};
    const struct point at = {tile.x - scent->source.x + SCENT_RADIUS,
                             tile.y - scent->source.y + SCENT_RADIUS};
    return grid_contains(window, at) ? grid_index(window, at) : SCENT_NONE;
}

int scent_distance(const struct scent *scent, struct point tile) {
    const int slot = scent_slot(scent, tile);
    return slot == SCENT_NONE ? SCENT_NONE : scent->distances[slot];
}

static void spread(struct scent *scent, const struct map *map, struct point source, unsigned keys,
                   const struct point *nose, int limit) {
    struct point queue[SCENT_AREA];
    int count = 0;
    scent->source = source;
    memset(scent->distances, SCENT_NONE, sizeof scent->distances);
    scent->distances[scent_slot(scent, source)] = 0;
    queue[count++] = source;

    for (int head = 0; head < count; head++) {
        const struct point at = queue[head];
        const int distance = scent_distance(scent, at);
        if (distance > limit)
            return;
        if (nose && point_equal(at, *nose))
            limit = distance;
        for (int heading = 0; heading < DIRECTION_COUNT; heading++) {
            const struct point next = point_step(at, (enum direction)heading);
            const char mark = map_tile(map, next);
            if (mark == MARK_EXIT || !maze_mark_admits(mark, keys))
                continue;
            const int slot = scent_slot(scent, next);
            if (slot != SCENT_NONE && scent->distances[slot] == SCENT_NONE) {
                scent->distances[slot] = (int16_t)(distance + 1);
                queue[count++] = next;
            }
        }
    }
}

bool scent_track(struct scent *scent, const struct map *map, struct point source, struct point nose,
                 int limit) {
    spread(scent, map, source, 0, &nose, limit);
    const int distance = scent_distance(scent, nose);
    return distance != SCENT_NONE && distance <= limit;
}

void scent_spread(struct scent *scent, const struct map *map, struct point source, unsigned keys) {
    spread(scent, map, source, keys, NULL, SCENT_UNLIMITED);
}

enum direction scent_inward(const struct scent *scent, struct point tile) {
    const int nearer = scent_distance(scent, tile) - 1;
    enum direction heading = UP;
    while (heading < LEFT && scent_distance(scent, point_step(tile, heading)) != nearer)
        heading = direction_right(heading);
    return heading;
}
