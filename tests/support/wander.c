#include "support/wander.h"

#include <string.h>

#include "games/games.h"
#include "store/yaml/emit.h"
#include "store/yaml/value_text.h"
#include "support/scratch.h"

struct session *wander_start(const char *game, const char *const *assignments, uint64_t seed) {
    struct level level = level_defaults(games_find(game));
    struct problem problem;
    for (; assignments && *assignments; assignments++) {
        char key[32];
        text_fill(key, sizeof key, "%.*s", (int)strcspn(*assignments, "="), *assignments);
        const int row = options_find(level.game->options, key);
        struct value value = {0};
        assert_true(row >= 0 &&
                    value_text_parse(&level.game->options[row], *assignments + strlen(key) + 1,
                                     (struct place){0}, &value, &problem));
        settings_put(&level.settings, row, value);
    }
    struct session *session = session_start(&level, seed, &problem);
    level_free(&level);
    assert_non_null(session);
    return session;
}

void wander(struct session *session, struct rng *rng, int moves) {
    while (moves > 0 && session_standing(session).outcome == OUTCOME_PLAYING)
        moves -=
            session_act(session, (action_id)rng_below(rng, session->game->rules->action_count));
}

const char *wander_trace(const struct session *session) {
    struct session so_far = *session;
    so_far.record.actions.count = session->steps;
    struct draft draft;
    draft_open(&draft);
    report_session(&(struct report){draft.stream, true}, &so_far, true);
    return scratch_defer(draft_close(&draft), free);
}
