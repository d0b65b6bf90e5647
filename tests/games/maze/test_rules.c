#include <string.h>

#include "games/maze/sight.h"
#include "store/level_file.h"
#include "support/maze_lab.h"

static void test_walls_edges_and_locked_doors_refuse_a_step(void **state) {
    (void)state;
    struct session *session = maze_lab_start("a@AE/.#..", "", 1);
    assert_false(session_act(session, UP));
    assert_false(session_act(session, DOWN));
    assert_false(session_act(session, RIGHT));
    const struct maze *maze = maze_lab_play(session, "LRRR");
    assert_int_equal(maze->outcome, OUTCOME_WON);
    assert_int_equal(maze->steps, 4);
    assert_int_equal(maze->visited, 4);
    assert_false(session_act(session, LEFT));
}

static void test_a_loop_or_a_dead_end_leaves_the_live_route(void **state) {
    (void)state;
    const struct maze *maze = maze_lab_play(maze_lab_start("@..#/#..#/#E##", "", 1), "RRDLU");
    assert_true(maze_trail(maze, (struct point){1, 0}) & TRAIL_LIVE);
    assert_int_equal(maze_trail(maze, (struct point){2, 1}) & (TRAIL_LIVE | TRAIL_VISITED),
                     TRAIL_VISITED);
    assert_int_equal(maze->visited, 5);
}

static int stars_after(const char *settings, const char *moves) {
    struct session *session = maze_lab_start("@.........E", settings, 1);
    maze_lab_play(session, moves);
    maze_lab_play(session, "RRRRRRRRRR");
    return session_standing(session).stars;
}

static void test_stars_are_rated_against_the_shortest_route_or_par(void **state) {
    (void)state;
    assert_int_equal(stars_after("", "W"), 3);
    assert_int_equal(stars_after("", "RL"), 2);
    assert_int_equal(stars_after("", "RLRLRL"), 2);
    assert_int_equal(stars_after("", "RLRLRLW"), 1);
    assert_int_equal(stars_after("par: 17", "RLRLRLW"), 3);
}

static void test_treasure_is_taken_once_and_lowers_the_score(void **state) {
    (void)state;
    struct session *session = maze_lab_start("$@E", "", 1);
    for (int i = 0; i < 12; i++)
        maze_lab_play(session, "LR");
    assert_int_equal(maze_lab_play(session, "R")->treasure, 1);
    assert_int_equal(session_standing(session).score, 5);
}

static void test_fog_lifts_only_along_lines_of_sight(void **state) {
    (void)state;
    struct session *session =
        maze_lab_start("@......./.#######/.......E", "fog: true\nsight: 3", 1);
    const struct maze *maze = session->state;
    assert_true(maze_trail(maze, (struct point){3, 0}) & TRAIL_SEEN);
    assert_true(maze_trail(maze, (struct point){3, 1}) & TRAIL_SEEN);
    assert_false(maze_trail(maze, (struct point){4, 0}) & TRAIL_SEEN);
    assert_false(maze_trail(maze, (struct point){2, 2}) & TRAIL_SEEN);
    maze_lab_play(session, "DD");
    assert_true(maze_trail(maze, (struct point){2, 2}) & TRAIL_SEEN);
    assert_true(maze_trail(maze, (struct point){3, 0}) & TRAIL_SEEN);
}

static void test_whoever_sees_is_seen(void **state) {
    (void)state;
    const struct maze *maze = maze_lab_start(NULL, "width: 6\nheight: 6\nloops: 70", 1)->state;
    const int area = (int)grid_area(maze->map.size);
    for (int i = 0; i < area * area; i++) {
        const struct point a = grid_point(maze->map.size, i / area);
        const struct point b = grid_point(maze->map.size, i % area);
        assert_int_equal(sight_clear(&maze->map, a, b, 9), sight_clear(&maze->map, b, a, 9));
    }
}

// As `check` would put it, or "".
static const char *verdict(const char *rows, const char *settings) {
    const char *text = maze_lab_text(rows, settings);
    struct level level;
    struct fault fault;
    if (level_file_parse("maze.yaml", text, strlen(text), &level, &fault)) {
        const bool sound = level_check(&level, &fault.problem);
        level_free(&level);
        if (sound)
            return "";
    }
    return scratch_format("%d:%d: %s", fault.problem.place.line, fault.problem.place.column,
                          fault.problem.message);
}

static void test_mistakes_of_meaning_are_named_and_placed(void **state) {
    (void)state;
    assert_contains(verdict("..E", ""), "3:3: the map has no start");
    assert_contains(verdict("@..", ""), "3:3: the map has no exit");
    assert_contains(verdict("@.E/.@.", ""), "4:4: ");
    assert_contains(verdict("@#./.#E", ""), "4:5: the exit cannot be reached");
    assert_contains(verdict("@AaE", ""), "3:5: key 'a' is behind its own door");
    assert_contains(verdict("bB@E", ""), "3:3: key 'b' is behind its own door");
    assert_contains(verdict("@AVE", "monsters: [{kind: evader, carries: a}]"), "3:5: key 'a' is");
    assert_contains(verdict("@CE", ""),
                    "3:4: the exit cannot be reached, as the key to door 'C' is missing");
    assert_contains(verdict("aB@AbE", ""), "is behind its own door");
    assert_contains(verdict("a#@AE", ""), "is out of reach");
}

static void test_sealed_floor_and_spare_exits_are_fine(void **state) {
    (void)state;
    assert_string_equal(verdict("@E#.#E", ""), "");
    assert_string_equal(verdict("aBb@AE", ""), "");
}

static void test_monsters_that_make_no_sense_are_refused(void **state) {
    (void)state;
    assert_contains(verdict("@#./..E", "monsters: [{kind: guard, x: 1, y: 0}]"), "no monster can");
    assert_contains(verdict("@.E", "monsters: [{kind: guard, x: 9, y: 0}]"), "no monster can");
    assert_contains(verdict("@.E", "monsters: [{kind: guard, x: 1}]"), "both x and y");
    assert_contains(verdict("@.E", "monsters: [{kind: guard}]"), "the map has no guard");
    assert_contains(verdict("@HE", "monsters: [{kind: guard, x: 1, y: 0}]"), "there is a chaser");
    assert_contains(verdict("@1P2E", "monsters: [{route: 13}]"), "waypoint 3 is not on the map");
    assert_contains(verdict("@1G2E", "monsters: [{kind: guard, route: 12}]"), "only a patroller");
    assert_contains(verdict("E@1P#2", ""), "cannot reach this waypoint");
    assert_contains(verdict("E@12#P", ""), "3:8: this patroller cannot reach its route");
    const char *crowd = "HHHHHHHHHHHHHHHHHHHHHH";
    assert_contains(verdict(scratch_format("@E/%s/%s/%s", crowd, crowd, crowd), ""), "too many");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_walls_edges_and_locked_doors_refuse_a_step),
        SCRATCH_TEST(test_a_loop_or_a_dead_end_leaves_the_live_route),
        SCRATCH_TEST(test_stars_are_rated_against_the_shortest_route_or_par),
        SCRATCH_TEST(test_treasure_is_taken_once_and_lowers_the_score),
        SCRATCH_TEST(test_fog_lifts_only_along_lines_of_sight),
        SCRATCH_TEST(test_whoever_sees_is_seen),
        SCRATCH_TEST(test_mistakes_of_meaning_are_named_and_placed),
        SCRATCH_TEST(test_sealed_floor_and_spare_exits_are_fine),
        SCRATCH_TEST(test_monsters_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
