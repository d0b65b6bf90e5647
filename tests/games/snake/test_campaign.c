// The shipped levels of snake, and of microsnake.
#include "engine/session.h"
#include "games/games.h"
#include "store/catalogue.h"
#include "support/scratch.h"

enum { SEEDS = 2 };

static void check_campaign(const char *game, int least_count) {
    struct catalogue catalogue = catalogue_load(games_find(game), false);
    assert_true(catalogue.count >= least_count);
    for (int i = 0; i < catalogue.count; i++) {
        const struct level *level = &catalogue.entries[i].level;
        assert_non_null(level->description);
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            struct session *session = session_start(level, seed, &(struct problem){0});
            session_solve(session);
            if (session_standing(session).outcome != OUTCOME_WON)
                fail_msg("%s is not won with seed %d", level->name, (int)seed);
            session_free(session);
        }
    }
    catalogue_free(&catalogue);
}

static void test_the_ai_wins_every_snake_level(void **state) {
    (void)state;
    check_campaign("snake", 20);
}

static void test_the_ai_wins_every_microsnake_level(void **state) {
    (void)state;
    check_campaign("microsnake", 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_ai_wins_every_snake_level),
        cmocka_unit_test(test_the_ai_wins_every_microsnake_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
