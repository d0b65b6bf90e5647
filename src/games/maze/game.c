#include "games/maze/ai/ai.h"
#include "games/maze/view/view.h"

static void report(struct report *report, const void *state, const struct record *trace) {
    const struct maze *maze = state;
    report_number(report, "visited", maze->visited);
    if (maze_has_way_out(maze))
        report_number(report, "shortest", (int64_t)maze->shortest.count);
    if (maze->monster_count > 0)
        report_number(report, "health", maze->health);
    if (maze->treasure_total > 0)
        report_number(report, "treasure", maze->treasure);
    if (trace) {
        report_map(report, "map", &maze->map);
        report_moves_joined(report, trace);
    }
}

const struct game maze_game = {
    .id = "maze",
    .title = "Maze",
    .summary = "Find the way out, past doors and monsters",
    .help = "Walk from @ to the chequered exit in as few steps as you can. A key opens every door "
            "with its letter, treasure $ takes 20 steps off your score, and a potion + heals. "
            "Monsters move only when you do, and meeting one is a fight: P patrols, H hunts you "
            "but rests every third turn, V runs off with its loot, and G guards the dotted tiles.",
    .score_unit = "steps",
    .fewer_is_better = true,
    .options = maze_options,
    .rules = &maze_rules,
    .ai = &maze_ai,
    .view = &maze_view,
    .report = report,
};
