#include <string.h>

#include "games/snake/rules.h"
#include "store/level_file.h"
#include "support/launch.h"
#include "support/snake_lab.h"

#define OPEN "game: snake\n"

static void release_session(void *session) {
    session_free(session);
}

static struct session *start(const char *text, uint64_t seed) {
    struct level level;
    assert_true(level_file_parse("test.yaml", text, strlen(text), &level, &(struct fault){0}));
    struct session *session = session_start(&level, seed, &(struct problem){0});
    level_free(&level);
    return scratch_defer(session, release_session);
}

// Plays moves given as letters, with the apple out of the way. Returns the outcome.
static enum outcome play(struct session *session, const char *letters) {
    ((struct snake *)session->state)->apple = NO_CELL;
    for (; *letters; letters++) {
        action_id action = 0;
        while (direction_letter(action) != *letters)
            action++;
        assert_true(session_act(session, action));
    }
    return session_standing(session).outcome;
}

// The way from each segment to the next, starting at the head.
static const char *course(const struct session *session) {
    const struct snake *snake = session->state;
    const char *letters = "";
    for (int i = 1; i < snake->length; i++)
        letters =
            scratch_format("%s%c", letters,
                           direction_letter(snake_direction(
                               snake->size, snake_segment(snake, i - 1), snake_segment(snake, i))));
    return letters;
}

static const char *check(const char *text) {
    const struct output output = RUN("check", scratch_write("level.yaml", text));
    assert_int_equal(output.status, 1);
    return output.err;
}

static void test_it_starts_in_the_middle_heading_right(void **state) {
    (void)state;
    struct session *session = start(OPEN, 1);
    const struct snake *snake = session->state;
    assert_int_equal(snake_head(snake), grid_index(snake->size, (struct point){14, 10}));
    assert_int_equal(snake->heading, RIGHT);
    assert_string_equal(course(session), "LL");
    assert_false(session_act(session, LEFT));
}

