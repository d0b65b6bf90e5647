// How monsters sense, think and act. Nothing here is left to chance, so a player can learn their
// ways and an AI can play them forward on a copy; only fights roll dice.
#pragma once

#include "games/maze/options.h"

struct maze;

// A bit for each monster, by its index.
typedef uint64_t monster_set;

// What is usual for a kind.
struct nature {
    int health, sight;
    char loot;
    const char *epitaph; // for a player that it beats
};

extern const struct nature monster_natures[MONSTER_KIND_COUNT];

// What never changes about one monster.
struct breed {
    enum monster_kind kind;
    struct point home;
    int health, sight;
    char loot; // the mark of a key or of treasure, or 0
    struct point stops[MAZE_ROUTE_LIMIT];
    int stop_count;
};

enum mood {
    MOOD_CALM,
    MOOD_ALERT,      // it has noticed the player
    MOOD_SEARCHING,  // a guard that has lost sight of them
    MOOD_RESTING,    // it stayed put this turn to get its breath
    MOOD_FRIGHTENED, // it has fled from a fight
};

struct monster {
    struct point at;
    int health; // 0 once it is beaten
    enum mood mood;
    int timer;              // turns left of searching or of fright
    int stop;               // of a patroller: the one that it is making for
    struct point last_seen; // of a guard: where the player was
};

// Monsters keep out of doorways and exits.
bool monster_may_enter(char mark);

bool monster_is_wounded(const struct maze *maze, const struct breed *breed,
                        const struct monster *monster);

void monster_frighten(struct monster *monster);

// Those that are alive on a tile. `monsters` is the maze's own list or a copy of it.
monster_set monsters_at(const struct maze *maze, const struct monster *monsters, struct point tile);

// Gives each its move in this turn, and returns those that fall upon the player.
monster_set monsters_move(const struct maze *maze, struct monster *monsters, struct point player,
                          int turn_number);
