#include "base/numbers.h"
#include "support/gomoku_lab.h"
#include "support/scratch.h"

#include <string.h>

static const struct brain_limits brief = {.nodes = 600};

static struct brain *brain;
static struct rng rng;

static struct brain_choice choose(const struct goban *goban, int strength) {
    struct brain_choice choice;
    assert_true(brain_choose(brain, goban, strength, &rng, brief, &choice));
    assert_true(goban_legal(goban, choice.move));
    return choice;
}

static void assert_move(struct brain_choice choice, int x, int y) {
    assert_int_equal(choice.move.x, x);
    assert_int_equal(choice.move.y, y);
}

static void assert_line_is_legal(struct goban goban, const struct brain_choice *choice) {
    assert_true(point_equal(choice->line[0], choice->move));
    for (int i = 0; i < choice->line_length; i++) {
        assert_true(goban_legal(&goban, choice->line[i]));
        goban_play(&goban, choice->line[i]);
    }
}

static bool has_legal_point(const struct goban *goban) {
    for (int cell = 0; cell < GOBAN_CELLS; cell++)
        if (goban_legal(goban, goban_point(cell)))
            return true;
    return false;
}

// Returns the winner, or STONE_NONE.
static enum stone play_out(struct goban *goban, int black, int white) {
    struct brain_choice choice;
    while (brain_choose(brain, goban, goban->to_move == STONE_BLACK ? black : white, &rng, brief,
                        &choice)) {
        assert_line_is_legal(*goban, &choice);
        assert_in_range(choice.chances, 0, 1000);
        if (goban_wins(goban, choice.move, goban->to_move, NULL))
            return goban->to_move;
        goban_play(goban, choice.move);
    }
    assert_false(has_legal_point(goban));
    return STONE_NONE;
}

static void test_games_are_legal_in_every_rule_size_and_strength(void **state) {
    (void)state;
    for (int game = 0; game < 21; game++) {
        struct goban goban;
        goban_init(&goban, GOBAN_MIN_SIZE + game, (enum goban_rule)(game % 3));
        play_out(&goban, 1 + game % 10, 1 + game / 2 % 10);
    }
}

static void test_every_strength_wins_at_once_and_blocks_a_four(void **state) {
    (void)state;
    const char *both = "XXXX.../......./.OOOO../.......";
    const char *theirs = "......./..XXX../......./......./......./......./XOOOO..";
    for (int strength = BRAIN_WEAKEST; strength <= BRAIN_STRONGEST; strength++) {
        for (enum goban_rule rule = GOBAN_FREESTYLE; rule <= GOBAN_RENJU; rule++) {
            struct goban goban = lab_goban(both, rule, STONE_BLACK);
            assert_move(choose(&goban, strength), 4, 0);
            goban = lab_goban(theirs, rule, STONE_BLACK);
            assert_move(choose(&goban, strength), 5, 6);
        }
    }
}

static void test_a_forbidden_block_is_a_known_loss(void **state) {
    (void)state;
    const struct goban goban = lab_goban("....X..../....O..../....O..../....O..../....O..../"
                                         ".XXX.XX..",
                                         GOBAN_RENJU, STONE_BLACK);
    for (int strength = BRAIN_WEAKEST; strength <= BRAIN_STRONGEST; strength++)
        assert_int_equal(choose(&goban, strength).win_in, strength == BRAIN_WEAKEST ? 0 : -1);
}

static void test_no_move_when_the_last_point_is_forbidden(void **state) {
    (void)state;
    struct goban goban =
        lab_goban("XX.XXX/OOXOOX/XXOXXO/OOXOOX/XXOXXO/OOXOOO", GOBAN_RENJU, STONE_BLACK);
    struct brain_choice choice;
    for (int strength = BRAIN_WEAKEST; strength <= BRAIN_STRONGEST; strength++)
        assert_false(brain_choose(brain, &goban, strength, &rng, brief, &choice));
}

