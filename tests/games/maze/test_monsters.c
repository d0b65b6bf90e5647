#include "support/maze_lab.h"

// Where a monster is after each move, as a string of columns or of rows.
static const char *track(struct session *session, const char *moves, int monster, bool columns) {
    const char *places = "";
    for (; *moves; moves++) {
        const struct point at = maze_lab_play(session, (char[]){*moves, 0})->monsters[monster].at;
        places = scratch_format("%s%x", places, columns ? at.x : at.y);
    }
    return places;
}

static void test_a_patroller_with_no_route_paces_its_corridor(void **state) {
    (void)state;
    assert_string_equal(track(maze_lab_start("@E#..P.#", "", 1), "WWWWWWWW", 0, true), "65434565");
}

static void test_patrollers_share_a_route_from_their_own_starts(void **state) {
    (void)state;
    const char *ring = "@#1P2/E#.#./##4P3";
    assert_string_equal(track(maze_lab_start(ring, "", 1), "WWWWWWWW", 0, true), "44432223");
    assert_string_equal(track(maze_lab_start(ring, "", 1), "WWWWWWWW", 1, true), "22234443");
    struct session *reversed = maze_lab_start(ring, "monsters: [{x: 3, y: 0, route: 4321}]", 1);
    assert_string_equal(track(reversed, "WWWWWWWW", 0, true), "22234443");
    struct session *pacing = maze_lab_start(ring, "monsters: [{route: pace}]", 1);
    assert_string_equal(track(pacing, "WWWW", 0, true), "4323");
}

static void test_a_chaser_closes_in_on_two_moves_out_of_three(void **state) {
    (void)state;
    assert_string_equal(track(maze_lab_start("E@.......H", "", 1), "WWWWWW", 0, true), "877655");
    struct session *dull = maze_lab_start("E@.......H", "monsters: [{kind: chaser, sight: 7}]", 1);
    assert_string_equal(track(dull, "WWWR", 0, true), "9998");
}

static void test_a_wounded_chaser_rests_and_regains_five(void **state) {
    (void)state;
    struct session *session = maze_lab_start("E@.......H", "", 1);
    struct maze *maze = session->state;
    maze->monsters[0].health = 15;
    assert_string_equal(track(session, "WWWW", 0, true), "9998");
    assert_int_equal(maze->monsters[0].health, 30);
}

static void test_an_evader_runs_until_it_is_cornered_and_gives_up_its_key(void **state) {
    (void)state;
    struct session *session =
        maze_lab_start("EA@.V...", "monsters: [{kind: evader, carries: a, health: 1}]", 1);
    assert_string_equal(track(session, "RRR", 0, true), "566");
    assert_int_equal(maze_lab_play(session, "R")->keys, 1);
    assert_int_equal(maze_lab_play(session, "LLLLLL")->outcome, OUTCOME_WON);
}

static void test_a_guard_goes_to_where_it_saw_you_and_then_home(void **state) {
    (void)state;
    struct session *session = maze_lab_start("#...G/#.###/#@AaE/#.###", "", 1);
    const struct maze *maze = session->state;
    assert_string_equal(track(session, "WU", 0, true), "44");
    assert_int_equal(maze->monsters[0].mood, MOOD_CALM);

    session = maze_lab_start("#.....G/#.#####/#@#####/#..a#E#/###A..#", "", 1);
    maze = session->state;
    assert_string_equal(track(session, "UUDDDRRD", 0, true), "65432111");
    assert_int_equal(maze->monsters[0].mood, MOOD_SEARCHING);
    assert_string_equal(track(session, "WWWWWWW", 0, true), "1234566");
    assert_int_equal(maze->monsters[0].mood, MOOD_CALM);
}

static void test_no_monster_passes_a_door(void **state) {
    (void)state;
    assert_string_equal(track(maze_lab_start("E@aA.H", "", 1), "RWWW", 0, true), "5555");
}

static void test_whoever_steps_in_strikes_first(void **state) {
    (void)state;
    const char *settings = "monsters: [{kind: guard, health: 1}]\nfight: {magic_odds: 0}";
    assert_int_equal(maze_lab_play(maze_lab_start("E@G", settings, 1), "R")->health, 100);
    assert_int_equal(maze_lab_play(maze_lab_start("E@G", settings, 1), "W")->health, 90);
}

