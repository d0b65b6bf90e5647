#include <string.h>

#include "store/catalogue.h"
#include "support/maze_lab.h"

static const char *walk(const char *rows, const char *ai, enum outcome outcome) {
    struct session *session = maze_lab_start(rows, scratch_format("ai: %s", ai), 1);
    const char *moves = maze_lab_solve(session);
    assert_string_equal(outcome_name(session_standing(session).outcome), outcome_name(outcome));
    return moves;
}

static void test_dfs_tries_down_right_left_up_and_steps_back(void **state) {
    (void)state;
    assert_string_equal(walk("#E#/.@./#.#", "dfs", OUTCOME_WON), "DURLLRU");
    assert_string_equal(walk("@../.../.E.", "dfs", OUTCOME_WON), "DDR");
    assert_string_equal(walk("@E./.../...", "dfs", OUTCOME_WON), "DDRRULU");
}

static void test_every_walker_reports_a_maze_with_no_way_out(void **state) {
    (void)state;
    assert_string_equal(walk("@..#E", "best", OUTCOME_UNSOLVABLE), "");
    assert_string_equal(walk("@..#E", "dfs", OUTCOME_UNSOLVABLE), "RRLL");
    assert_string_equal(walk("@..#E", "wall", OUTCOME_UNSOLVABLE), "RRLL");
    assert_string_equal(walk("@..#E", "flood", OUTCOME_UNSOLVABLE), "RR");
    for (int i = 0; i < WALKER_COUNT; i++)
        assert_string_equal(walk("@#E", maze_walker_names[i], OUTCOME_UNSOLVABLE), "");
}

static void test_the_wall_follower_notices_an_island(void **state) {
    (void)state;
    assert_string_equal(walk("E..../..@../..#../...../.....", "wall", OUTCOME_STALLED), "RDDLLUUR");
    assert_string_equal(walk("E..../...../.@.../.....", "wall", OUTCOME_WON), "RRRUULLLL");
}

static void test_the_mouse_knows_only_the_walls_that_it_has_seen(void **state) {
    (void)state;
    const char *open = walk("@.....E/.#####./.......", "flood", OUTCOME_WON);
    const char *shut = walk("@....#E/.#####./.......", "flood", OUTCOME_WON);
    assert_string_equal(open, "RRRRRR");
    assert_string_equal(shut, "RRRRLLLLDDRRRRRRUU");
}

static void test_every_walker_fetches_a_key(void **state) {
    (void)state;
    for (int i = 0; i < WALKER_COUNT; i++)
        assert_contains(walk("a.@.A.E", maze_walker_names[i], OUTCOME_WON), "LLRRRRRR");
}

static void test_every_walker_gets_out_of_a_generated_maze(void **state) {
    (void)state;
    for (int i = 0; i < 240; i++) {
        const int walker = i % WALKER_COUNT;
        const int side = i < WALKER_COUNT ? 130 : 3 + i % 17;
        const char *settings = scratch_format(
            "ai: %s\ngenerator: %s\nwidth: %d\nheight: %d\nloops: %d", maze_walker_names[walker],
            maze_options[MAZE_GENERATOR].choices[i / WALKER_COUNT % GENERATOR_COUNT], side, side,
            i % 7 * 5);
        struct session *session = maze_lab_start(NULL, settings, (uint64_t)i);
        session_solve(session);
        const struct maze *maze = session->state;
        assert_int_equal(maze->outcome, OUTCOME_WON);
        if (walker == WALKER_BEST)
            assert_int_equal(maze->steps, maze->shortest.count);
    }
}

static void test_the_mouse_does_not_shuttle_about_a_huge_maze(void **state) {
    (void)state;
    struct session *session = maze_lab_start(NULL, "ai: flood\nwidth: 632\nheight: 632", 2);
    session->forgetful = true;
    session_solve(session);
    const struct maze *maze = session->state;
    assert_int_equal(maze->outcome, OUTCOME_WON);
    assert_in_range(maze->steps, 1, 5 * maze->visited);
}

static void test_a_cancelled_search_stops_with_no_plan(void **state) {
    (void)state;
    for (const char *const *ai = (const char *const[]){"ai: best", "ai: flood", NULL}; *ai; ai++) {
        struct session *session = maze_lab_start("a.@.A.E", *ai, 1);
        maze_lab_play(session, "L");
        const atomic_bool cancel = true;
        const struct request request = {PURPOSE_PLAY, &session->record.level, .cancel = &cancel};
        struct plan plan = {0};
        void *mind = NULL;
        maze_game.ai->think(&mind, session->state, &request, &plan);
        assert_int_equal(plan.actions.count, 0);
        maze_game.ai->forget(mind);
        plan_free(&plan);
    }
}

enum { SIDE = 7, AREA = SIDE * SIDE, STATES = AREA * (MAZE_ALL_KEYS + 1) };

// The plain way, by relaxing every tile and set of keys until nothing improves. 0 for no way out.
static int fewest_steps(const struct maze *maze) {
    int steps[STATES] = {0};
    steps[grid_index(maze->map.size, maze->start)] = 1;
    for (int round = 1; round < STATES; round++) {
        for (int i = 0; i < STATES; i++) {
            for (enum direction side = UP; side <= LEFT && steps[i] == round; side++) {
                const struct point next = point_step(grid_point(maze->map.size, i % AREA), side);
                const char mark = map_tile(&maze->map, next);
                if (mark == MARK_EXIT)
                    return round;
                if (!maze_mark_admits(mark, (unsigned)(i / AREA)))
                    continue;
                const int keys = i / AREA | (int)maze_key_bit(mark);
                int *known = &steps[keys * AREA + grid_index(maze->map.size, next)];
                *known = *known ? *known : round + 1;
            }
        }
    }
    return 0;
}

