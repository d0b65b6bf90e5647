#include "games/maze/view/show.h"

#include "base/numbers.h"
#include "engine/session.h"
#include "games/maze/view/board.h"

enum {
    CARVING_MS = 3500,
    RACE_STEP_MS = 25,
    RACE_MS = 7000, // at most: the walkers speed up to fit
    HOLD_MS = 1200, // on the finished race
    SHOW_FRAME_MS = 2 * FRAME_MS,
    LONGEST_FRAME_MS = 1000, // a longer gap was a pause
};

static void run_lane(struct lane *lane, enum maze_walker walker, const struct record *record) {
    struct level level = level_copy(&record->level);
    settings_put(&level.settings, MAZE_AI, (struct value){.number = (int)walker});
    struct session *session = session_start(&level, record->seed, &(struct problem){0});
    session_solve(session);
    lane->steps = (int)session->steps;
    lane->outcome = session_standing(session).outcome;
    for (int i = 0; i < min_int(lane->steps, LANE_STEP_LIMIT); i++)
        lane->moves[i] = (uint8_t)session->record.actions.items[i];
    session_free(session);
    level_free(&level);
}

// A record does not say whether its map was generated, so carve it again and compare.
static void time_carving(struct show *show, const struct maze *maze, uint64_t seed) {
    const struct size size = maze->map.size;
    if (size.width != 2 * level_number(maze->level, MAZE_WIDTH) + 1 ||
        size.height != 2 * level_number(maze->level, MAZE_HEIGHT) + 1)
        return;
    struct rng rng = rng_seeded(seed, RNG_GENERATOR);
    struct carving carving = {.moments = show->moments};
    struct map again = maze_carve(maze->level, &rng, &carving);
    show->carving_duration = carving.duration;
    for (size_t i = 0; i < grid_area(size); i++)
        if ((again.tiles[i] == MAP_WALL) != (maze->map.tiles[i] == MAP_WALL))
            show->carving_duration = 0;
    map_free(&again);
}

void show_prepare(struct show *show, const struct maze *maze, const struct scene *scene) {
    if (show->prepared)
        return;
    show->prepared = true;
    show->seed = scene->record->seed;
    show->drawn_ms = scene->now_ms;
    if (grid_area(maze->map.size) > CARVING_TILE_LIMIT)
        return;
    time_carving(show, maze, scene->record->seed);
    for (enum maze_walker walker = 0; walker < WALKER_COUNT; walker++)
        run_lane(&show->lanes[walker], walker, scene->record);
    show->has_lanes = true;
}

static struct size draw_carving(const struct show *show, const struct maze *maze, int moment,
                                struct canvas *canvas) {
    struct viewport viewport = {0};
    viewport_fit(&viewport, maze->map.size, (struct size){canvas->width, canvas->height},
                 canvas->look, maze->start);
    const struct surface surface = {canvas, &viewport};
    for (int i = 0; i < (int)grid_area(maze->map.size); i++) {
        const struct point tile = grid_point(maze->map.size, i);
        const int changed = show->moments[i];
        if (changed > 0 && changed <= moment && changed > moment - 2)
            tile_badge(&surface, tile, SHAPE_BLOCK, ROLE_WALKER, ' ', ' ');
        else if ((maze->map.tiles[i] == MAP_WALL) == (changed <= moment))
            tile_wall(&surface, tile, false);
    }
    return viewport_size(&viewport);
}

struct word show_lane_count(const struct lane *lane, int steps) {
    const char *ending = lane->outcome == OUTCOME_LOST ? "fell " : "stuck ";
    const bool failed = steps >= lane->steps && lane->outcome != OUTCOME_WON;
    struct word word;
    text_fill(word.text, sizeof word.text, "%s%d", failed ? ending : "",
              min_int(steps, lane->steps));
    return word;
}