// Records hold no body, so these may never change.
static void test_a_long_snake_is_always_laid_the_same_way(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {OPEN "width: 6\nheight: 4\nlength: 23\n", "LLLDRRRRRUUULLLLLDRRRR"},
        {OPEN "width: 5\nheight: 5\nlength: 24\n", "DLULDDRRRURUUULLLLDRRRD"},
        {OPEN "width: 5\nheight: 5\nlength: 24\nwrap: true\n", "LLURRRULLLLDDDDLLLLURRR"},
        {OPEN "length: 7\nmap: |\n  @....\n  ..#..\n  ...#.\n", "RRRRDD"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(course(start(cases[i][0], 1)), cases[i][1]);
}

static void test_a_bent_neck_cannot_be_turned_into(void **state) {
    (void)state;
    struct session *session = start(OPEN "map: |\n  @...\n  ....\n", 1);
    assert_string_equal(course(session), "DR");
    assert_false(session_act(session, DOWN));
    assert_true(session_act(session, RIGHT));
}

static void test_walls_kill_unless_the_board_wraps(void **state) {
    (void)state;
    struct session *session = start(OPEN "width: 6\nheight: 6\n", 1);
    assert_int_equal(play(session, "RR"), OUTCOME_PLAYING);
    assert_int_equal(play(session, "R"), OUTCOME_LOST);
    assert_string_equal(session_standing(session).reason, "The snake hit a wall.");
    assert_false(session_act(session, UP));

    session = start(OPEN "width: 6\nheight: 6\nwrap: true\n", 1);
    assert_int_equal(play(session, "RRRUUUU"), OUTCOME_PLAYING);
    assert_int_equal(snake_head(session->state), 30);
}

static void test_the_head_may_follow_a_tail_that_is_not_solid(void **state) {
    (void)state;
    assert_int_equal(play(start(OPEN "length: 4\n", 1), "ULDRULDR"), OUTCOME_PLAYING);
    assert_int_equal(play(start(OPEN "length: 4\nsolid_tail: true\n", 1), "ULD"), OUTCOME_LOST);
    struct session *session = start(OPEN "length: 5\n", 1);
    assert_int_equal(play(session, "ULD"), OUTCOME_LOST);
    assert_string_equal(session_standing(session).reason, "The snake bit itself.");
}

static void test_it_grows_and_speeds_up_until_the_goal(void **state) {
    (void)state;
    struct session *session = start(OPEN "goal: 5\nspeed: 10\nspeedup: 40\n", 1);
    struct snake *snake = session->state;
    static const int paces[] = {100, 71, 55, 50, 50};
    for (int eaten = 0; eaten < 5; eaten++) {
        assert_int_equal(session_standing(session).move_ms, paces[eaten]);
        snake->apple = snake_head(snake) + 1;
        assert_true(session_act(session, RIGHT));
        assert_int_equal(snake->length, 4 + eaten);
    }
    assert_int_equal(session_standing(session).outcome, OUTCOME_WON);
    assert_int_equal(session_standing(session).score, 5);
}

static void test_apples_are_uniform_over_the_free_cells(void **state) {
    (void)state;
    enum { AREA = 12, EACH = 1000 };
    struct level level = snake_lab_level((struct snake_setup){{4, 3}, 4});
    int counts[AREA] = {0};
    struct rng rng = rng_seeded(1, RNG_RULES);
    for (int game = 0; game < (AREA - 4) * EACH; game++) {
        struct snake *snake = snake_rules.init(&level, &rng, &(struct problem){0});
        assert_true(snake_is_free(snake, snake->apple));
        counts[snake->apple]++;
        snake_rules.destroy(snake);
    }
    for (int cell = 0; cell < AREA; cell++)
        assert_true(counts[cell] == 0 || abs(counts[cell] - EACH) < EACH / 8);
    level_free(&level);
}

static void test_check_explains_levels_that_make_no_sense(void **state) {
    (void)state;
    assert_contains(check(OPEN "map: |\n  ....\n  ....\n"), "no start");
    assert_contains(check(OPEN "map: |\n  .@..\n  ..@.\n"), "level.yaml:4:5:");
    assert_contains(
        check(OPEN "width: 4\nheight: 4\nlength: 16\n"),
        "level.yaml:4:9: a snake of length 16 does not fit; here length may be 1 to 15");
    assert_contains(check(OPEN "map: |\n  ###\n  #@#\n  ###\n"), "walled in");
    assert_contains(check(OPEN "map: |\n  .@.#..\n  ...#..\n"),
                    "level.yaml:3:7: this floor is sealed off");
    const char *wrapped = OPEN "wrap: true\nmap: |\n  .@.#..\n  ...#..\n";
    assert_int_equal(RUN("check", scratch_write("level.yaml", wrapped)).status, 0);
}

static void test_a_trace_has_the_body_and_every_apple(void **state) {
    (void)state;
    const char *out = RUN("solve", "snake", "--json", "--trace", "--seed", "1", "--set", "width=2",
                          "--set", "height=3", "--set", "ai=cycle")
                          .out;
    assert_contains(out,
                    "\"result\":\"won\",\"steps\":3,\"length\":6,\"cells\":6,"
                    "\"body\":[[1,1],[1,0],[0,0]],\"food\":[[1,2],[0,2],[0,1]],\"moves\":\"DLU\"}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_it_starts_in_the_middle_heading_right),
        SCRATCH_TEST(test_a_long_snake_is_always_laid_the_same_way),
        SCRATCH_TEST(test_a_bent_neck_cannot_be_turned_into),
        SCRATCH_TEST(test_walls_kill_unless_the_board_wraps),
        SCRATCH_TEST(test_the_head_may_follow_a_tail_that_is_not_solid),
        SCRATCH_TEST(test_it_grows_and_speeds_up_until_the_goal),
        SCRATCH_TEST(test_apples_are_uniform_over_the_free_cells),
        SCRATCH_TEST(test_check_explains_levels_that_make_no_sense),
        SCRATCH_TEST(test_a_trace_has_the_body_and_every_apple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
