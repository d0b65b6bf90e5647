// Steps, runs and clicks.
#include <string.h>

#include "games/maze/scent.h"
#include "games/maze/view/board.h"
#include "games/maze/view/view.h"

enum {
    RUN_LIMIT = 4096, // a ring with no junction has no other end
    DANGER_DISTANCE = 3,
};

// A run is played forward on a copy of the monsters, so that it can stop short of them.
struct run {
    const struct maze *maze;
    struct actions *actions;
    struct point at;
    int steps;
    struct monster monsters[MAZE_MONSTER_LIMIT];
};

static struct run run_begin(const struct maze *maze, struct actions *actions) {
    struct run run = {maze, actions, maze->at};
    memcpy(run.monsters, maze->monsters, (size_t)maze->monster_count * sizeof *run.monsters);
    return run;
}

static bool is_in_danger(const struct run *run) {
    struct scent scent;
    for (int i = 0; i < run->maze->monster_count; i++) {
        const struct monster *monster = &run->monsters[i];
        const bool spotted = run->maze->breeds[i].kind == GUARD && monster->mood == MOOD_ALERT;
        if (monster->health > 0 && (spotted || scent_track(&scent, &run->maze->map, run->at,
                                                           monster->at, DANGER_DISTANCE)))
            return true;
    }
    return false;
}

// Takes a step, and returns whether there is no reason to stop after it.
static bool run_step(struct run *run, enum direction heading) {
    const struct maze *maze = run->maze;
    actions_add(run->actions, (int)heading);
    run->at = point_step(run->at, heading);
    run->steps++;
    const bool met = monsters_at(maze, run->monsters, run->at) ||
                     monsters_move(maze, run->monsters, run->at, maze->steps + run->steps);
    return !met && !is_in_danger(run) && !maze_item(maze, run->at) &&
           map_tile(&maze->map, run->at) != MARK_EXIT && !point_equal(run->at, maze->at) &&
           run->steps < RUN_LIMIT;
}

// The sides of a tile, as bits, that are not wall. A locked door makes a junction too.
static unsigned openings(const struct maze *maze, struct point tile) {
    unsigned sides = 0;
    for (enum direction side = UP; side <= LEFT; side++)
        sides |= (unsigned)maze_admits(maze, point_step(tile, side), MAZE_ALL_KEYS) << side;
    return sides;
}

// Turns `heading` into the only way on, if there is just one.
static bool follow_corridor(const struct maze *maze, struct point tile, enum direction *heading) {
    const unsigned ways = openings(maze, tile) & ~(1U << direction_reverse(*heading));
    for (enum direction side = UP; side <= LEFT; side++) {
        if (ways == 1U << side) {
            *heading = side;
            return true;
        }
    }
    return false;
}

static void run_to_junction(const struct maze *maze, enum direction heading,
                            struct actions *actions) {
    struct run run = run_begin(maze, actions);
    while (maze_admits(maze, point_step(run.at, heading), maze->keys) && run_step(&run, heading) &&
           follow_corridor(maze, run.at, &heading))
        continue;
}

// Round a bend if that is where the corridor goes, and back out of a dead end.
static enum direction onward(const struct maze *maze) {
    enum direction heading = maze->heading;
    const enum direction back = direction_reverse(heading);
    if (!follow_corridor(maze, maze->at, &heading) && openings(maze, maze->at) == 1U << back)
        return back;
    return heading;
}

// A click must not solve the maze, so the walk goes only over tiles that have been visited, and
// then on for a few.
static void run_to_tile(const struct maze *maze, struct point goal, struct actions *actions) {
    enum { NEW_TILE_LIMIT = 8 };
    struct scent scent;
    if (!maze_admits(maze, goal, maze->keys))
        return;
    scent_spread(&scent, &maze->map, goal, maze->keys);
    int new_tiles = 0;
    for (struct point at = maze->at; scent_distance(&scent, at) > 0;) {
        at = point_step(at, scent_inward(&scent, at));
        const unsigned trail = maze_trail(maze, at);
        new_tiles += !(trail & TRAIL_VISITED);
        if (new_tiles > NEW_TILE_LIMIT || (maze_board_is_foggy(maze) && !(trail & TRAIL_SEEN)))
            return;
    }
    struct run run = run_begin(maze, actions);
    while (scent_distance(&scent, run.at) > 0 && run_step(&run, scent_inward(&scent, run.at)))
        continue;
}

// A direction's letter runs when it is typed as a capital.
static void press_direction(const struct maze *maze, const struct input *input,
                            struct actions *actions) {
    const enum direction heading = (enum direction)input->kind;
    if (input->character >= 'A' && input->character <= 'Z')
        run_to_junction(maze, heading, actions);
    else if (maze_admits(maze, point_step(maze->at, heading), maze->keys))
        actions_add(actions, (int)heading);
}

bool maze_press(void *view_memory, const void *state, const struct input *input,
                const struct scene *scene, struct actions *actions) {
    struct maze_memory *memory = view_memory;
    const struct maze *maze = state;
    if (input->kind == INPUT_VIEW) {
        memory->other_view = !memory->other_view;
        return true;
    }
    if (input->kind == INPUT_ACT && scene->occasion == OCCASION_DEMO)
        memory->show.act = ACT_OVER;
    if (maze->outcome != OUTCOME_PLAYING)
        return false;

    if (input_is_direction(input))
        press_direction(maze, input, actions);
    else if (input->kind == INPUT_ACT)
        run_to_junction(maze, onward(maze), actions);
    else if (input->kind == INPUT_CLICK)
        run_to_tile(maze, viewport_tile_at(&memory->viewport, input->at), actions);
    else if (input->kind == INPUT_CHARACTER && input->character == '.')
        actions_add(actions, MAZE_WAIT);
    else
        return false;
    return true;
}
