// The rules, the graph and the AI.
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "engine/session.h"
#include "games/games.h"
#include "games/river/river.h"
#include "support/river_puzzle.h"

static const struct river *river_of(const struct session *session) {
    return session->state;
}

static bool cross(struct session *session, int priests, int devils) {
    return session_act(session, river_action((struct party){priests, devils}));
}

static struct plan hint(const struct session *session, uint64_t seed) {
    struct rng rng = rng_seeded(seed, RNG_AI);
    struct plan plan = {0};
    river_ai.think(&(void *){NULL}, session->state,
                   &(struct request){PURPOSE_HINT, &session->record.level, &rng}, &plan);
    return plan;
}

// The table comes from a separate breadth-first search. Its rows with as many devils as priests
// agree with OEIS A356480.
static void test_every_puzzle_agrees_with_the_table(void **state) {
    (void)state;
    const char *table =
        scratch_read(scratch_defer(realpath("tests/data/river-crossing.tsv", NULL), free));
    int rows = 0;
    for (char *line = strchr(table, '\n'); line && line[1]; rows++) {
        const int priests = (int)strtol(line, &line, 10);
        const int devils = (int)strtol(line, &line, 10);
        const int seats = (int)strtol(line, &line, 10);
        const int par = (int)strtol(line, &line, 10);
        const int64_t solutions = strtoll(line, &line, 10);

        struct session *session = river_puzzle(priests, devils, seats);
        assert_int_equal(river_of(session)->graph.solutions, solutions);
        assert_int_equal(session_standing(session).outcome,
                         par < 0 ? OUTCOME_UNSOLVABLE : OUTCOME_PLAYING);
        assert_int_equal(level_check(&session->record.level, &(struct problem){0}), par >= 0);
        session_solve(session);
        assert_int_equal(session->steps, max_int(par, 0));
        assert_int_equal(session_standing(session).stars, par < 0 ? 0 : STAR_LIMIT);
    }
    assert_int_equal(rows, 936);
}

static void test_a_load_needs_a_rower_a_seat_each_and_to_be_there(void **state) {
    (void)state;
    struct session *session = river_puzzle(3, 3, 2);
    assert_false(cross(session, 0, 0));
    assert_false(cross(session, 2, 1));
    assert_true(cross(session, 0, 2));
    assert_false(cross(session, 1, 0));
    assert_int_equal(session->steps, 1);
}

static void test_being_outnumbered_anywhere_loses(void **state) {
    (void)state;
    struct session *session = river_puzzle(3, 3, 2);
    cross(session, 1, 0);
    assert_contains(session_standing(session).reason, "left bank");
    assert_false(cross(session, 1, 0));

    session = river_puzzle(5, 3, 2);
    assert_true(cross(session, 0, 2) && cross(session, 0, 1) && cross(session, 1, 1));
    assert_contains(session_standing(session).reason, "right bank");

    // Both banks would be safe after this one.
    session = river_puzzle(6, 3, 3);
    assert_true(cross(session, 3, 0) && cross(session, 1, 0) && cross(session, 1, 2));
    assert_contains(session_standing(session).reason, "in the boat");
    assert_int_equal(session_standing(session).outcome, OUTCOME_LOST);
}

static void test_each_wasted_round_trip_costs_a_star(void **state) {
    (void)state;
    for (int wasted = 0; wasted <= 3; wasted++) {
        struct session *session = river_puzzle(3, 3, 2);
        for (int i = 0; i < 2 * wasted; i++)
            cross(session, 0, 1);
        session_solve(session);
        assert_int_equal(session_standing(session).score, 11 + 2 * wasted);
        assert_int_equal(session_standing(session).stars, max_int(1, STAR_LIMIT - wasted));
    }
}

static void test_hints_choose_evenly_among_equals(void **state) {
    (void)state;
    const struct session *session = river_puzzle(3, 3, 2);
    int pairs = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct plan plan = hint(session, seed);
        const struct word word = river_rules.spell(plan.actions.items[0]);
        assert_true(strcmp(word.text, "PD") == 0 || strcmp(word.text, "DD") == 0);
        pairs += word.text[0] == 'P';
        plan_free(&plan);
    }
    assert_in_range(pairs, 160, 240);
}

static void test_a_hint_leads_out_of_a_dead_end(void **state) {
    (void)state;
    struct session *session = river_puzzle(3, 3, 2);
    cross(session, 0, 1);
    struct plan plan = hint(session, 1);
    assert_string_equal(plan.reason,
                        "The last crossing was a step back. Row 1 devil back. 12 to go.");
    plan_free(&plan);
}

static void test_the_classic_graph_has_one_dead_end(void **state) {
    (void)state;
    const struct river *river = river_of(river_puzzle(3, 3, 2));
    bool dead_ends[GRAPH_NODE_COUNT];
    graph_find_dead_ends(&river->graph, &river->puzzle, dead_ends);
    int on_routes = 0;
    for (int node = 0; node < GRAPH_NODE_COUNT; node++) {
        assert_int_equal(dead_ends[node], node == graph_node((struct ferry){{3, 2}, BANK_RIGHT}));
        on_routes += graph_is_on_shortest_route(&river->graph, node);
    }
    assert_int_equal(on_routes, 14);
}

static void test_check_names_the_boat_that_would_do(void **state) {
    (void)state;
    struct problem problem;
    assert_false(level_check(&river_puzzle(6, 6, 2)->record.level, &problem));
    assert_contains(problem.message, "boat must be at least 4");
    assert_false(level_check(&river_puzzle(2, 5, 6)->record.level, &problem));
    assert_contains(problem.message, "devils may be at most 2");
}

static void test_every_daily_puzzle_can_be_solved(void **state) {
    (void)state;
    const struct game *game = games_find("river");
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct level level = level_defaults(game);
        struct rng rng = rng_seeded(seed, RNG_COSMETIC);
        game->vary(&level, &rng);
        assert_true(level_check(&level, &(struct problem){0}));
        level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_puzzle_agrees_with_the_table),
        SCRATCH_TEST(test_a_load_needs_a_rower_a_seat_each_and_to_be_there),
        SCRATCH_TEST(test_being_outnumbered_anywhere_loses),
        SCRATCH_TEST(test_each_wasted_round_trip_costs_a_star),
        SCRATCH_TEST(test_hints_choose_evenly_among_equals),
        SCRATCH_TEST(test_a_hint_leads_out_of_a_dead_end),
        SCRATCH_TEST(test_the_classic_graph_has_one_dead_end),
        SCRATCH_TEST(test_check_names_the_boat_that_would_do),
        SCRATCH_TEST(test_every_daily_puzzle_can_be_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
