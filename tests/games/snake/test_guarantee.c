// The autopilot's promise: it fills every floor that has lanes, wherever the apples fall.
#include "support/scratch.h"
#include "support/snake_lab.h"

static void assert_on_a_circuit(const struct pilot *pilot, const struct snake *snake) {
    const struct lanes *lanes = &pilot->roads.lanes;
    int *next = safety_circuit(lanes, snake);
    const int tail = lanes_cell(lanes, snake_segment(snake, snake->length - 1));
    int steps = 0;
    int cell = tail;
    do {
        if (steps < snake->length)
            assert_int_equal(cell,
                             lanes_cell(lanes, snake_segment(snake, snake->length - 1 - steps)));
        cell = next[cell];
        steps++;
    } while (cell != tail);
    assert_int_equal(steps, snake->floor_count - (lanes->spare != NO_CELL));
    free(next);
}

static void assert_leads_to_a_circuit(const struct pilot *pilot, const struct snake *snake,
                                      const int *path) {
    struct snake *copy = snake_rules.copy(snake);
    copy->apple = NO_CELL;
    for (int step = 0; step < pilot->escape.length; step++) {
        assert_true(snake_rules.update(
            copy, (action_id)snake_direction(copy->size, snake_head(copy), path[step]), NULL));
        assert_int_equal(copy->outcome, OUTCOME_PLAYING);
    }
    assert_on_a_circuit(pilot, copy);
    snake_rules.destroy(copy);
}

static bool has_knot(const struct pilot *pilot, const struct snake *snake) {
    return safety_debt(pilot->knot, pilot->search.ghosts->start - snake->length + 1) > 0;
}

static void assert_safe(const struct pilot *pilot, const struct snake *snake) {
    if (!has_knot(pilot, snake)) {
        assert_on_a_circuit(pilot, snake);
        return;
    }
    assert_leads_to_a_circuit(pilot, snake, pilot->escape.paths[0]);
    assert_leads_to_a_circuit(pilot, snake, pilot->escape.paths[1]);
}

// Moves a new apple to where it does most harm: on the escape, or else right beside the head.
static void spite(const struct pilot *pilot, struct snake *snake, struct rng *rng) {
    const struct path_grid grid = snake_grid(snake);
    int cell = path_neighbour(&grid, snake_head(snake), scout_any_direction(rng));
    if (has_knot(pilot, snake)) {
        const int step = rng_percent(rng, 50) ? 0 : rng_below(rng, pilot->escape.length);
        cell = pilot->escape.paths[rng_below(rng, 2)][step];
    }
    if (cell != NO_CELL && snake_is_free(snake, cell))
        snake->apple = cell;
}

// Plays with spiteful apples and a search that often fails. Returns the escapes that were taken.
static int assert_wins(const struct level *level, uint64_t seed) {
    struct rng rng = rng_seeded(seed, RNG_RULES);
    struct snake *snake = snake_rules.init(level, &rng, &(struct problem){0});
    assert_non_null(snake);
    struct budget budget = budget_best(snake->floor_count);
    budget.width = 1 + (int)(seed % 3);
    struct pilot *pilot = snake_lab_pilot(snake, &budget);
    assert_non_null(pilot);

    struct plan plan = {0};
    int escapes = 0;
    for (int length = 0, plans = 0; snake->outcome == OUTCOME_PLAYING; plans++) {
        assert_in_range(plans, 0, 20 * snake->floor_count);
        assert_safe(pilot, snake);
        if (snake->length > length && rng_percent(&rng, 60))
            spite(pilot, snake, &rng);
        length = snake->length;
        pilot->budget.width = rng_percent(&rng, 30) ? 0 : budget.width;
        escapes += has_knot(pilot, snake) && pilot->budget.width == 0;
        plan_clear(&plan);
        pilot_steer(pilot, snake, &plan);
        for (size_t i = 0; i < plan.actions.count; i++)
            assert_true(snake_rules.update(snake, plan.actions.items[i], &rng));
    }
    assert_int_equal(snake->outcome, OUTCOME_WON);
    assert_int_equal(snake->length, snake->floor_count);
    plan_free(&plan);
    pilot_free(pilot);
    snake_rules.destroy(snake);
    return escapes;
}

// SWEEP=N in the environment repeats each test with N times as many seeds.
static uint64_t sweeps(void) {
    uint64_t count = 1;
    const char *text = getenv("SWEEP");
    return text && text_to_unsigned(text, &count) ? count : 1;
}

static void test_it_fills_every_small_empty_board(void **state) {
    (void)state;
    enum { SIDES = 12 };
    int escapes = 0;
    for (uint64_t seed = 0; seed < sweeps() * SIDES * SIDES * 4; seed++) {
        struct rng rng = rng_seeded(seed, RNG_GENERATOR);
        const struct size size = {2 + (int)(seed / 4 % SIDES), 2 + (int)(seed / 4 / SIDES % SIDES)};
        const int area = (int)grid_area(size);
        const bool wraps = seed % 2;
        struct level level = snake_lab_level((struct snake_setup){
            .size = size,
            .length = 1 + rng_below(&rng, seed % 4 < 2 ? 3 : area - 1),
            .wraps = wraps,
            .solid_tail = (area % 2 == 0 || wraps) && rng_percent(&rng, 50),
        });
        escapes += assert_wins(&level, seed);
        level_free(&level);
    }
    assert_true(escapes > 500);
}

static void test_it_fills_floors_of_blocks_from_any_start(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < sweeps() * 400; seed++) {
        struct rng rng = rng_seeded(seed, RNG_GENERATOR);
        const struct size size = {2 + rng_below(&rng, 16), 2 + rng_below(&rng, 16)};
        struct level level = snake_lab_level((struct snake_setup){
            .size = size,
            .wraps = size.width % 2 + size.height % 2 == 0 && seed % 2,
            .solid_tail = rng_percent(&rng, 50),
        });
        snake_lab_add_blocks(&level, &rng);
        const struct map *map = &level_value(&level, SNAKE_MAP)->map;
        int floor = 0;
        for (size_t cell = 0; cell < grid_area(size); cell++)
            floor += map->tiles[cell] != MAP_WALL;
        level.settings.values[SNAKE_LENGTH].number =
            1 + rng_below(&rng, seed % 4 < 2 ? 3 : floor - 1);
        assert_wins(&level, seed);
        level_free(&level);
    }
}

static void test_it_fills_long_thin_boards(void **state) {
    (void)state;
    static const struct size sizes[] = {{256, 2}, {2, 256}, {255, 3}, {3, 255}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct level level = snake_lab_level((struct snake_setup){sizes[i / 2], 3, i % 2});
        assert_wins(&level, (uint64_t)i);
        level_free(&level);
    }
}

static void test_the_largest_boards_start_on_a_circuit(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        struct level level =
            snake_lab_level((struct snake_setup){{255 + i % 2, 255 + i / 2 % 2}, 40000, i / 4});
        struct session *session = session_start(&level, 1, &(struct problem){0});
        const struct budget budget = budget_none();
        struct pilot *pilot = snake_lab_pilot(session->state, &budget);
        assert_non_null(pilot);
        assert_on_a_circuit(pilot, session->state);
        pilot_free(pilot);
        session_free(session);
        level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_fills_every_small_empty_board),
        cmocka_unit_test(test_it_fills_floors_of_blocks_from_any_start),
        cmocka_unit_test(test_it_fills_long_thin_boards),
        cmocka_unit_test(test_the_largest_boards_start_on_a_circuit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
