// What a maze level can say: its options, and the marks on its map.
#pragma once

#include "engine/game.h"

extern const struct game maze_game;
extern const struct option maze_options[];

enum maze_option {
    MAZE_WIDTH,
    MAZE_HEIGHT,
    MAZE_GENERATOR,
    MAZE_LOOPS,
    MAZE_MONSTER_COUNT,
    MAZE_FOG,
    MAZE_SIGHT,
    MAZE_PAR,
    MAZE_HEALTH,
    MAZE_FIGHT,
    MAZE_MONSTERS,
    MAZE_AI,
    MAZE_TRAIL,
    MAZE_MAP,
};

// The members of `fight`.
enum fight_option {
    FIGHT_BLOW,
    FIGHT_ATTACK,
    FIGHT_MAGIC,
    FIGHT_ALL_OUT,
    FIGHT_HEALING,
    FIGHT_WOUNDED,
    FIGHT_MAGIC_ODDS,
    FIGHT_FLEE_ODDS,
    FIGHT_REST,
    FIGHT_POTION,
};

// The members of each row of `monsters`.
enum monster_option {
    MONSTER_KIND,
    MONSTER_X,
    MONSTER_Y,
    MONSTER_HEALTH,
    MONSTER_SIGHT,
    MONSTER_ROUTE,
    MONSTER_CARRIES,
};

enum maze_generator {
    GENERATOR_BACKTRACKER,
    GENERATOR_PRIM,
    GENERATOR_KRUSKAL,
    GENERATOR_WILSON,
    GENERATOR_ELLER,
    GENERATOR_DIVISION,
    GENERATOR_COUNT,
};

enum maze_walker {
    WALKER_BEST,
    WALKER_DFS,
    WALKER_WALL,
    WALKER_FLOOD,
    WALKER_COUNT,
};

enum monster_kind {
    PATROLLER,
    CHASER,
    EVADER,
    GUARD,
    MONSTER_KIND_COUNT,
};

enum loot {
    LOOT_USUAL, // only in a level: treasure for an evader, else nothing
    LOOT_NOTHING,
    LOOT_TREASURE,
    LOOT_KEY, // the first of MAZE_KEY_COUNT
};

enum maze_mark {
    MARK_START = '@',
    MARK_EXIT = 'E',
    MARK_KEY = 'a',      // the first of MAZE_KEY_COUNT
    MARK_DOOR = 'A',     // likewise
    MARK_WAYPOINT = '1', // the first of MAZE_WAYPOINT_COUNT
    MARK_TREASURE = '$',
    MARK_POTION = '+',
};

// In the order of `enum monster_kind`.
#define MONSTER_MARKS "PHVG"

// The `route` of a patroller that goes up and down its corridor.
#define MAZE_ROUTE_PACE "pace"

enum {
    MAZE_ROOM_LIMIT = 2000,
    MAZE_TILE_LIMIT = 2 * MAZE_ROOM_LIMIT + 1,
    MAZE_KEY_COUNT = 4,
    MAZE_WAYPOINT_COUNT = 9,
    MAZE_ROUTE_LIMIT = 16, // waypoints in one patrol
    MAZE_MONSTER_LIMIT = 64,
    MAZE_SIGHT_LIMIT = 30,
};

extern const char *const maze_walker_names[];
extern const char *const monster_kind_names[];