static const char *random_rows(struct rng *rng, const char *marks) {
    char rows[AREA + SIDE] = "";
    for (int i = 0; i < AREA + SIDE - 1; i++)
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '/' : marks[rng_below(rng, (int)strlen(marks))]);
    rows[SIDE + 2] = MARK_START;
    rows[AREA + SIDE - 2] = MARK_EXIT;
    return scratch_format("%s", rows);
}

static void test_best_takes_the_fewest_steps_through_keys_and_doors(void **state) {
    (void)state;
    struct rng rng = rng_seeded(1, RNG_GENERATOR);
    int solvable = 0;
    for (int i = 0; i < 300; i++) {
        struct session *session =
            maze_lab_start(random_rows(&rng, "........####abcdABCDABCD"), "", 1);
        const int expected = fewest_steps(session->state);
        assert_int_equal(strlen(maze_lab_solve(session)), expected);
        assert_int_equal(session_standing(session).outcome,
                         expected ? OUTCOME_WON : OUTCOME_UNSOLVABLE);
        solvable += expected > 0;
    }
    assert_in_range(solvable, 60, 240);
}

static void test_best_finishes_any_maze_with_monsters_that_can_be_finished(void **state) {
    (void)state;
    struct rng rng = rng_seeded(2, RNG_GENERATOR);
    for (int i = 0; i < 80; i++) {
        const char *rows = random_rows(&rng, "........................########AAA+PHVG");
        const char *thief = strchr(rows, 'V') ? "monsters: [{kind: evader, carries: a}]" : "";
        struct session *session = maze_lab_start(rows, scratch_format("health: 999\n%s", thief), 1);
        const bool solvable = maze_has_way_out(session->state);
        session_solve(session);
        assert_int_equal(session_standing(session).outcome,
                         solvable ? OUTCOME_WON : OUTCOME_UNSOLVABLE);
    }
}

static void test_best_waits_in_an_alcove_for_a_patroller(void **state) {
    (void)state;
    struct session *session = maze_lab_start("@#.######/.......PE", "health: 10", 1);
    assert_contains(maze_lab_solve(session), "W");
    assert_int_equal(((const struct maze *)session->state)->health, 10);
    assert_int_equal(session_standing(session).outcome, OUTCOME_WON);
}

static void test_best_crosses_a_maze_larger_than_a_scent(void **state) {
    (void)state;
    struct session *session =
        maze_lab_start(NULL, "width: 60\nheight: 60\nloops: 5\nmonster_count: 12\nhealth: 999", 1);
    session_solve(session);
    assert_int_equal(session_standing(session).outcome, OUTCOME_WON);
}

static void test_best_wins_the_campaign(void **state) {
    (void)state;
    struct catalogue catalogue = catalogue_load(&maze_game, false);
    assert_int_equal(catalogue.count, 16);
    for (int i = 0; i < catalogue.count; i++) {
        const struct level *level = &catalogue.entries[i].level;
        const struct size size = level_value(level, MAZE_MAP)->map.size;
        struct problem problem;
        assert_true(size.width <= 30 && size.height <= 22);
        assert_true(level_check(level, &problem));
        for (uint64_t seed = 1; seed <= 4; seed++) {
            struct session *session = session_start(level, seed, &problem);
            session_solve(session);
            assert_int_equal(session_standing(session).outcome, OUTCOME_WON);
            session_free(session);
        }
    }
    catalogue_free(&catalogue);
}

static void test_best_weighs_the_deadliest_fights_that_a_level_can_set(void **state) {
    (void)state;
    struct session *session =
        maze_lab_start("@GGGGGGGGGGGGE",
                       "fight: {blow: 1, attack: 999}\nmonsters: [{kind: guard, health: 999}]", 1);
    assert_string_equal(maze_lab_solve(session), "R");
    assert_int_equal(session_standing(session).outcome, OUTCOME_LOST);
}

static void test_best_fetches_a_key_only_where_that_is_quicker(void **state) {
    (void)state;
    assert_string_equal(walk("a@AE/#.#./#.#./#...", "best", OUTCOME_WON), "LRRR");
    assert_string_equal(walk("a...@AE/####.#./####...", "best", OUTCOME_WON), "DDRRUU");
    assert_string_equal(walk("a..@.aAE", "best", OUTCOME_WON), "RRRR");
    assert_string_equal(walk("dc@bE", "best", OUTCOME_WON), "RR");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_dfs_tries_down_right_left_up_and_steps_back),
        SCRATCH_TEST(test_every_walker_reports_a_maze_with_no_way_out),
        SCRATCH_TEST(test_the_wall_follower_notices_an_island),
        SCRATCH_TEST(test_the_mouse_knows_only_the_walls_that_it_has_seen),
        SCRATCH_TEST(test_every_walker_fetches_a_key),
        SCRATCH_TEST(test_every_walker_gets_out_of_a_generated_maze),
        SCRATCH_TEST(test_the_mouse_does_not_shuttle_about_a_huge_maze),
        SCRATCH_TEST(test_a_cancelled_search_stops_with_no_plan),
        SCRATCH_TEST(test_best_takes_the_fewest_steps_through_keys_and_doors),
        SCRATCH_TEST(test_best_finishes_any_maze_with_monsters_that_can_be_finished),
        SCRATCH_TEST(test_best_waits_in_an_alcove_for_a_patroller),
        SCRATCH_TEST(test_best_crosses_a_maze_larger_than_a_scent),
        SCRATCH_TEST(test_best_wins_the_campaign),
        SCRATCH_TEST(test_best_weighs_the_deadliest_fights_that_a_level_can_set),
        SCRATCH_TEST(test_best_fetches_a_key_only_where_that_is_quicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
