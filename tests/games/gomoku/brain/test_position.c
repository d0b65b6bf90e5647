// The search's tables and incremental updates, against the plain rules and against starting afresh.
#include "support/gomoku_lab.h"
#include "support/scratch.h"

enum {
    GAMES = 45,
};

static struct search *played;
static struct search *fresh;

// Calls `check` after each move of random games in every rule, on boards from 5 to 25.
static void for_random_positions(void (*check)(struct position *position)) {
    struct rng rng = rng_seeded(1, RNG_AI);
    for (int game = 0; game < GAMES; game++) {
        struct goban goban;
        goban_init(&goban, GOBAN_MIN_SIZE + game % 5 * 5, (enum goban_rule)(game % 3));
        lab_crowd(&goban, 4, &rng);
        assert_true(root_set(played, &goban, (struct brain_limits){0}));
        struct position *position = &played->position;
        for (int tries = 0; tries < 50; tries++) {
            struct moves moves;
            moves_list_near(position, &moves);
            const int cell = moves.count ? moves.cells[rng_below(&rng, moves.count)] : CELL_NONE;
            if (!cell || position_force(position, position->goban.to_move, cell) == FORCE_FIVE)
                continue;
            position_play(position, cell);
            struct thought *thought = &played->thoughts[position->ply];
            network_advance(&played->network, position, thought - 1, thought);
            check(position);
        }
    }
}

static void check_force(const struct position *position, int cell, enum stone side) {
    static const enum threat threats[FORCE_COUNT] = {
        [FORCE_DOUBLE_THREE] = THREAT_DOUBLE_THREE, [FORCE_FOUR] = THREAT_FOUR,
        [FORCE_FOUR_SPARE] = THREAT_FOUR,           [FORCE_FOUR_THREE] = THREAT_FOUR_THREE,
        [FORCE_OPEN_FOUR] = THREAT_OPEN_FOUR,       [FORCE_FIVE] = THREAT_FIVE};
    const struct goban *goban = &position->goban;
    const enum force force = position_force(position, side, cell);
    if (force == FORCE_DOUBTFUL)
        return;
    assert_int_equal(force == FORCE_FOUL, goban_foul(goban, goban_point(cell), side) != FOUL_NONE);
    const enum threat threat = goban_threat(goban, goban_point(cell), side);
    if (force == FORCE_FOUR_THREE && goban_has_fouls(goban->rule, side))
        assert_in_range(threat, THREAT_FOUR, THREAT_FOUR_THREE); // the three may be false
    else
        assert_int_equal(threats[force], threat == THREAT_THREE ? THREAT_NONE : threat);
}

static void check_forces(struct position *position) {
    for (int cell = 0; cell < GOBAN_CELLS && position->ply % 8 == 0; cell++) {
        if (position_is_empty(position, cell)) {
            check_force(position, cell, STONE_BLACK);
            check_force(position, cell, STONE_WHITE);
        }
    }
}

static void test_forces_agree_with_the_rules(void **state) {
    (void)state;
    for_random_positions(check_forces);
}

static void check_against_fresh(struct position *position) {
    struct moves moves;
    moves_list_near(position, &moves);
    for (int i = 0; i < moves.count; i += 7) {
        position_play(position, moves.cells[i]);
        position_undo(position);
    }
    root_set(fresh, &position->goban, (struct brain_limits){0});
    const struct summary *expected = position_summary(&fresh->position);
    assert_memory_equal(position_summary(position), expected, sizeof *expected);
    assert_memory_equal(played->thoughts[position->ply].pool, fresh->thoughts[0].pool,
                        sizeof fresh->thoughts[0].pool);
}

static void test_updates_equal_starting_afresh(void **state) {
    (void)state;
    for_random_positions(check_against_fresh);
}

static bool is_listed(const struct moves *moves, int cell) {
    for (int i = 0; i < moves->count; i++)
        if (moves->cells[i] == cell)
            return true;
    return false;
}

static int threes_checked;

static void check_defences(struct position *position) {
    if (!moves_must_defend(position) || moves_must_block(position) || moves_verdict(position) == 1)
        return;
    struct moves defences;
    moves_list_defences(position, &defences);
    for (int cell = 0; cell < GOBAN_CELLS; cell++) {
        if (!position_is_empty(position, cell) || !position_allows(position, cell))
            continue;
        position_play(position, cell);
        const bool loses = moves_winning_force(position) == FORCE_OPEN_FOUR;
        position_undo(position);
        // In renju a listed move may still lose, by lifting a foul.
        if (!loses || position->goban.rule != GOBAN_RENJU)
            assert_int_equal(is_listed(&defences, cell), !loses);
    }
    threes_checked++;
}

static void test_defences_are_exactly_the_moves_that_hold(void **state) {
    (void)state;
    for_random_positions(check_defences);
    assert_true(threes_checked > 100);
}

static void test_portable_code_searches_alike(void **state) {
    (void)state;
    struct rng rng = rng_seeded(2, RNG_AI);
    struct goban goban;
    goban_init(&goban, 15, GOBAN_FREESTYLE);
    lab_open(played, &goban, WEIGHT_ONE, &rng);
    struct root_result results[2];
    for (int i = 0; i < 2; i++) {
        struct search *search = root_create(&weights_trained, 1 << 20);
        search->network.wide_vectors &= i == 0;
        results[i] = lab_search(search, &goban, 30000);
        root_destroy(search);
    }
    assert_int_equal(results[0].score, results[1].score);
    assert_int_equal(results[0].depth, results[1].depth);
    assert_memory_equal(&results[0].line, &results[1].line, sizeof results[0].line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_forces_agree_with_the_rules),
        cmocka_unit_test(test_updates_equal_starting_afresh),
        cmocka_unit_test(test_defences_are_exactly_the_moves_that_hold),
        cmocka_unit_test(test_portable_code_searches_alike),
    };
    played = root_create(&weights_trained, 1 << 16);
    fresh = root_create(&weights_trained, 1 << 16);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    root_destroy(played);
    root_destroy(fresh);
    return failures;
}
