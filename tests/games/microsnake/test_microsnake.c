#include <string.h>

#include "games/microsnake/route.h"
#include "store/level_file.h"
#include "support/exhibit.h"

#define OPEN "game: microsnake\n"
#define MAP(rows) OPEN "map: |\n" rows

static struct microsnake *snake_of(const struct exhibit *exhibit) {
    return exhibit->session->state;
}

// What the AI would play from here, as letters.
static const char *plan_of(const struct exhibit *exhibit) {
    struct plan plan = {0};
    const struct request request = {PURPOSE_PLAY, &exhibit->session->record.level};
    microsnake_ai.think(&(void *){NULL}, exhibit->session->state, &request, &plan);
    const char *letters = "";
    for (size_t i = 0; i < plan.actions.count; i++)
        letters = scratch_format("%s%c", letters, direction_letter(plan.actions.items[i]));
    plan_free(&plan);
    return letters;
}

static void test_it_starts_top_left_and_dies_off_the_grid(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(OPEN, 1, RICH_LOOK);
    assert_int_equal(snake_of(exhibit)->head, 0);
    assert_false(session_act(exhibit->session, LEFT));
    assert_string_equal(exhibit_tick(exhibit, 4), "RRRR");
    assert_int_equal(session_standing(exhibit->session).outcome, OUTCOME_PLAYING);
    exhibit_tick(exhibit, 1);
    assert_int_equal(session_standing(exhibit->session).outcome, OUTCOME_LOST);
    assert_string_equal(session_standing(exhibit->session).reason, "The snake left the grid.");
    assert_false(session_act(exhibit->session, DOWN));
}

static void test_each_apple_takes_50_ms_off_a_move(void **state) {
    (void)state;
    const struct exhibit *exhibit = exhibit_open(OPEN, 1, RICH_LOOK);
    static const int paces[][2] = {{0, 1000}, {1, 950}, {17, 150}, {18, 100}, {500, 100}};
    for (size_t i = 0; i < sizeof paces / sizeof *paces; i++) {
        snake_of(exhibit)->score = paces[i][0];
        assert_int_equal(session_standing(exhibit->session).move_ms, paces[i][1]);
    }
}

static void test_turns_are_relative_and_queued(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(OPEN, 1, RICH_LOOK);
    exhibit_tick(exhibit, 2);
    assert_true(exhibit_type(exhibit, 'b'));
    assert_true(exhibit_press(exhibit, INPUT_RIGHT));
    assert_true(exhibit_press(exhibit, INPUT_LEFT));
    assert_false(exhibit_press(exhibit, INPUT_UP));
    assert_string_equal(exhibit_tick(exhibit, 4), "RRDLDD");
}

static void test_greedy_breaks_ties_straight_right_left(void **state) {
    (void)state;
    const struct exhibit *exhibit = exhibit_open(OPEN "ai: greedy\n", 1, RICH_LOOK);
    struct microsnake *snake = snake_of(exhibit);
    snake->head = 12;
    snake->apple = 24;
    assert_string_equal(plan_of(exhibit), "RRDD");
    snake->apple = 11;
    assert_string_equal(plan_of(exhibit), "RRDLLLU");
}

static void test_best_turns_round_in_the_fewest_moves(void **state) {
    (void)state;
    const struct exhibit *exhibit = exhibit_open(OPEN, 1, RICH_LOOK);
    snake_of(exhibit)->head = 12;
    snake_of(exhibit)->apple = 11;
    assert_string_equal(plan_of(exhibit), "DLU");
}

static void test_a_greedy_circle_ends_as_stalled(void **state) {
    (void)state;
    const struct exhibit *exhibit =
        exhibit_open(MAP("  @..#..\n  ...#..\n  ...#..\n  ......\n") "ai: greedy\n", 1, RICH_LOOK);
    snake_of(exhibit)->apple = 4;
    session_solve(exhibit->session);
    assert_int_equal(session_standing(exhibit->session).outcome, OUTCOME_STALLED);
}

static const char *random_level(struct rng *rng) {
    char rows[] = "  @......\n  .......\n  .......\n  .......\n  .......\n";
    for (char *tile = rows; *tile; tile++)
        if (*tile == '.' && rng_percent(rng, 25))
            *tile = '#';
    return scratch_format(MAP("%s"), rows);
}

