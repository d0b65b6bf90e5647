#include <string.h>

#include "base/numbers.h"
#include "games/snake/rules.h"
#include "support/exhibit.h"

#define FLAT "game: snake\n"
#define SOLID FLAT "view: 3d\n"

static struct snake *snake_of(const struct exhibit *exhibit) {
    return exhibit->session->state;
}

// Draws frames until the view asks for no more, and returns how many that took.
static int settle(struct exhibit *exhibit) {
    int frames = 0;
    do {
        exhibit_draw(exhibit, FRAME_MS);
        assert_in_range(++frames, 1, 100);
    } while (exhibit->drawing.redraw_ms);
    return frames;
}

static void test_quick_turns_come_on_successive_moves(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(FLAT, 1, RICH_LOOK);
    exhibit_press(exhibit, INPUT_UP);
    exhibit_press(exhibit, INPUT_LEFT);
    assert_string_equal(exhibit_tick(exhibit, 3), "ULL");
}

static void test_the_reverse_key_and_a_held_key_change_nothing(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(FLAT, 1, RICH_LOOK);
    exhibit_press(exhibit, INPUT_LEFT);
    assert_string_equal(exhibit_tick(exhibit, 1), "R");
    for (int i = 0; i < 30; i++)
        exhibit_press(exhibit, INPUT_RIGHT);
    exhibit_press(exhibit, INPUT_UP);
    exhibit_press(exhibit, INPUT_DOWN);
    assert_string_equal(exhibit_tick(exhibit, 2), "RUU");
}

static void test_stale_turns_are_dropped(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(FLAT, 1, RICH_LOOK);
    exhibit_press(exhibit, INPUT_UP);
    exhibit_press(exhibit, INPUT_RESET);
    exhibit->scene.autopilot = true;
    exhibit_press(exhibit, INPUT_DOWN);
    assert_string_equal(exhibit_tick(exhibit, 1), "R");
}

static void test_the_course_and_the_plan_show_without_colour(void **state) {
    (void)state;
    struct exhibit *exhibit =
        exhibit_open(FLAT "length: 4\nmap: |\n  ...@..\n  ......\n  .....#\n", 1, PLAIN_LOOK);
    exhibit_resize(exhibit, (struct size){14, 5}, PLAIN_LOOK);
    snake_of(exhibit)->apple = 12;
    exhibit_press(exhibit, INPUT_DOWN);
    exhibit_press(exhibit, INPUT_LEFT);
    exhibit_tick(exhibit, 2);
    action_id moves[] = {DOWN, LEFT, LEFT};
    exhibit->scene.plan = &(struct plan){.actions = {moves, 1}, .outlook = {moves + 1, 2}};
    assert_string_equal(exhibit_text(exhibit), "+------------+\n"
                                               "|    > >     |\n"
                                               "|    < v     |\n"
                                               "|@ . .     ##|\n"
                                               "+------------+\n");
    exhibit->scene.autopilot = true;
    assert_contains(exhibit_text(exhibit), "|@   .     ##|");
}

static void test_a_move_repaints_three_tiles_in_every_style(void **state) {
    (void)state;
    static const char *const styles[] = {"solid", "line", "double", "stripes", "rainbow"};
    for (int i = 0; i < COUNT_OF(styles); i++) {
        struct exhibit *exhibit = exhibit_open(
            scratch_format(FLAT "length: 9\nbody_style: %s\n", styles[i]), 1, RICH_LOOK);
        snake_of(exhibit)->apple = 0;
        exhibit->scene.motion = true;
        exhibit_draw(exhibit, 0);
        for (int move = 0; move < 24; move++) {
            exhibit_press(exhibit, (enum input_kind)wrap_int(UP - move / 4, DIRECTION_COUNT));
            exhibit_tick(exhibit, 1);
            assert_in_range(exhibit_redraw_changes(exhibit, 0), 3, 6);
            assert_int_equal(exhibit->drawing.redraw_ms, 0);
        }
    }
}

