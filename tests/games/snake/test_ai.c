#include <string.h>

#include "store/level_file.h"
#include "support/scratch.h"
#include "support/snake_lab.h"

struct tally {
    int outcomes[OUTCOME_COUNT];
    int length, steps; // summed
};

// Plays seeds from 1, each after a person has brought the snake to `tangled` cells.
static struct tally solve(struct level level, int games, int tangled) {
    struct tally tally = {0};
    for (uint64_t seed = 1; games > 0; seed++) {
        struct rng rng = rng_seeded(seed, RNG_GENERATOR);
        struct session *session = session_start(&level, seed, &(struct problem){0});
        if (snake_lab_tangle(session, tangled, &rng)) {
            session_solve(session);
            tally.outcomes[session_standing(session).outcome]++;
            tally.length += ((const struct snake *)session->state)->length;
            tally.steps += (int)session->steps;
            games--;
        }
        session_free(session);
    }
    level_free(&level);
    return tally;
}

static struct level square(int side, enum snake_strategy strategy) {
    return snake_lab_level((struct snake_setup){{side, side}, .strategy = strategy});
}

static struct level parse(const char *text) {
    struct level level;
    assert_true(
        level_file_parse_draft("test.yaml", text, strlen(text), &level, &(struct fault){0}));
    return level;
}

static void test_the_planners_beat_the_cycle(void **state) {
    (void)state;
    enum { GAMES = 10 };
    const struct tally best = solve(square(12, SNAKE_AI_BEST), GAMES, 0);
    const struct tally quick = solve(square(12, SNAKE_AI_QUICK), GAMES, 0);
    const struct tally cycle = solve(square(12, SNAKE_AI_CYCLE), GAMES, 0);
    assert_int_equal(best.outcomes[OUTCOME_WON] + quick.outcomes[OUTCOME_WON] +
                         cycle.outcomes[OUTCOME_WON],
                     3 * GAMES);
    assert_in_range(best.steps / GAMES, 1100, 1750);
    assert_in_range(quick.steps / GAMES, best.steps / GAMES, 2200);
    assert_in_range(cycle.steps / GAMES, 4500, 6000);
}

static void test_an_odd_board_with_a_solid_tail_is_won_by_luck(void **state) {
    (void)state;
    const struct tally tally =
        solve(snake_lab_level((struct snake_setup){{5, 5}, .solid_tail = true}), 100, 0);
    assert_in_range(tally.outcomes[OUTCOME_WON], 8, 40);
    assert_int_equal(tally.length, 100 * 24 + tally.outcomes[OUTCOME_WON]);
}

static void test_the_classics_nearly_fill_the_board_and_then_stop(void **state) {
    (void)state;
    const struct tally wide = solve(square(16, SNAKE_AI_BFS), 5, 0);
    const struct tally deep = solve(square(16, SNAKE_AI_DFS), 5, 0);
    assert_in_range(100 * wide.length / (5 * 16 * 16), 97, 100);
    assert_in_range(100 * deep.length / (5 * 16 * 16), 90, 100);
    assert_true(wide.outcomes[OUTCOME_STALLED] > 0);
    assert_int_equal(wide.outcomes[OUTCOME_LOST] + deep.outcomes[OUTCOME_LOST], 0);
}

static void test_it_takes_over_a_tangled_snake(void **state) {
    (void)state;
    for (enum snake_strategy strategy = SNAKE_AI_BEST; strategy <= SNAKE_AI_CYCLE; strategy++)
        for (int side = 9; side <= 10; side++)
            for (int length = 2; length < 50; length *= 2)
                assert_int_equal(solve(square(side, strategy), 2, length).outcomes[OUTCOME_WON], 2);
}

static void test_a_nearly_full_tangle_is_seldom_stalled_and_never_lost(void **state) {
    (void)state;
    const struct tally tally = solve(square(8, SNAKE_AI_BEST), 30, 56);
    assert_int_equal(tally.outcomes[OUTCOME_WON] + tally.outcomes[OUTCOME_STALLED], 30);
    assert_in_range(tally.outcomes[OUTCOME_WON], 27, 30);
    const struct tally solid =
        solve(snake_lab_level((struct snake_setup){{8, 8}, .solid_tail = true}), 30, 52);
    assert_in_range(solid.outcomes[OUTCOME_WON], 27, 30);
}

