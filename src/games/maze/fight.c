#include "games/maze/fight.h"

#include "base/numbers.h"
#include "games/maze/maze.h"

static int roll_blow(const struct level *level, struct rng *rng) {
    const int usual = fight_setting(level, FIGHT_BLOW);
    const int spread = usual / 3;
    return usual - spread + rng_below(rng, 2 * spread + 1);
}

static enum tactic choose_tactic(const struct level *level, bool wounded, struct rng *rng) {
    if (wounded)
        return (enum tactic)rng_below(rng, TACTIC_COUNT);
    return rng_percent(rng, fight_setting(level, FIGHT_MAGIC_ODDS)) ? TACTIC_MAGIC : TACTIC_ATTACK;
}

// The monster's half of a round. False if that ends the fight; until then `end` stays FIGHT_WON.
static bool answer(struct maze *maze, int monster_index, struct fight *fight, struct rng *rng) {
    static const enum fight_option harms[] = {[TACTIC_ATTACK] = FIGHT_ATTACK,
                                              [TACTIC_MAGIC] = FIGHT_MAGIC,
                                              [TACTIC_ALL_OUT] = FIGHT_ALL_OUT};
    const struct level *level = maze->level;
    const struct breed *breed = &maze->breeds[monster_index];
    struct monster *monster = &maze->monsters[monster_index];
    const enum tactic tactic = choose_tactic(level, monster_is_wounded(maze, breed, monster), rng);
    fight->uses[tactic]++;

    if (tactic == TACTIC_HEAL) {
        monster->health =
            min_int(monster->health + fight_setting(level, FIGHT_HEALING), breed->health);
    } else if (tactic != TACTIC_FLEE) {
        const int harm = min_int(fight_setting(level, harms[tactic]), maze->health);
        fight->harm += harm;
        maze->health -= harm;
        if (maze->health == 0)
            fight->end = FIGHT_LOST;
    } else if (rng_percent(rng, fight_setting(level, FIGHT_FLEE_ODDS))) {
        monster_frighten(monster);
        fight->end = FIGHT_FLED;
    }
    return fight->end == FIGHT_WON;
}

struct fight fight_out(struct maze *maze, int monster_index, bool ambushed, struct rng *rng) {
    struct monster *monster = &maze->monsters[monster_index];
    struct fight fight = {.kind = maze->breeds[monster_index].kind, .end = FIGHT_WON};
    bool going_on = !ambushed || answer(maze, monster_index, &fight, rng);
    while (going_on) {
        monster->health = max_int(monster->health - roll_blow(maze->level, rng), 0);
        going_on = monster->health > 0 && answer(maze, monster_index, &fight, rng);
    }
    return fight;
}

int fight_expected_harm(const struct level *level, int health, bool ambushed) {
    const int attack = fight_setting(level, FIGHT_ATTACK);
    return attack * health / fight_setting(level, FIGHT_BLOW) + (ambushed ? attack : 0);
}
