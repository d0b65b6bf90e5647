#include "base/memory.h"
#include "base/numbers.h"
#include "games/maze/generate/generate.h"
#include "games/maze/inspect.h"
#include "games/maze/maze.h"
#include "games/maze/route.h"
#include "games/maze/setup.h"
#include "games/maze/sight.h"

// The most steps for three stars and for two, in percent of par.
enum { THREE_STAR_PERCENT = 110, TWO_STAR_PERCENT = 160 };

static bool is_item(char mark) {
    return mark == MARK_TREASURE || mark == MARK_POTION || maze_key_bit(mark);
}

char maze_item(const struct maze *maze, struct point tile) {
    const char mark = map_tile(&maze->map, tile);
    return (char)(is_item(mark) && !(maze_trail(maze, tile) & TRAIL_VISITED) ? mark : 0);
}

int maze_par(const struct maze *maze) {
    const int par = level_number(maze->level, MAZE_PAR);
    return par ? par : (int)maze->shortest.count;
}

static uint8_t *trail_at(struct maze *maze, struct point tile) {
    return &maze->trail[grid_index(maze->map.size, tile)];
}

static struct maze_news *news_of_this_turn(struct maze *maze) {
    if (maze->news.step != maze->steps)
        maze->news = (struct maze_news){.step = maze->steps};
    return &maze->news;
}

static void take(struct maze *maze, char item) {
    news_of_this_turn(maze)->found = item;
    maze->keys |= maze_key_bit(item);
    maze->treasure += item == MARK_TREASURE;
    if (item == MARK_POTION)
        maze->health = min_int(maze->health + fight_setting(maze->level, FIGHT_POTION),
                               level_number(maze->level, MAZE_HEALTH));
}

// A step onto the live route abandons all of it beyond that tile.
static void lay_trail(struct maze *maze, struct point to, enum direction heading) {
    uint8_t *next = trail_at(maze, to);
    if (!(*next & TRAIL_LIVE)) {
        maze->visited += !(*next & TRAIL_VISITED);
        *next = (uint8_t)((*next & TRAIL_SEEN) | TRAIL_VISITED | TRAIL_LIVE | heading);
        return;
    }
    for (struct point at = maze->at; !point_equal(at, to);) {
        uint8_t *trail = trail_at(maze, at);
        *trail &= (uint8_t)~TRAIL_LIVE;
        at = point_step(at, direction_reverse((enum direction)(*trail & TRAIL_HEADING)));
    }
}

static void enter(struct maze *maze, struct point tile, enum direction heading) {
    const char item = maze_item(maze, tile);
    if (item)
        take(maze, item);
    lay_trail(maze, tile, heading);
    maze->at = tile;
    maze->heading = heading;
    if (level_number(maze->level, MAZE_FOG))
        sight_reveal(maze);
    if (map_tile(&maze->map, tile) == MARK_EXIT)
        maze->outcome = OUTCOME_WON;
}

static void fight_each(struct maze *maze, monster_set foes, bool ambushed, struct rng *rng) {
    for (int i = 0; foes && maze->outcome == OUTCOME_PLAYING; i++, foes >>= 1) {
        if (!(foes & 1))
            continue;
        struct maze_news *news = news_of_this_turn(maze);
        const int earlier_harm = news->fight.harm;
        news->fought = true;
        news->fight = fight_out(maze, i, ambushed, rng);
        news->fight.harm += earlier_harm;
        if (news->fight.end == FIGHT_LOST)
            maze->outcome = OUTCOME_LOST;
        else if (news->fight.end == FIGHT_WON && maze->breeds[i].loot)
            take(maze, maze->breeds[i].loot);
    }
}

static bool update(void *state, action_id action, struct rng *rng) {
    struct maze *maze = state;
    const struct point to = maze_after(maze->at, action);
    if (maze->outcome != OUTCOME_PLAYING || !maze_admits(maze, to, maze->keys))
        return false;

    maze->steps++;
    if (action != MAZE_WAIT)
        enter(maze, to, (enum direction)action);
    if (maze->monster_count == 0)
        return true;
    fight_each(maze, monsters_at(maze, maze->monsters, to), false, rng);
    if (maze->outcome == OUTCOME_PLAYING)
        fight_each(maze, monsters_move(maze, maze->monsters, to, maze->steps), true, rng);
    return true;
}

static int stars_for(int score, int64_t par) {
    return 1 + (score <= par * TWO_STAR_PERCENT / 100) + (score <= par * THREE_STAR_PERCENT / 100);
}

static struct standing standing(const void *state) {
    const struct maze *maze = state;
    struct standing standing = {
        .outcome = maze->outcome,
        .score = max_int(maze->steps - MAZE_TREASURE_WORTH * maze->treasure, maze->steps > 0),
        .move_ms = maze->monster_count ? 160 : 70,
    };
    if (maze->outcome == OUTCOME_WON) {
        standing.stars = stars_for(standing.score, maze_par(maze));
        standing.reason = maze->steps == (int)maze->shortest.count
                              ? "You are out, by the shortest route."
                              : "You found the way out.";
    } else if (maze->outcome == OUTCOME_LOST) {
        standing.reason = monster_natures[maze->news.fight.kind].epitaph;
    }
    return standing;
}

static void destroy(void *state) {
    struct maze *maze = state;
    actions_free(&maze->shortest);
    free(maze->breeds);
    free(maze->monsters);
    free(maze->trail);
    free(maze);
}

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    (void)rng;
    struct maze *maze = memory_zeroed(1, sizeof *maze);
    maze->level = level;
    maze->map = level_value(level, MAZE_MAP)->map;
    maze->health = level_number(level, MAZE_HEALTH);
    if (!maze_set_up(maze, problem)) {
        destroy(maze);
        return NULL;
    }
    route_find(maze, maze->start, 0, NULL, &maze->shortest);
    maze->trail = memory_zeroed(grid_area(maze->map.size), 1);
    enter(maze, maze->start, RIGHT);
    return maze;
}

static void *copy(const void *state) {
    const struct maze *maze = state;
    const size_t monsters = (size_t)maze->monster_count;
    struct maze *twin = memory_copy(maze, 1, sizeof *maze);
    twin->shortest = (struct actions){0};
    if (maze_has_way_out(maze))
        actions_append(&twin->shortest, maze->shortest.items, maze->shortest.count);
    twin->breeds = memory_copy(maze->breeds, monsters, sizeof *maze->breeds);
    twin->monsters = memory_copy(maze->monsters, monsters, sizeof *maze->monsters);
    twin->trail = memory_copy(maze->trail, grid_area(maze->map.size), 1);
    return twin;
}

static struct word spell(action_id action) {
    return action == MAZE_WAIT ? (struct word){"W"} : spell_direction(action);
}

const struct rules maze_rules = {
    .generate = maze_generate,
    .init = init,
    .inspect = maze_inspect,
    .update = update,
    .standing = standing,
    .copy = copy,
    .destroy = destroy,
    .spell = spell,
    .action_count = MAZE_ACTION_COUNT,
};
