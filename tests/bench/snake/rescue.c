// How often `best` wins where it has no guarantee: rescue [GAMES]
#include "store/catalogue.h"
#include "support/snake_lab.h"

static bool solve(struct session *session) {
    session_solve(session);
    return session_standing(session).outcome == OUTCOME_WON;
}

static void take_over(struct snake_setup setup, int percent, uint64_t games) {
    struct level level = snake_lab_level(setup);
    uint64_t wins = 0;
    uint64_t deaths = 0;
    for (uint64_t seed = 1, played = 0; played < games; seed++) {
        struct rng rng = rng_seeded(seed, RNG_GENERATOR);
        struct session *session = session_start(&level, seed, &(struct problem){0});
        if (snake_lab_tangle(session, (int)grid_area(setup.size) * percent / 100, &rng)) {
            played++;
            wins += solve(session);
            deaths += session_standing(session).outcome == OUTCOME_LOST;
        }
        session_free(session);
    }
    printf("%dx%d, taken over at %2d%% full: won %d and lost %d of %d\n", setup.size.width,
           setup.size.height, percent, (int)wins, (int)deaths, (int)games);
    level_free(&level);
}

static void play_levels(uint64_t games) {
    struct catalogue catalogue = catalogue_load(&snake_game, false);
    for (int i = 0; i < catalogue.count; i++) {
        int wins = 0;
        for (uint64_t seed = 1; seed <= games; seed++) {
            struct session *session =
                session_start(&catalogue.entries[i].level, seed, &(struct problem){0});
            wins += solve(session);
            session_free(session);
        }
        printf("%s: won %d of %d\n", catalogue.entries[i].id, wins, (int)games);
    }
    catalogue_free(&catalogue);
}

int main(int argc, char **argv) {
    uint64_t games = 10;
    if (argc > 1 && !text_to_unsigned(argv[1], &games)) {
        fputs("usage: rescue [GAMES]\n", stderr);
        return 2;
    }
    static const int percents[] = {10, 30, 50, 70, 90, 95};
    for (int i = 0; i < COUNT_OF(percents); i++) {
        take_over((struct snake_setup){{16, 12}}, percents[i], games);
        take_over((struct snake_setup){{13, 13}}, percents[i], games);
    }
    play_levels(games);
    return 0;
}
