#include "games/maze/monsters.h"

#include "base/numbers.h"
#include "games/maze/scent.h"
#include "games/maze/sight.h"

enum {
    REST_PERIOD = 3,    // chasers and evaders move on two turns out of three
    SEARCH_TURNS = 3,   // a guard looks about for this long before it gives up
    FRIGHT_TURNS = 5,   // a monster that has fled runs for this long
    WAKING_RANGE = 128, // those further from the player sleep, and cost no time
};

const struct nature monster_natures[MONSTER_KIND_COUNT] = {
    [PATROLLER] = {.health = 45, .epitaph = "A patroller beat you."},
    [CHASER] = {.health = 50, .sight = 12, .epitaph = "A chaser ran you down."},
    [EVADER] = {.health = 20,
                .sight = 6,
                .loot = MARK_TREASURE,
                .epitaph = "A cornered evader beat you."},
    [GUARD] = {.health = 70, .sight = 6, .epitaph = "A guard beat you."},
};

// One monster's turn. Each kind's function sets its mood and returns the tile that it wants.
struct turn {
    const struct maze *maze;
    const struct breed *breed;
    struct monster *monster;
    struct point player;
    bool tired;
    struct scent scent;
};

bool monster_may_enter(char mark) {
    return mark != MARK_EXIT && maze_mark_admits(mark, 0);
}

bool monster_is_wounded(const struct maze *maze, const struct breed *breed,
                        const struct monster *monster) {
    return monster->health * 100 <= breed->health * fight_setting(maze->level, FIGHT_WOUNDED);
}

void monster_frighten(struct monster *monster) {
    monster->mood = MOOD_FRIGHTENED;
    monster->timer = FRIGHT_TURNS;
}

static bool smells(struct turn *turn, struct point source, int range) {
    const struct point nose = turn->monster->at;
    return point_distance(source, nose) <= range &&
           scent_track(&turn->scent, &turn->maze->map, source, nose, range);
}

static struct point towards(struct turn *turn, struct point goal, int range) {
    const struct point at = turn->monster->at;
    if (point_equal(at, goal) || !smells(turn, goal, range))
        return at;
    return point_step(at, scent_inward(&turn->scent, at));
}

static int ways_from(const struct map *map, struct point tile) {
    int ways = 0;
    for (int heading = 0; heading < DIRECTION_COUNT; heading++)
        ways += monster_may_enter(map_tile(map, point_step(tile, (enum direction)heading)));
    return ways;
}

// Up the player's scent, which must be fresh, by the tile that leaves the most ways open.
static struct point away(const struct turn *turn) {
    const struct point at = turn->monster->at;
    struct point best = at;
    int most_ways = 0;
    for (int heading = 0; heading < DIRECTION_COUNT; heading++) {
        const struct point next = point_step(at, (enum direction)heading);
        if (scent_distance(&turn->scent, next) <= scent_distance(&turn->scent, at))
            continue;
        const int ways = ways_from(&turn->maze->map, next);
        if (ways > most_ways) {
            most_ways = ways;
            best = next;
        }
    }
    return best;
}

static struct point flee(struct turn *turn) {
    struct monster *monster = turn->monster;
    if (--monster->timer == 0)
        monster->mood = MOOD_CALM;
    return smells(turn, turn->player, 2 * FRIGHT_TURNS) ? away(turn) : monster->at;
}

static struct point patrol(struct turn *turn) {
    const struct breed *breed = turn->breed;
    struct monster *monster = turn->monster;
    if (point_equal(monster->at, breed->stops[monster->stop]))
        monster->stop = (monster->stop + 1) % breed->stop_count;
    return towards(turn, breed->stops[monster->stop], SCENT_UNLIMITED);
}

static struct point chase(struct turn *turn) {
    const struct breed *breed = turn->breed;
    struct monster *monster = turn->monster;
    const struct point next = towards(turn, turn->player, breed->sight);
    const bool noticed = !point_equal(next, monster->at);
    const bool wounded = monster_is_wounded(turn->maze, breed, monster);
    if (noticed && !wounded && !turn->tired) {
        monster->mood = MOOD_ALERT;
        return next;
    }
    monster->mood = noticed || wounded ? MOOD_RESTING : MOOD_CALM;
    monster->health =
        min_int(monster->health + fight_setting(turn->maze->level, FIGHT_REST), breed->health);
    return monster->at;
}

static struct point evade(struct turn *turn) {
    struct monster *monster = turn->monster;
    if (!smells(turn, turn->player, turn->breed->sight))
        monster->mood = MOOD_CALM;
    else
        monster->mood = turn->tired ? MOOD_RESTING : MOOD_ALERT;
    return monster->mood == MOOD_ALERT ? away(turn) : monster->at;
}

static struct point guard(struct turn *turn) {
    struct monster *monster = turn->monster;
    if (sight_clear(&turn->maze->map, monster->at, turn->player, turn->breed->sight)) {
        monster->mood = MOOD_ALERT;
        monster->last_seen = turn->player;
        monster->timer = SEARCH_TURNS;
    } else if (monster->mood != MOOD_CALM) {
        monster->mood = MOOD_SEARCHING;
    }
    if (monster->mood == MOOD_CALM)
        return towards(turn, turn->breed->home, SCENT_UNLIMITED);

    const struct point next = towards(turn, monster->last_seen, SCENT_UNLIMITED);
    if (monster->mood == MOOD_SEARCHING && point_equal(next, monster->at) && --monster->timer == 0)
        monster->mood = MOOD_CALM;
    return next;
}

monster_set monsters_at(const struct maze *maze, const struct monster *monsters,
                        struct point tile) {
    monster_set found = 0;
    for (int i = 0; i < maze->monster_count; i++)
        if (monsters[i].health > 0 && point_equal(monsters[i].at, tile))
            found |= (monster_set)1 << i;
    return found;
}

monster_set monsters_move(const struct maze *maze, struct monster *monsters, struct point player,
                          int turn_number) {
    static struct point (*const behaviours[])(struct turn *) = {
        [PATROLLER] = patrol, [CHASER] = chase, [EVADER] = evade, [GUARD] = guard};
    struct turn turn; // not zeroed, as the scent is large
    turn.maze = maze;
    turn.player = player;
    turn.tired = turn_number % REST_PERIOD == 0;

    monster_set attackers = 0;
    for (int i = 0; i < maze->monster_count; i++) {
        struct monster *monster = &monsters[i];
        if (monster->health == 0 || point_distance(monster->at, player) > WAKING_RANGE)
            continue;
        turn.monster = monster;
        turn.breed = &maze->breeds[i];
        const bool frightened = monster->mood == MOOD_FRIGHTENED;
        const struct point next = frightened ? flee(&turn) : behaviours[turn.breed->kind](&turn);
        if (point_equal(next, monster->at))
            continue;

        // Hunters queue up behind each other. Any other squeezes past, so that none is ever stuck.
        if (point_equal(next, player))
            attackers |= (monster_set)1 << i;
        else if (monster->mood != MOOD_ALERT || !monsters_at(maze, monsters, next))
            monster->at = next;
    }
    return attackers;
}
