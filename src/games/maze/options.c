#include "games/maze/options.h"

#include <string.h>
#include <strings.h>

const char *const maze_walker_names[] = {"best", "dfs", "wall", "flood", NULL};
const char *const monster_kind_names[] = {"patroller", "chaser", "evader", "guard", NULL};

static const char *const generators[] = {"backtracker", "prim",     "kruskal", "wilson",
                                         "eller",       "division", NULL};
static const char *const loots[] = {"usual", "nothing", "treasure", "a", "b", "c", "d", NULL};

static const struct mark marks[] = {
    {MAP_WALL, "wall", ROLE_WALL},
    {MARK_START, "start", ROLE_PLAYER, .single = true},
    {MARK_EXIT, "exit", ROLE_EXIT},
    {'a', "key a", ROLE_HUE},
    {'A', "door A", ROLE_HUE},
    {'b', "key b", ROLE_HUE + 1},
    {'B', "door B", ROLE_HUE + 1},
    {'c', "key c", ROLE_HUE + 2},
    {'C', "door C", ROLE_HUE + 2},
    {'d', "key d", ROLE_HUE + 3},
    {'D', "door D", ROLE_HUE + 3},
    {MARK_TREASURE, "treasure", ROLE_ITEM},
    {MARK_POTION, "potion", ROLE_GOOD},
    {'P', "patroller", ROLE_MONSTER},
    {'H', "chaser", ROLE_MONSTER},
    {'V', "evader", ROLE_MONSTER},
    {'G', "guard", ROLE_MONSTER},
    {'1', "waypoint 1", ROLE_MUTED, .single = true},
    {'2', "waypoint 2", ROLE_MUTED, .single = true},
    {'3', "waypoint 3", ROLE_MUTED, .single = true},
    {'4', "waypoint 4", ROLE_MUTED, .single = true},
    {'5', "waypoint 5", ROLE_MUTED, .single = true},
    {'6', "waypoint 6", ROLE_MUTED, .single = true},
    {'7', "waypoint 7", ROLE_MUTED, .single = true},
    {'8', "waypoint 8", ROLE_MUTED, .single = true},
    {'9', "waypoint 9", ROLE_MUTED, .single = true},
    {0},
};

static bool is_route(const char *text) {
    const size_t length = strlen(text);
    return strcasecmp(text, MAZE_ROUTE_PACE) == 0 ||
           (length != 1 && length <= MAZE_ROUTE_LIMIT && strspn(text, "123456789") == length);
}

#define NUMBER(name, usual, least, most, description)                                      \
    {                                                                                      \
        .key = (name), .type = OPTION_INTEGER, .help = (description), .fallback = (usual), \
        .min = (least), .max = (most)                                                      \
    }

static const struct option fight_options[] = {
    [FIGHT_BLOW] =
        NUMBER("blow", 15, 1, 999, "The harm that your blow does, give or take a third."),
    [FIGHT_ATTACK] = NUMBER("attack", 10, 1, 999, "The harm that a monster's normal attack does."),
    [FIGHT_MAGIC] = NUMBER("magic", 18, 1, 999, "The harm that its magic does."),
    [FIGHT_ALL_OUT] = NUMBER("all_out", 24, 1, 999, "The harm that its all-out attack does."),
    [FIGHT_HEALING] = NUMBER("healing", 10, 0, 999, "The health that it gains by healing."),
    [FIGHT_WOUNDED] = NUMBER("wounded", 50, 0, 99,
                             "At or below this percentage of its health, a monster is wounded."),
    [FIGHT_MAGIC_ODDS] = NUMBER("magic_odds", 10, 0, 100,
                                "The percentage of a healthy monster's attacks that are magic."),
    [FIGHT_FLEE_ODDS] =
        NUMBER("flee_odds", 50, 0, 100, "The percentage of its tries to flee that succeed."),
    [FIGHT_REST] = NUMBER("rest", 5, 0, 999, "The health that a chaser regains in a turn of rest."),
    [FIGHT_POTION] = NUMBER("potion", 40, 1, 999, "The health that a potion gives you."),
    {0},
};

static const struct option monster_options[] = {
    [MONSTER_KIND] = {"kind", OPTION_CHOICE, "How it behaves.", .choices = monster_kind_names},
    [MONSTER_X] = NUMBER("x", -1, -1, MAZE_TILE_LIMIT - 1,
                         "Its column, from 0; -1 tunes every monster of the kind on the map."),
    [MONSTER_Y] = NUMBER("y", -1, -1, MAZE_TILE_LIMIT - 1, "Its row, from 0; -1 as for x."),
    [MONSTER_HEALTH] = NUMBER("health", 0, 0, 999, "Its health; 0 for what is usual for its kind."),
    [MONSTER_SIGHT] = NUMBER("sight", 0, 0, MAZE_SIGHT_LIMIT,
                             "How far off it notices you; 0 for what is usual for its kind."),
    [MONSTER_ROUTE] = {"route", OPTION_TEXT, "The waypoints that a patroller goes round.",
                       .accepts = is_route,
                       .accepted = "2 to 16 waypoints, such as 1234, or " MAZE_ROUTE_PACE},
    [MONSTER_CARRIES] = {"carries", OPTION_CHOICE, "The treasure or key that you win from it.",
                         .choices = loots},
    {0},
};

const struct option maze_options[] = {
    [MAZE_WIDTH] = {"width", OPTION_INTEGER, "Rooms across a generated maze.", .fallback = 14,
                    .min = 2, .max = MAZE_ROOM_LIMIT, .guest_max = 100},
    [MAZE_HEIGHT] = {"height", OPTION_INTEGER, "Rooms down a generated maze.", .fallback = 10,
                     .min = 2, .max = MAZE_ROOM_LIMIT, .guest_max = 100},
    [MAZE_GENERATOR] = {"generator", OPTION_CHOICE, "The algorithm that carves the maze.",
                        .choices = generators},
    [MAZE_LOOPS] =
        NUMBER("loops", 0, 0, 100, "The percentage of inner walls knocked through after carving."),
    [MAZE_MONSTER_COUNT] = NUMBER("monster_count", 0, 0, MAZE_MONSTER_LIMIT / 2,
                                  "Monsters, each with a potion, scattered in a generated maze."),
    [MAZE_FOG] = {"fog", OPTION_BOOLEAN, "Hide whatever you have not yet seen."},
    [MAZE_SIGHT] = NUMBER("sight", 6, 1, MAZE_SIGHT_LIMIT, "How many tiles you see in fog."),
    [MAZE_PAR] = NUMBER("par", 0, 0, 99999999,
                        "The steps that stars are rated against; 0 for the shortest route."),
    [MAZE_HEALTH] = NUMBER("health", 100, 1, 999, "Your health at the start, and at most."),
    [MAZE_FIGHT] = {"fight", OPTION_GROUP, "The harm and the odds in a fight.",
                    .members = fight_options},
    [MAZE_MONSTERS] =
        {"monsters", OPTION_TABLE,
         "Places monsters, or tunes those on the map; for random ones, see monster_count.",
         .max = MAZE_MONSTER_LIMIT, .members = monster_options},
    [MAZE_AI] = {"ai", OPTION_CHOICE, "The walker that the autopilot and the demo use.",
                 .preference = true, .choices = maze_walker_names},
    [MAZE_TRAIL] = {"trail", OPTION_BOOLEAN, "Show where you have been.", .preference = true,
                    .fallback = true},
    [MAZE_MAP] = {"map", OPTION_MAP, "The maze itself, in place of a generated one.", .min = 1,
                  .max = MAZE_TILE_LIMIT, .marks = marks},
    {0},
};
