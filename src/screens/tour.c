#include "screens/tour.h"

#include <string.h>

#include "base/rng.h"
#include "games/games.h"
#include "store/assets.h"
#include "store/catalogue.h"
#include "store/level_file.h"

struct level tour_level(const struct config *config, int stop, uint64_t seed) {
    const struct game *game = games[stop % games_count()];
    struct level level = {0};
    if (stop >= games_count()) {
        struct catalogue catalogue = catalogue_load(game, false);
        struct rng rng = rng_seeded(seed, RNG_COSMETIC);
        const int choice = rng_below(&rng, catalogue.count + 1);
        if (choice < catalogue.count) {
            level = level_copy(&catalogue.entries[choice].level);
            if (!config_apply(config, &level, &(struct problem){0}))
                level_free(&level);
        }
        catalogue_free(&catalogue);
    }
    return level.game ? level : config_free_play(config, game);
}

struct level tour_showcase(const struct game *game) {
    char path[64];
    text_fill(path, sizeof path, "config/menu/%s.yaml", game->id);
    struct level level;
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0 &&
            level_file_parse(path, asset->text, asset->length, &level, &(struct fault){0}))
            return level;
    return level_defaults(game);
}
