// The demo's prelude: the maze is carved, and then all four walkers race through it side by side.
#pragma once

#include "games/maze/generate/generate.h"
#include "games/maze/maze.h"

enum { LANE_STEP_LIMIT = 1 << 13 };

// One walker's whole game.
struct lane {
    int steps;
    enum outcome outcome;
    uint8_t moves[LANE_STEP_LIMIT]; // the first of them
};

// All zeros until show_prepare. A maze that is too large to show gets no lanes or carving.
struct show {
    bool prepared, has_lanes;
    uint64_t seed;
    struct lane lanes[WALKER_COUNT];
    int carving_duration; // 0 if the maze was not generated
    uint16_t moments[CARVING_TILE_LIMIT];
    enum { ACT_CARVING, ACT_RACE, ACT_OVER } act;
    int64_t act_ms;   // how far into the act; it follows the demo's speed, and stops in a pause
    int64_t drawn_ms; // when that was last worked out
    int race_steps;   // how far the race has got
};

void show_prepare(struct show *show, const struct maze *maze, const struct scene *scene);

// Paints the act that is due. False, with nothing painted, once the show is over.
bool show_draw(struct show *show, const struct maze *maze, const struct scene *scene,
               struct canvas *canvas, struct drawing *drawing);

// The four walkers after this many steps each. The size is zero if they do not fit.
struct size show_draw_lanes(const struct show *show, const struct maze *maze, int steps,
                            struct canvas *canvas);

// A walker's count after that many steps, with what went wrong if it is finished and not out.
struct word show_lane_count(const struct lane *lane, int steps);