static void test_it_goes_through_a_door_one_cell_wide(void **state) {
    (void)state;
    for (int variant = 0; variant < 4; variant++) {
        const char *text = scratch_format("game: snake\ngoal: 15\nlength: %d\nsolid_tail: %s\n"
                                          "map: |\n"
                                          "  .....###.....\n"
                                          "  ..@..###.....\n"
                                          "  .............\n"
                                          "  .....###.....\n"
                                          "  .....###.....\n"
                                          "  .....###.....\n",
                                          variant % 2 ? 1 : 3, variant / 2 ? "true" : "false");
        assert_int_equal(solve(parse(text), 20, 0).outcomes[OUTCOME_WON], 20);
    }
}

static void test_a_snake_of_one_cell_keeps_out_of_dead_ends(void **state) {
    (void)state;
    const char *text = "game: snake\nlength: 1\nmap: |\n  .#.\n  ...\n  ...\n  @#.\n  #..\n";
    assert_int_equal(solve(parse(text), 50, 0).outcomes[OUTCOME_STALLED], 50);
}

static void test_it_fills_a_floor_that_has_a_circuit_but_no_lanes(void **state) {
    (void)state;
    const char *text = "game: snake\nmap: |\n"
                       "  ..@.....\n"
                       "  ...##...\n"
                       "  ...##...\n"
                       "  .######.\n"
                       "  ........\n";
    assert_int_equal(solve(parse(text), 20, 0).outcomes[OUTCOME_WON], 20);
    const char *ring = "game: snake\nmap: |\n  ..@..\n  .###.\n  .....\n";
    assert_int_equal(solve(parse(ring), 5, 0).outcomes[OUTCOME_WON], 5);
}

static void test_it_gives_up_on_an_apple_that_it_cannot_have(void **state) {
    (void)state;
    const char *dead_end = "game: snake\nmap: |\n  ..@.....\n  ....####\n  ....####\n";
    assert_int_equal(solve(parse(dead_end), 5, 0).outcomes[OUTCOME_STALLED], 5);
    const char *sealed = "game: snake\nmap: |\n  ..@.#..\n  ....#..\n";
    assert_int_equal(solve(parse(sealed), 5, 0).outcomes[OUTCOME_UNSOLVABLE], 5);
}

// Random walls, and a few random moves first: whatever the position, every plan must be legal.
static void test_every_strategy_ends_on_any_floor(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct rng rng = rng_seeded(seed, RNG_GENERATOR);
        const struct size size = {2 + rng_below(&rng, 6), 2 + rng_below(&rng, 6)};
        struct level level = snake_lab_level((struct snake_setup){
            size, 1 + rng_below(&rng, 5), rng_percent(&rng, 40), rng_percent(&rng, 40), seed % 5});
        struct map map = map_filled(size, MAP_FLOOR);
        for (int walls = rng_below(&rng, 4); walls >= 0; walls--)
            map.tiles[rng_below(&rng, (int)grid_area(size))] = walls ? MAP_WALL : SNAKE_START;
        settings_put(&level.settings, SNAKE_MAP, (struct value){.map = map});

        struct session *session = session_start(&level, seed, &(struct problem){0});
        for (int moves = rng_below(&rng, 6); session && moves > 0; moves--)
            session_act(session, (action_id)rng_below(&rng, DIRECTION_COUNT));
        struct plan plan = {0};
        void *mind = NULL;
        while (session && session_standing(session).outcome == OUTCOME_PLAYING) {
            plan_clear(&plan);
            snake_ai.think(&mind, session->state, &(struct request){PURPOSE_PLAY, &level, &rng},
                           &plan);
            if (plan.actions.count == 0)
                session_give_up(session, &plan);
            for (size_t i = 0; i < plan.actions.count; i++)
                assert_true(session_act(session, plan.actions.items[i]));
            assert_in_range(session->steps, 0, 100000);
        }
        if (mind)
            snake_ai.forget(mind);
        plan_free(&plan);
        session_free(session);
        level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_planners_beat_the_cycle),
        cmocka_unit_test(test_an_odd_board_with_a_solid_tail_is_won_by_luck),
        cmocka_unit_test(test_the_classics_nearly_fill_the_board_and_then_stop),
        cmocka_unit_test(test_it_takes_over_a_tangled_snake),
        cmocka_unit_test(test_a_nearly_full_tangle_is_seldom_stalled_and_never_lost),
        SCRATCH_TEST(test_it_goes_through_a_door_one_cell_wide),
        cmocka_unit_test(test_a_snake_of_one_cell_keeps_out_of_dead_ends),
        cmocka_unit_test(test_it_fills_a_floor_that_has_a_circuit_but_no_lanes),
        cmocka_unit_test(test_it_gives_up_on_an_apple_that_it_cannot_have),
        cmocka_unit_test(test_every_strategy_ends_on_any_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
