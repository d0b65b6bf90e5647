#include "screens/fresh_game.h"

#include "base/memory.h"
#include "screens/preview.h"

static void run(struct errand *errand) {
    struct fresh_game *game = (struct fresh_game *)errand;
    game->session = session_start(&game->level, game->seed, &game->problem);
}

static void destroy(struct errand *errand) {
    struct fresh_game *game = (struct fresh_game *)errand;
    session_free(game->session);
    level_free(&game->level);
    free(game);
}

struct fresh_game *fresh_game_start(struct app *app, struct level level, uint64_t seed) {
    struct fresh_game *game = memory_zeroed(1, sizeof *game);
    game->errand.run = run;
    game->errand.destroy = destroy;
    game->level = level;
    game->seed = seed;
    kiosk_limit_level(&game->level);
    errand_hurry(app, &game->errand, preview_is_too_large(&game->level));
    return game;
}
