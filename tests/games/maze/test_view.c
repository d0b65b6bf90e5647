#include "support/maze_lab.h"

static struct exhibit *open_maze(const char *rows, const char *settings, struct look look) {
    return exhibit_open(maze_lab_text(rows, settings), 1, look);
}

static const char *position(const struct exhibit *exhibit) {
    const struct maze *maze = exhibit->session->state;
    return scratch_format("%d,%d", maze->at.x, maze->at.y);
}

static const char *message(const struct exhibit *exhibit) {
    struct panel panel = {0};
    maze_game.view->describe(exhibit->memory, exhibit->session->state, &exhibit->scene, &panel);
    return scratch_format("%s", panel.message);
}

static void send(struct exhibit *exhibit, struct input input) {
    struct actions actions = {0};
    maze_game.view->press(exhibit->memory, exhibit->session->state, &input, &exhibit->scene,
                          &actions);
    for (size_t i = 0; i < actions.count; i++)
        assert_true(session_act(exhibit->session, actions.items[i]));
    actions_free(&actions);
}

static void test_a_run_follows_bends_and_stops_at_a_junction(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze("@..##.#/##.##.#/##....E", "", RICH_LOOK);
    exhibit_press(exhibit, INPUT_ACT);
    assert_string_equal(position(exhibit), "5,2");
    send(exhibit, (struct input){INPUT_UP, 'W'});
    assert_string_equal(position(exhibit), "5,0");
    exhibit_press(exhibit, INPUT_ACT);
    assert_string_equal(position(exhibit), "5,2");
}

static void test_a_run_stops_at_a_find_and_short_of_a_monster(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze("@.$........HE", "", RICH_LOOK);
    send(exhibit, (struct input){INPUT_RIGHT, 'L'});
    assert_string_equal(position(exhibit), "2,0");
    assert_contains(message(exhibit), "Treasure");
    send(exhibit, (struct input){INPUT_RIGHT, 'L'});
    assert_string_equal(position(exhibit), "5,0");
}

static void test_a_run_round_a_ring_ends(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze("@..#E/.#.##/...##", "", RICH_LOOK);
    send(exhibit, (struct input){INPUT_RIGHT, 'D'});
    assert_int_equal(exhibit->session->steps, 8);
}

static void test_a_click_walks_to_a_near_tile_but_does_not_solve_the_maze(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze("@..................E", "", RICH_LOOK);
    exhibit_draw(exhibit, 0);
    send(exhibit, (struct input){INPUT_CLICK, .at = {36, 0}});
    assert_string_equal(position(exhibit), "0,0");
    send(exhibit, (struct input){INPUT_CLICK, .at = {11, 0}});
    assert_string_equal(position(exhibit), "5,0");
}

static void test_live_route_and_dead_ends_differ_without_colour(void **state) {
    (void)state;
    struct exhibit *exhibit =
        open_maze("@....a.A..$..+.....E/#.##################", "", PLAIN_LOOK);
    maze_lab_play(exhibit->session, "RDURR");
    assert_contains(exhibit_text(exhibit), "------@   a-  A=    $     +           E");
    assert_contains(exhibit_text(exhibit), "##x ####");
    exhibit_press(exhibit, INPUT_VIEW);
    assert_contains(exhibit_text(exhibit), "##  ####");
}

static void test_fog_hides_things_but_not_the_exit(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze("@.......$.........HE", "fog: true\nsight: 3", PLAIN_LOOK);
    assert_contains(exhibit_text(exhibit), "@       ::::::::::::::::::::::::::::::E");
}

static void test_the_window_follows_the_player_in_a_large_maze(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze(NULL, "width: 50\nheight: 40", PLAIN_LOOK);
    const struct maze *maze = exhibit->session->state;
    for (size_t i = 0; i < maze->shortest.count; i++) {
        assert_true(session_act(exhibit->session, maze->shortest.items[i]));
        if (i % 7 == 0)
            assert_contains(exhibit_text(exhibit), "@");
    }
}

static void test_a_step_changes_few_cells_and_then_the_picture_is_still(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze(NULL, "", RICH_LOOK);
    const struct maze *maze = exhibit->session->state;
    exhibit->scene.motion = true;
    exhibit_draw(exhibit, 0);
    assert_int_equal(exhibit->drawing.size.width, 58);
    for (size_t i = 0; i < maze->shortest.count; i++) {
        session_act(exhibit->session, maze->shortest.items[i]);
        assert_in_range(exhibit_redraw_changes(exhibit, 10), 1, 4);
        assert_int_equal(exhibit->drawing.redraw_ms, 0);
    }
}

static void test_the_message_line_tells_of_fights_doors_and_no_way_out(void **state) {
    (void)state;
    struct exhibit *exhibit = open_maze(
        "@G.AE",
        "monsters: [{kind: guard, health: 3}]\nfight: {blow: 1, wounded: 0, magic_odds: 0}",
        RICH_LOOK);
    assert_string_equal(message(exhibit), "This maze has no way out.");
    exhibit_press(exhibit, INPUT_RIGHT);
    assert_string_equal(message(exhibit), "-20 health. The guard hits twice and falls. ");
    maze_lab_play(exhibit->session, "WW");
    assert_contains(message(exhibit), "The guard");
    maze_lab_play(exhibit->session, "WWWWWW");
    assert_lacks(message(exhibit), "The guard");
    assert_string_equal(message(open_maze("a@AE", "", RICH_LOOK)), "Door A is locked. Find key a.");
}

static void test_the_demo_carves_then_races_then_lets_the_ai_walk(void **state) {
    (void)state;
    for (const char *const *name = maze_options[MAZE_GENERATOR].choices; *name; name++) {
        struct exhibit *exhibit =
            open_maze(NULL, scratch_format("generator: %s", *name), RICH_LOOK);
        exhibit->scene.occasion = OCCASION_DEMO;
        exhibit->scene.autopilot = exhibit->scene.motion = true;
        exhibit->scene.move_ms = session_standing(exhibit->session).move_ms;
        exhibit_draw(exhibit, 0);
        assert_true(exhibit->drawing.busy);
        assert_contains(message(exhibit), *name);
        for (int frame = 0; frame < 6; frame++)
            assert_true(exhibit_redraw_changes(exhibit, 500) > 0);
        exhibit_draw(exhibit, 600);
        for (int i = 0; i < WALKER_COUNT; i++)
            assert_contains(exhibit_text(exhibit), maze_walker_names[i]);
        for (int frame = 0; frame < 20; frame++)
            exhibit_draw(exhibit, 500);
        assert_false(exhibit->drawing.busy);
        assert_contains(exhibit_text(exhibit), "@");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_run_follows_bends_and_stops_at_a_junction),
        SCRATCH_TEST(test_a_run_stops_at_a_find_and_short_of_a_monster),
        SCRATCH_TEST(test_a_run_round_a_ring_ends),
        SCRATCH_TEST(test_a_click_walks_to_a_near_tile_but_does_not_solve_the_maze),
        SCRATCH_TEST(test_live_route_and_dead_ends_differ_without_colour),
        SCRATCH_TEST(test_fog_hides_things_but_not_the_exit),
        SCRATCH_TEST(test_the_window_follows_the_player_in_a_large_maze),
        SCRATCH_TEST(test_a_step_changes_few_cells_and_then_the_picture_is_still),
        SCRATCH_TEST(test_the_message_line_tells_of_fights_doors_and_no_way_out),
        SCRATCH_TEST(test_the_demo_carves_then_races_then_lets_the_ai_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
