#include "games/maze/view/board.h"

#include <string.h>

#include "games/maze/sight.h"

enum {
    HINT_STEPS = 8,
    PLAN_STEPS = 4096, // more than a screen shows
};

bool maze_board_is_foggy(const struct maze *maze) {
    return level_number(maze->level, MAZE_FOG) && maze->outcome == OUTCOME_PLAYING;
}

static bool is_hidden(const struct maze *maze, struct point tile) {
    return maze_board_is_foggy(maze) && !(maze_trail(maze, tile) & TRAIL_SEEN);
}

// Whether specks and lines may be drawn on a tile.
static bool is_clear_floor(const struct maze *maze, struct point tile) {
    return monster_may_enter(map_tile(&maze->map, tile)) && !maze_item(maze, tile) &&
           !is_hidden(maze, tile);
}

static bool has_been_passed(const struct maze *maze, struct point wall) {
    for (int y = wall.y - 1; y <= wall.y + 1; y++)
        for (int x = wall.x - 1; x <= wall.x + 1; x++)
            if (maze_trail(maze, (struct point){x, y}) & TRAIL_VISITED)
                return true;
    return false;
}

static bool leads_to(const struct maze *maze, struct point tile, enum direction heading) {
    const struct point next = point_step(tile, heading);
    const unsigned trail = maze_trail(maze, next);
    return trail & TRAIL_LIVE && (trail & TRAIL_HEADING) == heading &&
           !point_equal(next, maze->start);
}

static void draw_trail(const struct surface *surface, const struct maze *maze, struct point tile) {
    const unsigned trail = maze_trail(maze, tile);
    if (!(trail & TRAIL_LIVE)) {
        if (trail & TRAIL_VISITED)
            tile_speck(surface, tile, ROLE_DEAD_END, canvas_glyph(surface->canvas, U'×', 'x'));
        return;
    }
    unsigned sides = 0;
    for (enum direction side = UP; side <= LEFT; side++)
        if (leads_to(maze, tile, side) ||
            leads_to(maze, point_step(tile, side), direction_reverse(side)))
            sides |= 1U << side;
    tile_thread(surface, tile, sides);
}

// While the Micromouse walks, the walls that it has yet to find are faint.
static void draw_tile(const struct surface *surface, const struct maze *maze, struct point tile,
                      bool with_trail, bool as_mouse) {
    const char mark = map_tile(&maze->map, tile);
    if (mark == MARK_EXIT)
        tile_exit(surface, tile);
    else if (is_hidden(maze, tile))
        tile_wall(surface, tile, true);
    else if (mark == MAP_WALL)
        tile_wall(surface, tile, as_mouse && !has_been_passed(maze, tile));
    else if (maze_door_bit(mark))
        tile_door(surface, tile, mark, maze_mark_admits(mark, maze->keys));
    else if (maze_item(maze, tile))
        tile_item(surface, tile, mark);
    else if (with_trail)
        draw_trail(surface, maze, tile);
}

static void draw_plan(const struct surface *surface, const struct maze *maze,
                      const struct scene *scene) {
    const struct actions *certain = &scene->plan->actions;
    const struct actions *outlook = &scene->plan->outlook;
    const size_t end = scene->plan_played + (scene->plan_is_hint ? HINT_STEPS : PLAN_STEPS);

    // With eight colours, a solid dot of the usual one would pass for a wall.
    const bool coarse = surface->viewport->zoom == 0 && surface->canvas->look.colours == COLOURS_8;
    struct point at = maze->at;
    for (size_t i = scene->plan_played; i < end && i < certain->count + outlook->count; i++) {
        const int action =
            i < certain->count ? certain->items[i] : outlook->items[i - certain->count];
        at = maze_after(at, action);
        if (action != MAZE_WAIT && is_clear_floor(maze, at))
            tile_speck(surface, at, coarse ? ROLE_GOOD : ROLE_PLAN,
                       scene->plan_is_hint ? tile_arrow((enum direction)action)
                                           : canvas_glyph(surface->canvas, U'•', 'o'));
    }
}

static bool is_in_view(const struct maze *maze, const struct monster *monster) {
    return monster->health > 0 &&
           (!maze_board_is_foggy(maze) ||
            sight_clear(&maze->map, maze->at, monster->at, level_number(maze->level, MAZE_SIGHT)));
}

static void draw_watch(const struct surface *surface, const struct maze *maze, struct point eye,
                       int range) {
    for (int y = eye.y - range; y <= eye.y + range; y++) {
        for (int x = eye.x - range; x <= eye.x + range; x++) {
            const struct point tile = {x, y};
            if (is_clear_floor(maze, tile) && sight_clear(&maze->map, eye, tile, range))
                tile_speck(surface, tile, ROLE_MONSTER, U'·');
        }
    }
}

// What it carries, or what it is up to. `next` is where it will be if the player stands still.
static uint32_t sign_of(const struct breed *breed, const struct monster *monster,
                        struct point next) {
    static const char moods[] = {[MOOD_CALM] = ' ',
                                 [MOOD_ALERT] = '!',
                                 [MOOD_SEARCHING] = '?',
                                 [MOOD_RESTING] = 'z',
                                 [MOOD_FRIGHTENED] = '~'};
    if (breed->loot && (breed->kind == EVADER || monster->mood == MOOD_CALM))
        return (uint32_t)breed->loot;
    for (enum direction heading = UP; heading <= LEFT && breed->kind == PATROLLER; heading++)
        if (point_equal(point_step(monster->at, heading), next))
            return tile_arrow(heading);
    return (uint32_t)moods[monster->mood];
}

static void draw_monsters(const struct surface *surface, const struct maze *maze) {
    struct monster later[MAZE_MONSTER_LIMIT];
    memcpy(later, maze->monsters, (size_t)maze->monster_count * sizeof *later);
    const monster_set attackers = monsters_move(maze, later, maze->at, maze->steps + 1);
    for (int i = 0; i < maze->monster_count; i++) {
        const struct breed *breed = &maze->breeds[i];
        const struct monster *monster = &maze->monsters[i];
        if (is_in_view(maze, monster))
            tile_badge(surface, monster->at, SHAPE_GHOST, ROLE_MONSTER,
                       (uint32_t)MONSTER_MARKS[breed->kind],
                       sign_of(breed, monster, attackers >> i & 1 ? maze->at : later[i].at));
    }
}

void maze_board_draw(const struct surface *surface, const struct maze *maze,
                     const struct scene *scene, bool with_trail) {
    const struct rect shown = surface->viewport->tiles;
    const int walker = level_number(maze->level, MAZE_AI);
    const bool as_mouse =
        scene->autopilot && walker == WALKER_FLOOD && maze->outcome == OUTCOME_PLAYING;
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            draw_tile(surface, maze, (struct point){x, y}, with_trail, as_mouse);

    for (int i = 0; i < maze->monster_count && surface->viewport->zoom > 0; i++)
        if (maze->breeds[i].kind == GUARD && is_in_view(maze, &maze->monsters[i]))
            draw_watch(surface, maze, maze->monsters[i].at, maze->breeds[i].sight);

    // An explorer has no plan beyond its next step: to show its moves would be to show the future.
    if (scene->plan && scene->occasion != OCCASION_PREVIEW &&
        (scene->plan_is_hint || walker == WALKER_BEST))
        draw_plan(surface, maze, scene);
    draw_monsters(surface, maze);
    const bool lost = maze->outcome == OUTCOME_LOST;
    tile_badge(surface, maze->at, SHAPE_DISC, lost ? ROLE_BAD : ROLE_WALKER,
               lost ? 'x' : MARK_START, lost ? 'x' : ' ');
}
