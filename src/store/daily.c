#include "store/daily.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "engine/game.h"

static char *name_for(uint64_t date) {
    return text_format("Daily %04" PRIu64 "-%02" PRIu64 "-%02" PRIu64, date / 10000,
                       date / 100 % 100, date % 100);
}

bool daily_is(const struct level *level, uint64_t seed) {
    char *name = name_for(seed);
    const bool same = strcmp(level_title(level), name) == 0;
    free(name);
    return same;
}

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
    level.name = name_for(*seed);
    level.description = text_copy("The same game for everyone today, and a new one tomorrow.");
    return level;
}
