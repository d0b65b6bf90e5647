// Sessions, on rules whose state is a hash of every action and random draw so far.
#include "support/scratch.h"

#include "base/memory.h"
#include "engine/session.h"

enum { REFUSED = 3 };

struct digest {
    uint64_t hash;
    size_t steps;
};

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    (void)level;
    (void)problem;
    return memory_copy(&(struct digest){rng_next(rng)}, 1, sizeof(struct digest));
}

static bool update(void *state, action_id action, struct rng *rng) {
    struct digest *digest = state;
    if (action != REFUSED)
        *digest =
            (struct digest){rng_mix(digest->hash + action + rng_next(rng)), digest->steps + 1};
    return action != REFUSED;
}

static struct standing standing(const void *state) {
    return (struct standing){.opponents_turn = ((const struct digest *)state)->steps % 2};
}

static void *copy(const void *state) {
    return memory_copy(state, 1, sizeof(struct digest));
}

static struct word spell(action_id action) {
    return (struct word){{(char)('a' + action)}};
}

static const struct rules rules = {.init = init,
                                   .update = update,
                                   .standing = standing,
                                   .copy = copy,
                                   .destroy = free,
                                   .spell = spell,
                                   .action_count = REFUSED + 1};
static const struct game game = {.options = (const struct option[]){{0}}, .rules = &rules};

static struct session *start(void) {
    struct level level = level_defaults(&game);
    struct session *session = session_start(&level, 5, &(struct problem){0});
    level_free(&level);
    return session;
}

static uint64_t hash_of(const struct session *session) {
    return ((const struct digest *)session->state)->hash;
}

// Long enough for the snapshots to be thinned, with branches that must outdate some of them.
static void test_any_seek_gives_the_position_that_was_played(void **state) {
    (void)state;
    enum { LONGEST = 1500000 };
    struct session *session = start();
    struct rng rng = rng_seeded(2, RNG_COSMETIC);
    uint64_t *hashes = memory_zeroed(LONGEST + 1, sizeof *hashes);
    hashes[0] = hash_of(session);
    for (int branch = 0; branch < 3; branch++) {
        while (session->steps < LONGEST) {
            assert_true(session_act(session, (action_id)rng_below(&rng, REFUSED)));
            hashes[session->steps] = hash_of(session);
        }
        for (int i = 0; i < 40; i++) {
            const size_t steps = (size_t)rng_below(&rng, LONGEST);
            session_seek(session, steps);
            assert_int_equal(session->steps, steps);
            assert_true(hash_of(session) == hashes[steps]);
        }
    }
    free(hashes);
    session_free(session);
}

static void test_undo_and_redo_skip_the_opponents_turn(void **state) {
    (void)state;
    struct session *session = start();
    assert_false(session_undo(session));
    assert_false(session->record.assisted);
    for (int i = 0; i < 4; i++)
        session_act(session, 1);
    const uint64_t end = hash_of(session);
    assert_true(session_undo(session));
    assert_int_equal(session->steps, 2);
    assert_true(session->record.assisted);
    assert_false(session_act(session, REFUSED));
    assert_true(session_redo(session));
    assert_true(hash_of(session) == end);

    session_undo(session);
    session_act(session, 2);
    assert_false(session_redo(session));
    assert_int_equal(session->record.actions.count, 3);
    session_free(session);
}

static void test_a_record_with_an_illegal_move_is_refused(void **state) {
    (void)state;
    struct record record = {.level = level_defaults(&game)};
    actions_append(&record.actions, (const action_id[]){0, REFUSED, 1}, 3);
    struct problem problem;
    assert_null(session_restore(&record, &problem));
    assert_string_equal(problem.message, "move 2 (d) is against the rules");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_seek_gives_the_position_that_was_played),
        cmocka_unit_test(test_undo_and_redo_skip_the_opponents_turn),
        cmocka_unit_test(test_a_record_with_an_illegal_move_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