// From the set of poses that each number of moves can end in.
static int fewest_moves(const struct microsnake *snake) {
    enum { POSES = 7 * 5 * DIRECTION_COUNT };
    bool reached[POSES] = {0};
    reached[microsnake_pose(snake->head, snake->heading)] = true;
    for (int moves = 1; moves < POSES; moves++) {
        bool next[POSES] = {0};
        for (int pose = 0; pose < POSES; pose++)
            for (int choice = 0; reached[pose] && choice < MICROSNAKE_CHOICES; choice++) {
                const enum direction move =
                    microsnake_choice((enum direction)(pose % DIRECTION_COUNT), choice);
                const int cell = microsnake_neighbour(snake, pose / DIRECTION_COUNT, move);
                if (cell == snake->apple)
                    return moves;
                if (cell != PATH_UNREACHED)
                    next[microsnake_pose(cell, move)] = true;
            }
        memcpy(reached, next, sizeof reached);
    }
    return 0;
}

static void assert_routes_are_shortest(const struct exhibit *exhibit) {
    for (int apples = 0; apples < 10; apples++) {
        const char *letters = plan_of(exhibit);
        assert_int_equal(strlen(letters), fewest_moves(snake_of(exhibit)));
        for (; *letters; letters++)
            session_act(exhibit->session, (action_id)strcspn("URDL", (char[]){*letters, 0}));
    }
}

// Dead ends included: whatever can be started can be played for ever.
static void test_best_wins_on_any_walls(void **state) {
    (void)state;
    struct rng rng = rng_seeded(7, RNG_GENERATOR);
    int played = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const char *text = random_level(&rng);
        struct level level;
        struct fault fault;
        if (!level_file_parse("level", text, strlen(text), &level, &fault)) {
            assert_contains(fault.problem.message, "dead end");
            continue;
        }
        level_free(&level);
        const struct exhibit *exhibit = exhibit_open(text, seed, RICH_LOOK);
        assert_routes_are_shortest(exhibit);
        session_solve(exhibit->session);
        const struct microsnake *snake = snake_of(exhibit);
        assert_int_equal(session_standing(exhibit->session).outcome, OUTCOME_WON);
        assert_int_equal(snake->score, 100);
        assert_int_not_equal(snake->apple, snake->head);
        assert_false(snake->walls[snake->apple]);
        played++;
    }
    assert_in_range(played, 100, 200);
}

static void test_sealed_floor_is_pointed_out(void **state) {
    (void)state;
    const struct exhibit *exhibit = exhibit_open(MAP("  @.#.\n  ..##\n"), 1, RICH_LOOK);
    struct problem problem;
    assert_false(level_check(&exhibit->session->record.level, &problem));
    assert_int_equal(problem.place.line, 3);
    assert_int_equal(problem.place.column, 6);
}

static void test_lamps_differ_without_colour(void **state) {
    (void)state;
    struct exhibit *exhibit = exhibit_open(MAP("  @..\n  ..#\n"), 1, PLAIN_LOOK);
    snake_of(exhibit)->apple = 4;
    exhibit_resize(exhibit, (struct size){8, 4}, PLAIN_LOOK);
    assert_string_equal(exhibit_text(exhibit), "+------+\n"
                                               "|>>. . |\n"
                                               "|. oo##|\n"
                                               "+------+\n");
    exhibit_press(exhibit, INPUT_RIGHT);
    assert_contains(exhibit_text(exhibit), "|vv. ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_it_starts_top_left_and_dies_off_the_grid),
        SCRATCH_TEST(test_each_apple_takes_50_ms_off_a_move),
        SCRATCH_TEST(test_turns_are_relative_and_queued),
        SCRATCH_TEST(test_greedy_breaks_ties_straight_right_left),
        SCRATCH_TEST(test_best_turns_round_in_the_fewest_moves),
        SCRATCH_TEST(test_a_greedy_circle_ends_as_stalled),
        SCRATCH_TEST(test_best_wins_on_any_walls),
        SCRATCH_TEST(test_sealed_floor_is_pointed_out),
        SCRATCH_TEST(test_lamps_differ_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