static void test_textbook_defends_only_against_a_better_point(void **state) {
    (void)state;
    // The two threes mirror each other, so neither side's best point outscores the other's.
    struct goban goban = lab_goban("........./OXXX...../........./........./........./........./"
                                   "........./XOOO.....",
                                   GOBAN_FREESTYLE, STONE_BLACK);
    assert_int_equal(choose(&goban, BRAIN_WEAKEST).move.y, 1);
    goban_set(&goban, (struct point){1, 1}, STONE_NONE);
    assert_int_equal(choose(&goban, BRAIN_WEAKEST).move.y, 7);
}

static void test_search_beats_the_textbook_with_either_colour(void **state) {
    (void)state;
    for (int game = 0; game < 6; game++) {
        struct goban goban;
        goban_init(&goban, 15, (enum goban_rule)(game % 3));
        if (game % 2)
            assert_int_equal(play_out(&goban, BRAIN_WEAKEST, BRAIN_STRONGEST), STONE_WHITE);
        else
            assert_int_equal(play_out(&goban, BRAIN_STRONGEST, BRAIN_WEAKEST), STONE_BLACK);
    }
}

static struct goban first_moves(int strength, uint64_t seed) {
    struct brain *own = brain_create(0);
    struct rng stream = rng_seeded(seed, RNG_AI);
    struct goban goban;
    goban_init(&goban, 15, GOBAN_FREESTYLE);
    for (struct brain_choice choice; goban.stones < 6; goban_play(&goban, choice.move))
        assert_true(brain_choose(own, &goban, strength, &stream, brief, &choice));
    brain_destroy(own);
    return goban;
}

static void test_a_seed_fixes_the_game_and_others_vary_it(void **state) {
    (void)state;
    for (int strength = BRAIN_WEAKEST; strength <= BRAIN_STRONGEST; strength++) {
        const struct goban first = first_moves(strength, 0);
        int repeats = 0;
        for (uint64_t seed = 0; seed < 4; seed++) {
            const struct goban other = first_moves(strength, seed);
            const bool same = memcmp(first.cells, other.cells, sizeof first.cells) == 0;
            assert_true(same || seed > 0);
            repeats += same;
        }
        assert_in_range(repeats, 1, 2);
    }
}

static bool stop_at_once(void *context) {
    (void)context;
    return true;
}

static void test_it_stops_when_asked(void **state) {
    (void)state;
    const struct goban goban = first_moves(BRAIN_STRONGEST, 1);
    struct brain_choice choice;
    const struct brain_limits limits = {.should_stop = stop_at_once};
    assert_true(brain_choose(brain, &goban, BRAIN_STRONGEST, &rng, limits, &choice));
    assert_true(goban_legal(&goban, choice.move));
    assert_true(choice.nodes < 2 * (uint64_t)BUDGET_POLL_NODES);
}

static bool can_make_five(const struct goban *goban) {
    for (int cell = 0; cell < GOBAN_CELLS; cell++)
        if (goban->cells[cell] == STONE_NONE &&
            goban_wins(goban, goban_point(cell), goban->to_move, NULL))
            return true;
    return false;
}

// Stones at random, from none to a full board, in any ratio, with rows of any length.
static struct goban scattered_goban(void) {
    struct goban goban;
    goban_init(&goban, GOBAN_MIN_SIZE + rng_below(&rng, 21), (enum goban_rule)rng_below(&rng, 3));
    goban.to_move = (enum stone)rng_below(&rng, 2);
    const int filled = rng_below(&rng, 105);
    const int black = rng_below(&rng, 2) ? 50 : rng_below(&rng, 101);
    for (int cell = 0; cell < GOBAN_CELLS; cell++)
        if (goban.cells[cell] == STONE_NONE && rng_below(&rng, 100) < filled)
            goban_set(&goban, goban_point(cell), (enum stone)(rng_below(&rng, 100) >= black));
    return goban;
}