static void test_a_meal_is_animated_only_with_motion(void **state) {
    (void)state;
    for (int motion = 0; motion <= 1; motion++) {
        struct exhibit *exhibit = exhibit_open(FLAT, 1, RICH_LOOK);
        snake_of(exhibit)->apple = snake_head(snake_of(exhibit)) + 1;
        exhibit->scene.motion = motion;
        exhibit_tick(exhibit, 1);
        assert_int_equal(settle(exhibit) > 1, motion);
    }
}

static void test_head_and_apple_show_on_any_board_in_any_room(void **state) {
    (void)state;
    static const struct size boards[] = {{2, 2}, {7, 5}, {28, 20}, {57, 39}, {256, 2}, {256, 256}};
    static const struct size rooms[] = {{40, 17}, {60, 22}, {140, 46}};
    for (int i = 0; i < 2 * COUNT_OF(boards); i++) {
        const struct size board = boards[i / 2];
        struct exhibit *exhibit =
            exhibit_open(scratch_format("%shead_style: eyes\nwidth: %d\nheight: %d\n",
                                        i % 2 ? SOLID : FLAT, board.width, board.height),
                         (uint64_t)i, RICH_LOOK);
        for (int j = 0; j < 6 * COUNT_OF(rooms); j++) {
            const struct size room = rooms[j / 6];
            exhibit_resize(exhibit, room, (struct look){j % 2, (enum colours)(j % 3)});
            assert_int_equal(settle(exhibit), 1);
            assert_in_range(exhibit->drawing.size.width, 1, room.width);
            assert_in_range(exhibit->drawing.size.height, 1, room.height);
            if (j % 6 == 0 && i % 2 == 0)
                assert_non_null(strpbrk(exhibit_text(exhibit), "^>v<"));
            else
                assert_int_not_equal(exhibit_find(exhibit, ROLE_HEAD).x, -1);
            assert_int_not_equal(exhibit_find(exhibit, ROLE_FOOD).x, -1);
        }
    }
}

static void test_a_key_goes_its_own_way_on_the_screen_from_any_angle(void **state) {
    (void)state;
    for (int turns = -12; turns <= 12; turns++) {
        for (enum direction key = UP; key <= LEFT; key++) {
            struct exhibit *exhibit = exhibit_open(SOLID "length: 1\n", 1, RICH_LOOK);
            for (int i = 0; i < abs(turns); i++)
                assert_true(exhibit_type(exhibit, turns > 0 ? '[' : ']'));
            exhibit_press(exhibit, (enum input_kind)direction_right(key));
            exhibit_press(exhibit, (enum input_kind)key);
            exhibit_tick(exhibit, 2);
            const struct point from = (settle(exhibit), exhibit_find(exhibit, ROLE_HEAD));
            exhibit_tick(exhibit, 5);
            const struct point to = (settle(exhibit), exhibit_find(exhibit, ROLE_HEAD));

            const struct point way = point_step((struct point){0, 0}, key);
            const struct point gone = {to.x - from.x, 2 * (to.y - from.y)};
            assert_true(gone.x * way.x + gone.y * way.y >= abs(gone.x * way.y + gone.y * way.x));
        }
    }
}

static void test_the_3d_snake_glides_and_then_rests(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(FLAT "width: 8\nheight: 8\n", 1, RICH_LOOK);
    snake_of(exhibit)->apple = 0;
    exhibit->scene.motion = true;
    assert_false(exhibit_type(exhibit, 'z'));
    exhibit_press(exhibit, INPUT_VIEW);
    assert_in_range(settle(exhibit), 10, 50);

    const int from = exhibit_find(exhibit, ROLE_HEAD).x;
    exhibit_tick(exhibit, 1);
    exhibit_draw(exhibit, exhibit->scene.move_ms / 2);
    const int halfway = exhibit_find(exhibit, ROLE_HEAD).x;
    settle(exhibit);
    assert_in_range(halfway, from + 1, exhibit_find(exhibit, ROLE_HEAD).x - 1);
    assert_int_equal(exhibit_redraw_changes(exhibit, 1000), 0);
}

