#include "store/daily.h"

#include <time.h>

#include "engine/game.h"

struct level daily_level(const struct game *game, uint64_t *seed) {
    struct tm today;
    localtime_r(&(time_t){time(NULL)}, &today);
    const int year = today.tm_year + 1900;
    const int month = today.tm_mon + 1;
    const int date = (year * 100 + month) * 100 + today.tm_mday;
    *seed = (uint64_t)date;

    struct level level = level_defaults(game);
    if (game->vary) {
        struct rng rng = rng_seeded(*seed, RNG_COSMETIC);
        game->vary(&level, &rng);
    }
    level.name = text_format("Daily %04d-%02d-%02d", year, month, today.tm_mday);
    level.description = text_copy("The same game for everyone today, and a new one tomorrow.");
    return level;
}