// A manager's BOARD, or a level's map, need not be one that play could reach.
static void test_any_board_gets_a_legal_move_and_a_five_is_never_missed(void **state) {
    (void)state;
    for (int board = 0; board < 600; board++) {
        const struct goban goban = scattered_goban();
        struct brain_choice choice;
        const bool moved = brain_choose(brain, &goban, 2 + board % 9, &rng, brief, &choice);
        assert_int_equal(moved, has_legal_point(&goban));
        if (!moved)
            continue;
        assert_line_is_legal(goban, &choice);
        assert_int_equal(goban_wins(&goban, choice.move, goban.to_move, NULL),
                         can_make_five(&goban));
    }
}

// Follows a proof against every legal reply, judged by the plain rules alone.
static void assert_proof_holds(struct goban goban, int moves) {
    if (can_make_five(&goban))
        return;
    assert_true(moves > 1);
    struct brain_choice proof;
    assert_true(brain_prove(brain, &goban, moves, (struct brain_limits){0}, &proof));
    assert_true(goban_legal(&goban, proof.move));
    goban_play(&goban, proof.move);
    assert_false(can_make_five(&goban));
    for (int cell = 0; cell < GOBAN_CELLS; cell++) {
        if (!goban_legal(&goban, goban_point(cell)))
            continue;
        struct goban after = goban;
        goban_play(&after, goban_point(cell));
        assert_proof_holds(after, moves - 1);
    }
}

static void test_proofs_hold_against_every_defence(void **state) {
    (void)state;
    for (enum goban_rule rule = GOBAN_FREESTYLE; rule <= GOBAN_RENJU; rule++) {
        int wanted[] = {0, 1, 6, 6, 2}; // proofs of each length
        for (int left = 15; left > 0;) {
            struct goban goban;
            goban_init(&goban, 8, rule);
            lab_crowd(&goban, 24 + rng_below(&rng, 12), &rng);
            struct brain_choice proof;
            if (!brain_prove(brain, &goban, COUNT_OF(wanted) - 1, brief, &proof) ||
                wanted[proof.win_in]-- <= 0)
                continue;
            assert_line_is_legal(goban, &proof);
            assert_proof_holds(goban, proof.win_in);
            assert_false(brain_prove(brain, &goban, proof.win_in - 1, brief, &proof));
            left--;
        }
    }
}

// A win that the search announces must arrive.
static void test_announced_wins_arrive(void **state) {
    (void)state;
    for (int game = 0, wins = 0; wins < 30; game++) {
        struct goban goban;
        goban_init(&goban, 15, (enum goban_rule)(wins / 10));
        lab_crowd(&goban, 24 + game % 2, &rng);
        if (choose(&goban, BRAIN_STRONGEST).win_in < 4)
            continue;
        const enum stone winner = goban.to_move;
        assert_int_equal(play_out(&goban, BRAIN_STRONGEST, BRAIN_STRONGEST), winner);
        wins++;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_games_are_legal_in_every_rule_size_and_strength),
        cmocka_unit_test(test_every_strength_wins_at_once_and_blocks_a_four),
        cmocka_unit_test(test_a_forbidden_block_is_a_known_loss),
        cmocka_unit_test(test_no_move_when_the_last_point_is_forbidden),
        cmocka_unit_test(test_textbook_defends_only_against_a_better_point),
        cmocka_unit_test(test_search_beats_the_textbook_with_either_colour),
        cmocka_unit_test(test_a_seed_fixes_the_game_and_others_vary_it),
        cmocka_unit_test(test_it_stops_when_asked),
        cmocka_unit_test(test_any_board_gets_a_legal_move_and_a_five_is_never_missed),
        cmocka_unit_test(test_proofs_hold_against_every_defence),
        cmocka_unit_test(test_announced_wins_arrive),
    };
    brain = brain_create(BRAIN_DEFAULT_MEMORY);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    brain_destroy(brain);
    return failures;
}