static void test_a_potion_heals_but_not_past_full(void **state) {
    (void)state;
    struct session *session = maze_lab_start("@++E", "", 1);
    ((struct maze *)session->state)->health = 30;
    assert_int_equal(maze_lab_play(session, "R")->health, 70);
    assert_int_equal(maze_lab_play(session, "LR")->health, 70);
    assert_int_equal(maze_lab_play(session, "R")->health, 100);
}

static void test_the_player_can_lose(void **state) {
    (void)state;
    struct session *session = maze_lab_start("@GE", "health: 5", 1);
    assert_int_equal(maze_lab_play(session, "R")->health, 0);
    assert_int_equal(session_standing(session).outcome, OUTCOME_LOST);
    assert_contains(session_standing(session).reason, "guard");
    assert_false(session_act(session, RIGHT));
}

// The monster's first move in each of many fights, which the next blow then ends.
static struct fight tally_fights(int monster_health, int *escapes) {
    struct maze *maze = maze_lab_start("@GE", "fight: {blow: 999}", 1)->state;
    struct rng rng = rng_seeded(1, RNG_RULES);
    struct fight total = {0};
    for (int i = 0; i < 10000; i++) {
        maze->health = 100;
        maze->monsters[0].health = monster_health;
        const struct fight fight = fight_out(maze, 0, true, &rng);
        for (int tactic = 0; tactic < TACTIC_COUNT; tactic++)
            total.uses[tactic] += fight.uses[tactic];
        *escapes += fight.end == FIGHT_FLED;
    }
    return total;
}

static void test_a_healthy_monster_uses_magic_one_time_in_ten(void **state) {
    (void)state;
    int escapes = 0;
    const struct fight total = tally_fights(36, &escapes);
    assert_in_range(total.uses[TACTIC_MAGIC], 900, 1100);
    assert_int_equal(total.uses[TACTIC_MAGIC] + total.uses[TACTIC_ATTACK], 10000);
}

static void test_a_wounded_monster_picks_evenly_and_flees_half_the_time(void **state) {
    (void)state;
    int escapes = 0;
    const struct fight total = tally_fights(35, &escapes);
    for (int tactic = 0; tactic < TACTIC_COUNT; tactic++)
        assert_in_range(total.uses[tactic], 1870, 2130);
    assert_in_range(escapes, 900, 1100);
}

// Stored games depend on every monster's every move, and on the order of the dice.
static void test_a_long_game_always_goes_the_same_way(void **state) {
    (void)state;
    struct session *session = maze_lab_start(
        "@....1..P..2/.##.#.##.##./.H...4.V...3/.##.###.##../...G....+#AE", "health: 999", 5);
    const struct maze *maze = session->state;
    struct rng rng = rng_seeded(5, RNG_AI);
    uint64_t hash = 0;
    for (int i = 0; i < 400; i++) {
        session_act(session, (action_id)rng_below(&rng, MAZE_ACTION_COUNT));
        for (int m = 0; m < maze->monster_count; m++)
            hash =
                rng_mix(hash + (uint64_t)(1000 * grid_index(maze->map.size, maze->monsters[m].at) +
                                          maze->monsters[m].health));
    }
    assert_int_equal(maze->health, 887);
    assert_int_equal(hash, UINT64_C(0x1f3270ed3d9fc40b));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_patroller_with_no_route_paces_its_corridor),
        SCRATCH_TEST(test_patrollers_share_a_route_from_their_own_starts),
        SCRATCH_TEST(test_a_chaser_closes_in_on_two_moves_out_of_three),
        SCRATCH_TEST(test_a_wounded_chaser_rests_and_regains_five),
        SCRATCH_TEST(test_an_evader_runs_until_it_is_cornered_and_gives_up_its_key),
        SCRATCH_TEST(test_a_guard_goes_to_where_it_saw_you_and_then_home),
        SCRATCH_TEST(test_no_monster_passes_a_door),
        SCRATCH_TEST(test_whoever_steps_in_strikes_first),
        SCRATCH_TEST(test_a_potion_heals_but_not_past_full),
        SCRATCH_TEST(test_the_player_can_lose),
        SCRATCH_TEST(test_a_healthy_monster_uses_magic_one_time_in_ten),
        SCRATCH_TEST(test_a_wounded_monster_picks_evenly_and_flees_half_the_time),
        SCRATCH_TEST(test_a_long_game_always_goes_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
