// A meeting with a monster is fought to its end within the turn, blow for blow.
#pragma once

#include "games/maze/options.h"

struct maze;

// What a monster can do in a round.
enum tactic {
    TACTIC_ATTACK,
    TACTIC_MAGIC,
    TACTIC_ALL_OUT,
    TACTIC_HEAL,
    TACTIC_FLEE,
    TACTIC_COUNT,
};

enum fight_end {
    FIGHT_WON,
    FIGHT_FLED,
    FIGHT_LOST,
};

// The story of a fight.
struct fight {
    enum monster_kind kind;
    int uses[TACTIC_COUNT];
    int harm; // to the player
    enum fight_end end;
};

// Changes the health of both sides. Whoever stepped into the other strikes first.
struct fight fight_out(struct maze *maze, int monster_index, bool ambushed, struct rng *rng);

// Roughly the harm that beating a monster of this health costs the player.
int fight_expected_harm(const struct level *level, int health, bool ambushed);

static inline int fight_setting(const struct level *level, enum fight_option option) {
    return level_value(level, MAZE_FIGHT)->items[option].number;
}