// Replays the lane through the rules, so that it is drawn like any other game.
static void draw_lane(const struct show *show, enum maze_walker walker, const struct maze *maze,
                      int steps, const struct surface *surface) {
    const struct lane *lane = &show->lanes[walker];
    struct rng rng = rng_seeded(show->seed, RNG_RULES);
    struct maze *game = maze_rules.init(maze->level, &rng, &(struct problem){0});
    for (int i = 0; i < min_int(steps, min_int(lane->steps, LANE_STEP_LIMIT)); i++)
        maze_rules.update(game, lane->moves[i], &rng);
    maze_board_draw(surface, game, &(struct scene){0}, true);
    const enum role role = game->outcome == OUTCOME_WON ? ROLE_GOOD : ROLE_PLAIN;
    canvas_print(surface->canvas, 2, 0, style_bold(role), " %s %s ", maze_walker_names[walker],
                 show_lane_count(lane, steps).text);
    maze_rules.destroy(game);
}

struct size show_draw_lanes(const struct show *show, const struct maze *maze, int steps,
                            struct canvas *canvas) {
    enum { GAP = 2, LABEL_WIDTH = 20 };
    const struct size room = {(canvas->width - GAP) / 2, canvas->height / 2};
    struct viewport viewport = {0};
    viewport_fit(&viewport, maze->map.size, room, canvas->look, maze->start);
    if (!show->has_lanes || room.width < LABEL_WIDTH ||
        viewport.tiles.width < maze->map.size.width ||
        viewport.tiles.height < maze->map.size.height)
        return (struct size){0};

    // The label must cover only the top wall, so in half blocks that is made a whole row thick.
    if (viewport.zoom == 0 && viewport.tiles.height < 2 * room.height) {
        viewport.tiles.y--;
        viewport.tiles.height++;
    }
    struct size each = viewport_size(&viewport);
    each.width = max_int(each.width, LABEL_WIDTH);
    const int row_gap = each.height < room.height;
    for (int i = 0; i < WALKER_COUNT; i++) {
        struct canvas part = canvas_part(canvas, (struct rect){i % 2 * (each.width + GAP),
                                                               i / 2 * (each.height + row_gap),
                                                               each.width, each.height});
        draw_lane(show, (enum maze_walker)i, maze, steps, &(struct surface){&part, &viewport});
    }
    return (struct size){2 * each.width + GAP, 2 * each.height + row_gap};
}

// Each of these paints nothing, and returns a zero size, once its act is over.
static struct size play_carving(const struct show *show, const struct maze *maze, int64_t ms,
                                struct canvas *canvas) {
    if (show->carving_duration == 0 || ms >= CARVING_MS)
        return (struct size){0};
    return draw_carving(show, maze, (int)(1 + show->carving_duration * ms / CARVING_MS), canvas);
}

static struct size play_race(struct show *show, const struct maze *maze, int64_t ms,
                             struct canvas *canvas) {
    int longest = 1;
    for (int i = 0; i < WALKER_COUNT; i++)
        longest = max_int(longest, show->lanes[i].steps);
    const int duration_ms = min_int(longest, RACE_MS / RACE_STEP_MS) * RACE_STEP_MS;
    if (ms >= duration_ms + HOLD_MS)
        return (struct size){0};
    show->race_steps = (int)(longest * ms / duration_ms);
    return show_draw_lanes(show, maze, show->race_steps, canvas);
}

bool show_draw(struct show *show, const struct maze *maze, const struct scene *scene,
               struct canvas *canvas, struct drawing *drawing) {
    if (!scene->motion || !scene->autopilot || scene->move_ms == 0 || scene->steps > 0)
        show->act = ACT_OVER;
    const bool paused = scene->phase == PHASE_PAUSED;
    const int64_t elapsed_ms = scene->now_ms - show->drawn_ms;
    show->drawn_ms = scene->now_ms;
    if (show->act != ACT_OVER && !paused && elapsed_ms < LONGEST_FRAME_MS)
        show->act_ms += elapsed_ms * maze_rules.standing(maze).move_ms / scene->move_ms;
    for (; show->act != ACT_OVER; show->act++, show->act_ms = 0) {
        const int64_t ms = show->act_ms;
        const struct size size = show->act == ACT_CARVING ? play_carving(show, maze, ms, canvas)
                                                          : play_race(show, maze, ms, canvas);
        if (size.width > 0) {
            *drawing = (struct drawing){size, paused ? 0 : SHOW_FRAME_MS, .busy = true};
            return true;
        }
    }
    return false;
}
