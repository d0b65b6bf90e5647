// The figures beside the board, and the line that tells what just happened.
#include <string.h>

#include "games/maze/view/view.h"

enum { NEWS_STEPS = 8 }; // how long a message stays, so that a held key does not wipe it

static void say(struct panel *panel, const char *format, ...) PRINTF_LIKE(2, 3);

// Adds to the message.
static void say(struct panel *panel, const char *format, ...) {
    const size_t used = strlen(panel->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(panel->message + used, sizeof panel->message - used, format, arguments);
    va_end(arguments);
}

// "-38 health. The guard hits twice, casts a spell and falls." The harm comes first, as a narrow
// screen cuts the line short.
static void tell_fight(struct panel *panel, const struct fight *fight) {
    static const char *const deeds[TACTIC_COUNT] = {
        [TACTIC_ATTACK] = "hits",          [TACTIC_MAGIC] = "casts a spell",
        [TACTIC_ALL_OUT] = "goes all out", [TACTIC_HEAL] = "heals",
        [TACTIC_FLEE] = "tries to flee",
    };
    static const char *const ends[] = {
        [FIGHT_WON] = "falls", [FIGHT_FLED] = "gets away", [FIGHT_LOST] = "beats you"};
    if (fight->harm > 0)
        say(panel, "-%d health. ", fight->harm);
    say(panel, "The %s", monster_kind_names[fight->kind]);
    bool any = false;
    for (int tactic = 0; tactic < TACTIC_COUNT; tactic++) {
        const int uses = fight->uses[tactic] - (tactic == TACTIC_FLEE && fight->end == FIGHT_FLED);
        if (uses == 0)
            continue;
        say(panel, "%s %s", any ? "," : "", deeds[tactic]);
        if (uses == 2)
            say(panel, " twice");
        else if (uses > 2)
            say(panel, " %d times", uses);
        any = true;
    }
    say(panel, "%s %s. ", any ? " and" : "", ends[fight->end]);
}

static void tell_find(struct panel *panel, char mark) {
    if (maze_key_bit(mark))
        say(panel, "You have key %c: the %c doors open.", mark, mark - MARK_KEY + MARK_DOOR);
    else if (mark == MARK_TREASURE)
        say(panel, "Treasure! %d steps off your score.", MAZE_TREASURE_WORTH);
    else
        say(panel, "You drink the potion.");
}

static char locked_door_beside(const struct maze *maze) {
    for (enum direction side = UP; side <= LEFT; side++) {
        const char mark = map_tile(&maze->map, point_step(maze->at, side));
        if (maze_door_bit(mark) & ~maze->keys)
            return mark;
    }
    return 0;
}

static void tell_news(struct panel *panel, const struct maze *maze) {
    const struct maze_news *news = &maze->news;
    const char door = locked_door_beside(maze);
    panel->message_role = news->fought ? ROLE_WARNING : ROLE_GOOD;
    const bool recent = maze->steps - news->step < NEWS_STEPS;
    if (recent && news->fought)
        tell_fight(panel, &news->fight);
    if (recent && news->found)
        tell_find(panel, news->found);
    if (*panel->message)
        return;
    panel->message_role = maze_has_way_out(maze) ? ROLE_MUTED : ROLE_BAD;
    if (!maze_has_way_out(maze))
        say(panel, "This maze has no way out.");
    else if (door)
        say(panel, "Door %c is locked. Find key %c.", door, door - MARK_DOOR + MARK_KEY);
}

static void add_keys(struct panel *panel, const struct maze *maze) {
    char held[MAZE_KEY_COUNT + 1] = "";
    int count = 0;
    for (int i = 0; i < MAZE_KEY_COUNT; i++)
        if (maze->key_kinds >> i & 1)
            held[count++] = (char)(maze->keys >> i & 1 ? MARK_KEY + i : '-');
    panel_add(panel, "Keys", "%s", held);
}

// For an exit that is off the screen.
static void add_bearing(struct panel *panel, const struct maze *maze) {
    const int across = maze->exit.x - maze->at.x;
    const int down = maze->exit.y - maze->at.y;
    panel_add(panel, "Exit", "%s%d %s%d", across < 0 ? "←" : "→", abs(across), down < 0 ? "↑" : "↓",
              abs(down));
}

static void describe_show(struct panel *panel, const struct show *show, const struct maze *maze) {
    if (show->act == ACT_CARVING) {
        const int generator = level_number(maze->level, MAZE_GENERATOR);
        say(panel, "Carving: %s", maze_options[MAZE_GENERATOR].choices[generator]);
        return;
    }
    if (show->act == ACT_RACE && !*panel->message)
        say(panel, "Four walkers race.");
    const int steps = show->act == ACT_RACE ? show->race_steps : INT32_MAX;
    for (int i = 0; i < WALKER_COUNT; i++)
        panel_add(panel, maze_walker_names[i], "%s", show_lane_count(&show->lanes[i], steps).text);
}

void maze_describe(const void *view_memory, const void *state, const struct scene *scene,
                   struct panel *panel) {
    const struct maze_memory *memory = view_memory;
    const struct maze *maze = state;
    panel_add(panel, "Steps", "%d", maze->steps);
    if (maze->monster_count > 0)
        panel_add(panel, "Health", "%d/%d", maze->health, level_number(maze->level, MAZE_HEALTH));
    if (!maze_has_way_out(maze))
        panel_add(panel, "Shortest", "none");
    else
        panel_add(panel, "Shortest", "%zu", maze->shortest.count);
    if (maze_par(maze) != (int)maze->shortest.count)
        panel_add(panel, "Par", "%d", maze_par(maze));
    if (maze->key_kinds)
        add_keys(panel, maze);
    if (maze->treasure_total > 0)
        panel_add(panel, "Treasure", "%d/%d", maze->treasure, maze->treasure_total);
    if (memory->viewport.tiles.width > 0 && !rect_contains(memory->viewport.tiles, maze->exit))
        add_bearing(panel, maze);

    tell_news(panel, maze);
    if (memory->show.has_lanes && scene->autopilot)
        describe_show(panel, &memory->show, maze);
}
