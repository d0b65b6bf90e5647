// Plays strengths against the one below, from even openings with colours swapped.
#include "support/gomoku_lab.h"

#include <err.h>
#include <math.h>
#include <stdio.h>

struct contender {
    int strength, wins, moves;
    double seconds, slowest;
};

// As in the game, each move is a fresh brain's.
static bool choose(struct contender *contender, const struct goban *goban, struct rng *rng,
                   struct brain_choice *choice) {
    const double start = lab_cpu_seconds();
    struct brain *brain = brain_create(BRAIN_DEFAULT_MEMORY);
    const bool found =
        brain_choose(brain, goban, contender->strength, rng, (struct brain_limits){0}, choice);
    brain_destroy(brain);
    const double seconds = lab_cpu_seconds() - start;
    contender->moves++;
    contender->seconds += seconds;
    contender->slowest = fmax(contender->slowest, seconds);
    return found;
}

static void play_game(struct contender contenders[2], struct goban goban, int first,
                      struct rng *rng) {
    struct brain_choice choice;
    for (int turn = first; choose(&contenders[turn], &goban, rng, &choice); turn ^= 1) {
        if (goban_wins(&goban, choice.move, goban.to_move, NULL)) {
            contenders[turn].wins++;
            return;
        }
        goban_play(&goban, choice.move);
    }
}

static void play_match(int strength, int pairs) {
    struct contender contenders[2] = {{strength}, {strength - 1}};
    struct search *judge = root_create(&weights_trained, BRAIN_DEFAULT_MEMORY);
    struct rng rng = rng_seeded((uint64_t)strength, RNG_AI);
    for (int pair = 0; pair < pairs; pair++) {
        struct goban goban;
        goban_init(&goban, 15, GOBAN_FREESTYLE);
        lab_open_even(judge, &goban, &rng);
        play_game(contenders, goban, 0, &rng);
        play_game(contenders, goban, 1, &rng);
    }
    root_destroy(judge);
    const struct contender *upper = &contenders[0];
    const int draws = 2 * pairs - upper->wins - contenders[1].wins;
    printf("%2d %-12s %3d-%d-%d  %.0f%%  %.0f ms a move, %.0f at most\n", strength,
           brain_strength_name(strength), upper->wins, contenders[1].wins, draws,
           100 * (upper->wins + draws / 2.0) / (2 * pairs), 1000 * upper->seconds / upper->moves,
           1000 * upper->slowest);
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc < 3)
        errx(2, "usage: ladder GAMES STRENGTH...");
    for (int i = 2; i < argc; i++) {
        const int strength = (int)lab_number(argv[i]);
        if (strength <= BRAIN_WEAKEST || strength > BRAIN_STRONGEST)
            errx(2, "%s: strengths from 2 to %d have one below", argv[i], BRAIN_STRONGEST);
        play_match(strength, ((int)lab_number(argv[1]) + 1) / 2);
    }
    return 0;
}
