#include "games/maze/view/view.h"

#include "engine/motion.h"
#include "games/maze/view/board.h"

enum { BURST_MS = 400 };

static bool shows_all(const struct viewport *viewport, struct size grid) {
    return viewport->tiles.width == grid.width && viewport->tiles.height == grid.height;
}

// A maze too large for full tiles has two views: close up, following the player, and an overview in
// half blocks. That has no letters, so it comes first only where it shows all of a plain maze.
// Returns false if there is only one view.
static bool frame(struct maze_memory *memory, const struct maze *maze, const struct scene *scene,
                  const struct canvas *canvas) {
    const struct look no_halves = {0};
    const struct size grid = maze->map.size;
    const struct size room = {canvas->width, canvas->height};
    struct viewport natural = memory->viewport;
    viewport_fit(&natural, grid, room, canvas->look, maze->at);
    if ((natural.zoom > 0 && shows_all(&natural, grid)) || !canvas->look.unicode ||
        canvas->look.colours == COLOURS_NONE) {
        memory->viewport = natural;
        return false;
    }
    const bool overview_first =
        natural.zoom == 0 && (!maze->furnished || scene->occasion == OCCASION_PREVIEW);
    const bool overview = overview_first != memory->other_view;
    const int scale = overview ? 2 : 1;
    viewport_fit(&memory->viewport, grid, (struct size){scale * room.width, scale * room.height},
                 no_halves, maze->at);
    memory->viewport.zoom = overview ? 0 : 1;
    return true;
}

// Sparks for a fight or a find. Returns whether they are still flying.
static bool draw_burst(const struct surface *surface, const struct maze *maze,
                       const struct scene *scene) {
    if (!scene->motion || scene->occasion == OCCASION_PREVIEW || surface->viewport->zoom == 0 ||
        scene->since_action_ms >= BURST_MS || maze->steps == 0 || maze->news.step != maze->steps)
        return false;
    const struct rect cells = viewport_tile(surface->viewport, maze->at);
    const struct burst burst = {
        .centre = {cells.x + cells.width / 2, cells.y + cells.height / 2},
        .radius = 2 * cells.height,
        .count = 10,
        .role = maze->news.fought ? ROLE_MONSTER : ROLE_ITEM,
        .seed = (uint64_t)maze->steps,
    };
    motion_draw_burst(surface->canvas, &burst, motion_progress(scene->since_action_ms, BURST_MS));
    return true;
}

static struct drawing draw(void *view_memory, const void *state, const struct scene *scene,
                           struct canvas *canvas) {
    struct maze_memory *memory = view_memory;
    const struct maze *maze = state;
    struct drawing drawing = {0};
    if (scene->occasion == OCCASION_DEMO) {
        show_prepare(&memory->show, maze, scene);
        if (show_draw(&memory->show, maze, scene, canvas, &drawing))
            return drawing;
        if (memory->other_view && scene->autopilot)
            drawing.size = show_draw_lanes(
                &memory->show, maze, scene->phase == PHASE_OVER ? INT32_MAX : maze->steps, canvas);
        if (drawing.size.width > 0)
            return drawing;
    }

    // Where there is no other view of the maze, `v` hides or shows the trail.
    const bool has_two_views = frame(memory, maze, scene, canvas);
    const bool with_trail =
        level_number(maze->level, MAZE_TRAIL) != (memory->other_view && !has_two_views);
    drawing.size = viewport_size(&memory->viewport);
    struct canvas board =
        canvas_part(canvas, (struct rect){0, 0, drawing.size.width, drawing.size.height});
    const struct surface surface = {&board, &memory->viewport};
    maze_board_draw(&surface, maze, scene, with_trail);
    if (draw_burst(&surface, maze, scene))
        drawing.redraw_ms = FRAME_MS;
    return drawing;
}

static const struct key_hint keys[] = {
    {"←↑↓→", "walk"}, {"space", "run on"}, {".", "wait"}, {"WASD HJKL", "run that way"}, {0},
};

const struct view maze_view = {
    .memory_size = sizeof(struct maze_memory),
    .press = maze_press,
    .draw = draw,
    .describe = maze_describe,
    .keys = keys,
    .lasting_size = offsetof(struct maze_memory, viewport),
};
