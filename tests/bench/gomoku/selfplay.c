// Plays the engine against itself and appends the games to a file, for the trainer.
//
// The same games tune the search (SPSA): each opening is played from both sides between two
// opposite random changes to the parameters, which then move a little towards the winner.
#include "base/numbers.h"
#include "support/gomoku_lab.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_MOVES = 110,
    TABLE_BYTES = 1 << 20,
    STRAY_PERCENT = 4, // of moves are drawn from the policy, as a search meets poor moves too
    STRAY_TEMPERATURE = 150,
    NOISE = 8,
};

static const double tuning_rate = 0.008;

struct parameter {
    const char *name;
    size_t offset;
    double value, step;
};

static struct parameter parameters[] = {
#define X(name, value, step) {#name, offsetof(struct tuning, name), (value), (step)},
    TUNING_PARAMETERS(X)
#undef X
};

struct arena {
    struct search *players[2];
    struct rng rng;
    uint64_t nodes;
    FILE *out;
    long moves, games;
};

// Returns 1 if players[0] won, -1 if it lost, and 0 if the game ran too long.
static int play_game(struct arena *arena, struct goban goban, const struct lab_opening *opening,
                     int first) {
    struct lab_move moves[MAX_MOVES];
    int count = 0;
    for (; count < opening->count; count++)
        moves[count] = (struct lab_move){.played = (uint16_t)goban_cell(opening->moves[count])};
    moves[0].size = (uint16_t)goban.size;
    int outcome = 0;
    for (int turn = first; count < MAX_MOVES && !goban_full(&goban); turn ^= 1) {
        struct search *search = arena->players[turn];
        const struct root_result result = lab_search(search, &goban, arena->nodes);
        uint16_t played = result.line.cells[0];
        if (abs(result.score) < SCORE_LIKELY && rng_percent(&arena->rng, STRAY_PERCENT))
            played = root_guess(search, STRAY_TEMPERATURE, &arena->rng).line.cells[0];
        moves[count++] = (struct lab_move){0, played, result.line.cells[0], (int16_t)result.score};
        if (abs(result.score) >= SCORE_FIVE - 5) {
            outcome = (result.score > 0) == (turn == 0) ? 1 : -1;
            break;
        }
        goban_play(&goban, goban_point(played));
    }
    fwrite(moves, sizeof *moves, (size_t)count, arena->out);
    arena->moves += count - opening->count;
    arena->games++;
    return outcome;
}

static void prepare(struct search *search, const int *signs, int direction, struct rng *rng) {
    for (int i = 0; i < COUNT_OF(parameters); i++) {
        const struct parameter *parameter = &parameters[i];
        const int value = (int)lround(parameter->value + direction * signs[i] * parameter->step);
        memcpy((char *)&search->tuning + parameter->offset, &value, sizeof value);
    }
    memset(search->table.entries, 0, TABLE_BYTES);
    search->history = (struct history){0};
    search->noise = NOISE;
    search->noise_seed = rng_next(rng);
}

static void play_pair(struct arena *arena) {
    static const int sizes[] = {15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 20, 20, 10};
    struct goban goban;
    goban_init(&goban, sizes[rng_below(&arena->rng, COUNT_OF(sizes))], GOBAN_FREESTYLE);
    const int margin = rng_percent(&arena->rng, 20) ? 3 * WEIGHT_ONE : WEIGHT_ONE;
    const struct lab_opening opening = lab_open(arena->players[0], &goban, margin, &arena->rng);
    int signs[COUNT_OF(parameters)];
    for (int i = 0; i < COUNT_OF(parameters); i++)
        signs[i] = rng_percent(&arena->rng, 50) ? 1 : -1;
    int lead = 0;
    for (int first = 0; first < 2; first++) {
        prepare(arena->players[0], signs, 1, &arena->rng);
        prepare(arena->players[1], signs, -1, &arena->rng);
        lead += play_game(arena, goban, &opening, first);
    }
    for (int i = 0; i < COUNT_OF(parameters); i++)
        parameters[i].value += tuning_rate * lead * signs[i] * parameters[i].step;
}

int main(int argc, char **argv) {
    if (argc != 6)
        errx(2, "usage: selfplay WEIGHTS GAMES_FILE CPU_SECONDS NODES SEED");
    static union weights weights;
    lab_read_weights(argv[1], &weights);
    const double seconds = lab_number(argv[3]);
    struct arena arena = {
        .players = {root_create(&weights, TABLE_BYTES), root_create(&weights, TABLE_BYTES)},
        .nodes = (uint64_t)lab_number(argv[4]),
        .rng = rng_seeded((uint64_t)lab_number(argv[5]), RNG_AI),
        .out = fopen(argv[2], "ab"),
    };
    if (!arena.out)
        err(1, "%s", argv[2]);
    while (lab_cpu_seconds() < seconds)
        play_pair(&arena);
    if (fclose(arena.out) != 0)
        err(1, "%s", argv[2]);
    fprintf(stderr, "%ld games, %ld positions\n", arena.games, arena.moves);
    for (int i = 0; i < COUNT_OF(parameters); i++)
        printf("%s %.0f\n", parameters[i].name, parameters[i].value);
    root_destroy(arena.players[0]);
    root_destroy(arena.players[1]);
    return 0;
}
