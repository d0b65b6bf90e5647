#include "games/snake/ai/roads.h"

#include "base/memory.h"

static int nothing(const struct roads *roads) {
    return (int)grid_area(roads->lanes.size);
}

// Always taking the same way leads round and round one post.
static void number_posts(struct roads *roads, enum way way) {
    const struct lanes *lanes = &roads->lanes;
    for (int first = 0; first < nothing(roads); first++) {
        if (lanes->exits[WAY_ROUND][first] == NO_CELL || roads->sites[first].posts[way])
            continue;
        int cell = first;
        do {
            roads->sites[cell].posts[way] = roads->spot_count;
            cell = lanes->exits[lanes->exits[way][cell] == NO_CELL ? WAY_ROUND : way][cell];
        } while (cell != first);
        roads->spot_count++;
    }
}

static void add_flanks(const struct roads *roads, const struct path_grid *grid, int from,
                       struct road *road) {
    const bool junction = road->kind == ROAD_JUNCTION;
    const int partner = junction ? lanes_partner(&roads->lanes, from) : from;
    int count = 0;
    if (junction)
        road->flanks[count++] = (uint16_t)partner;
    for (enum direction side = UP; side <= LEFT; side++) {
        const int flank = path_neighbour(grid, road->to, side);
        if (flank != NO_CELL && flank != from && flank != partner && count < FLANK_COUNT)
            road->flanks[count++] = (uint16_t)flank;
    }
    road->walls = (uint8_t)(FLANK_COUNT - count);
    while (count < FLANK_COUNT)
        road->flanks[count++] = (uint16_t)road->to;
}

static struct road make_road(const struct roads *roads, const struct path_grid *grid, int from,
                             int index) {
    const struct lanes *lanes = &roads->lanes;
    const enum way way = (enum way)(index % WAY_COUNT);
    struct road road = {(index < WAY_COUNT ? lanes->exits : lanes->entries)[way][from]};
    if (road.to == NO_CELL)
        return road;
    if (index >= WAY_COUNT) {
        road.kind = ROAD_AGAINST;
        road.post = from;
    } else if (lanes->exits[WAY_ACROSS][from] == NO_CELL) {
        road.kind = ROAD_ONLY;
        road.post = nothing(roads);
    } else {
        road.kind = ROAD_JUNCTION;
        road.post = roads->sites[road.to].posts[way == WAY_ROUND ? WAY_ACROSS : WAY_ROUND];
    }
    add_flanks(roads, grid, from, &road);
    return road;
}

void roads_build(struct roads *roads, struct lanes lanes, const struct path_grid *grid) {
    const size_t area = grid_area(lanes.size);
    *roads = (struct roads){
        .lanes = lanes,
        .wraps = grid->wraps,
        .spot_count = (int)area + 1,
        .sites = memory_zeroed(area, sizeof *roads->sites),
        .from = {lanes.entries[WAY_ROUND], lanes.entries[WAY_ACROSS], lanes.exits[WAY_ROUND],
                 lanes.exits[WAY_ACROSS]},
    };
    for (int cell = 0; cell < (int)area; cell++) {
        roads->sites[cell].at = grid_point(lanes.size, cell);
        roads->cell_count += lanes.exits[WAY_ROUND][cell] != NO_CELL;
    }
    number_posts(roads, WAY_ROUND);
    number_posts(roads, WAY_ACROSS);
    for (int index = 0; index < ROAD_COUNT; index++) {
        roads->out[index] = memory_resize(NULL, area, sizeof *roads->out[index]);
        for (int cell = 0; cell < (int)area; cell++)
            roads->out[index][cell] = make_road(roads, grid, cell, index);
    }
}

void roads_free(struct roads *roads) {
    lanes_free(&roads->lanes);
    free(roads->sites);
    for (int index = 0; index < ROAD_COUNT; index++)
        free(roads->out[index]);
}

const struct road *roads_between(const struct roads *roads, int from, int to) {
    for (int index = 0; index < ROAD_COUNT; index++)
        if (roads->out[index][from].to == to)
            return &roads->out[index][from];
    return NULL;
}
