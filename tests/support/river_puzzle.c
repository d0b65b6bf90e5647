#include "support/river_puzzle.h"

#include "games/games.h"
#include "games/river/river.h"

static void release(void *session) {
    session_free(session);
}

struct session *river_puzzle(int priests, int devils, int seats) {
    struct level level = level_defaults(games_find("river"));
    settings_put(&level.settings, RIVER_PRIESTS, (struct value){.number = priests});
    settings_put(&level.settings, RIVER_DEVILS, (struct value){.number = devils});
    settings_put(&level.settings, RIVER_BOAT, (struct value){.number = seats});
    struct session *session = session_start(&level, 1, &(struct problem){0});
    level_free(&level);
    assert_non_null(session);
    return scratch_defer(session, release);
}
