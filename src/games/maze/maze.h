// The state of a game in a maze. A turn is the player's step, then one move by each monster.
#pragma once

#include "games/maze/fight.h"
#include "games/maze/monsters.h"

// Actions 0 to 3 are a step in that `enum direction`.
enum {
    MAZE_WAIT = DIRECTION_COUNT,
    MAZE_ACTION_COUNT,
};

enum {
    MAZE_ALL_KEYS = (1 << MAZE_KEY_COUNT) - 1,
    MAZE_TREASURE_WORTH = 20, // steps off the score
};

// What is remembered of each tile. The live route is the player's walk with every loop and dead end
// taken out; a tile that is visited but not live has been abandoned.
enum trail {
    TRAIL_HEADING = 3, // a mask: the direction in which the live route entered
    TRAIL_LIVE = 4,
    TRAIL_VISITED = 8, // so whatever lay there has been taken
    TRAIL_SEEN = 16,   // kept only in fog
};

// The latest turn in which anything happened, for the message line.
struct maze_news {
    int step;
    char found; // the mark of what was picked up, or 0
    bool fought;
    struct fight fight; // the last of that turn, with the harm of them all
};

struct maze {
    const struct level *level;
    struct map map;           // the level's, and never changed
    struct point start, exit; // the last exit, where there are several
    int treasure_total;
    unsigned key_kinds;      // the keys that the maze holds, as bits
    unsigned door_kinds;     // likewise, the keys for which it has doors
    bool furnished;          // it has more than walls, a start and exits
    struct actions shortest; // from the start; empty if there is no way out
    int monster_count;
    struct breed *breeds;

    struct monster *monsters;
    uint8_t *trail; // `enum trail` for each tile
    struct point at;
    enum direction heading; // of the last step
    int steps, visited, health, treasure;
    unsigned keys;
    enum outcome outcome;
    struct maze_news news;
};

extern const struct rules maze_rules;

// The bit of the key that this mark is, or 0.
static inline unsigned maze_key_bit(char mark) {
    return mark >= MARK_KEY && mark < MARK_KEY + MAZE_KEY_COUNT ? 1U << (mark - MARK_KEY) : 0;
}

// The bit of the key that opens this mark, or 0 if it is not a door.
static inline unsigned maze_door_bit(char mark) {
    return mark >= MARK_DOOR && mark < MARK_DOOR + MAZE_KEY_COUNT ? 1U << (mark - MARK_DOOR) : 0;
}

static inline bool maze_mark_admits(char mark, unsigned keys) {
    return mark != MAP_WALL && !(maze_door_bit(mark) & ~keys);
}

static inline bool maze_admits(const struct maze *maze, struct point tile, unsigned keys) {
    return maze_mark_admits(map_tile(&maze->map, tile), keys);
}

static inline unsigned maze_trail(const struct maze *maze, struct point tile) {
    return grid_contains(maze->map.size, tile) ? maze->trail[grid_index(maze->map.size, tile)] : 0;
}

static inline struct point maze_after(struct point tile, int action) {
    return action == MAZE_WAIT ? tile : point_step(tile, (enum direction)action);
}

static inline bool maze_has_way_out(const struct maze *maze) {
    return maze->shortest.count > 0;
}

// The key, treasure or potion that still lies on a tile, or 0.
char maze_item(const struct maze *maze, struct point tile);

// What stars are rated against.
int maze_par(const struct maze *maze);
