#include "support/snake_lab.h"

#include "games/snake/ai/classic.h"

static void put_number(struct level *level, enum snake_option option, int number) {
    settings_put(&level->settings, (int)option, (struct value){.number = number});
}

struct level snake_lab_level(struct snake_setup setup) {
    struct level level = level_defaults(&snake_game);
    put_number(&level, SNAKE_WIDTH, setup.size.width);
    put_number(&level, SNAKE_HEIGHT, setup.size.height);
    put_number(&level, SNAKE_LENGTH, max_int(setup.length, 1));
    put_number(&level, SNAKE_WRAP, setup.wraps);
    put_number(&level, SNAKE_SOLID_TAIL, setup.solid_tail);
    put_number(&level, SNAKE_AI, (int)setup.strategy);
    return level;
}

// The floor is the track of a random walk over the blocks.
void snake_lab_add_blocks(struct level *level, struct rng *rng) {
    const struct size size = {level_number(level, SNAKE_WIDTH), level_number(level, SNAKE_HEIGHT)};
    const struct size blocks = {size.width / 2, size.height / 2};
    const struct point shift = {size.width % 2, size.height % 2};
    struct map map = map_filled(size, MAP_WALL);
    struct point block = {rng_below(rng, blocks.width), rng_below(rng, blocks.height)};
    int cells[4] = {0};
    for (size_t step = 0; step < 3 * grid_area(blocks); step++) {
        const struct point next = point_step(block, scout_any_direction(rng));
        if (grid_contains(blocks, next) || level_number(level, SNAKE_WRAP))
            block = grid_wrap(blocks, next);
        for (int corner = 0; corner < 4; corner++) {
            cells[corner] = grid_index(size, (struct point){shift.x + 2 * block.x + corner % 2,
                                                            shift.y + 2 * block.y + corner / 2});
            map.tiles[cells[corner]] = MAP_FLOOR;
        }
    }
    map.tiles[cells[rng_below(rng, 4)]] = SNAKE_START;
    settings_put(&level->settings, SNAKE_MAP, (struct value){.map = map});
}

struct pilot *snake_lab_pilot(const struct snake *snake, const struct budget *budget) {
    for (int contrary = 0; contrary < 2; contrary++) {
        struct pilot *pilot = pilot_new(snake, budget, contrary);
        if (pilot && pilot_inspect(pilot, snake) == 0) {
            search_copy_first(&pilot->search);
            return pilot;
        }
        pilot_free(pilot);
    }
    return NULL;
}

// Whether the head could still reach the tail after this move.
static bool is_careful(struct scout *scout, const struct snake *snake, enum direction heading) {
    const int cell = scout->neighbours[snake_head(snake)][heading];
    scout_reset(scout, snake);
    if (!scout_can_enter(scout, cell, 1))
        return false;
    scout_move(scout, cell);
    return scout_length(scout) == 1 || scout_find(scout, scout_tail(scout), SCOUT_SHORTEST, UP);
}

bool snake_lab_tangle(struct session *session, int length, struct rng *rng) {
    const struct snake *snake = session->state;
    const int64_t patience = (int64_t)snake->floor_count * snake->floor_count + 100;
    struct scout scout;
    struct plan plan = {0};
    scout_init(&scout, snake);
    while (snake->length < length && snake->outcome == OUTCOME_PLAYING && snake->moves < patience) {
        const enum direction whim = scout_any_direction(rng);
        if (rng_percent(rng, 20) && is_careful(&scout, snake, whim) &&
            session_act(session, (action_id)whim))
            continue;
        plan_clear(&plan);
        classic_steer(&scout, snake, SCOUT_SHORTEST, &plan);
        if (!session_act(session, plan.actions.items[0]))
            break;
    }
    plan_free(&plan);
    scout_free(&scout);
    return snake->length >= length && snake->outcome == OUTCOME_PLAYING;
}