static void test_zoom_stops_at_its_ends_and_comes_straight_back(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(SOLID, 1, RICH_LOOK);
    for (int i = 0; i < 40; i++)
        exhibit_type(exhibit, 'z');
    settle(exhibit);
    exhibit_type(exhibit, 'z');
    assert_int_equal(exhibit_redraw_changes(exhibit, 0), 0);
    exhibit_type(exhibit, 'x');
    assert_int_not_equal(exhibit_redraw_changes(exhibit, 0), 0);
}

static void test_the_camera_circles_only_while_the_demo_plays(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(SOLID, 1, RICH_LOOK);
    exhibit->scene.motion = exhibit->scene.autopilot = true;
    settle(exhibit);
    exhibit->scene.occasion = OCCASION_DEMO;
    for (int frame = 0; frame < 100; frame++)
        assert_int_not_equal(exhibit_redraw_changes(exhibit, 100), 0);
    exhibit->scene.phase = PHASE_PAUSED;
    settle(exhibit);
}

static const char *random_level(struct rng *rng) {
    const struct option *options = snake_game.options;
    const int width = 2 + rng_below(rng, 12);
    const int height = 2 + rng_below(rng, 12);
    const char *head = options[SNAKE_HEAD_STYLE].choices[rng_below(rng, 4)];
    const char *body = options[SNAKE_BODY_STYLE].choices[rng_below(rng, 5)];
    return scratch_format(FLAT "width: %d\nheight: %d\nwrap: %s\nhead_style: %s\nbody_style: %s\n",
                          width, height, rng_percent(rng, 70) ? "true" : "false", head, body);
}

// Every tick must be a legal move, and every picture must keep within the size that it claims.
static void test_random_keys_in_random_rooms(void **state) {
    (void)state;
    struct rng rng = rng_seeded(3, RNG_COSMETIC);
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct exhibit *exhibit = exhibit_open(random_level(&rng), seed, RICH_LOOK);
        exhibit->scene.motion = true;
        for (int move = 0; move < 40 && exhibit->scene.phase != PHASE_OVER; move++) {
            const int width = rng_below(&rng, 90);
            const int height = rng_below(&rng, 30);
            exhibit_resize(exhibit, (struct size){width, height},
                           (struct look){move % 4 > 0, (enum colours)(move % 3)});
            exhibit_press(exhibit, rng_percent(&rng, 20) ? INPUT_VIEW : INPUT_ACT);
            exhibit_type(exhibit, "[]zx"[rng_below(&rng, 4)]);
            exhibit_press(exhibit, (enum input_kind)rng_below(&rng, DIRECTION_COUNT));
            exhibit_tick(exhibit, 1);
            if (snake_of(exhibit)->outcome != OUTCOME_PLAYING)
                exhibit->scene.phase = PHASE_OVER;
            const struct canvas *canvas = exhibit_draw(exhibit, rng_below(&rng, 150));
            const struct rect claimed = {0, 0, exhibit->drawing.size.width,
                                         exhibit->drawing.size.height};
            for (int i = 0; i < width * height; i++)
                assert_true(canvas->cells[i].glyph == ' ' ||
                            rect_contains(claimed, grid_point((struct size){width, height}, i)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_quick_turns_come_on_successive_moves),
        SCRATCH_TEST(test_the_reverse_key_and_a_held_key_change_nothing),
        SCRATCH_TEST(test_stale_turns_are_dropped),
        SCRATCH_TEST(test_the_course_and_the_plan_show_without_colour),
        SCRATCH_TEST(test_a_move_repaints_three_tiles_in_every_style),
        SCRATCH_TEST(test_a_meal_is_animated_only_with_motion),
        SCRATCH_TEST(test_head_and_apple_show_on_any_board_in_any_room),
        SCRATCH_TEST(test_a_key_goes_its_own_way_on_the_screen_from_any_angle),
        SCRATCH_TEST(test_the_3d_snake_glides_and_then_rests),
        SCRATCH_TEST(test_zoom_stops_at_its_ends_and_comes_straight_back),
        SCRATCH_TEST(test_the_camera_circles_only_while_the_demo_plays),
        SCRATCH_TEST(test_random_keys_in_random_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
