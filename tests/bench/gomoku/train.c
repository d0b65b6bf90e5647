// Fits the network to self-play games with Adam, and prints its weights in the form of weights.inc.
#include "base/memory.h"
#include "base/numbers.h"
#include "bench/gomoku/model.h"
#include "games/gomoku/brain/fours.h"

#include <err.h>
#include <stdio.h>

enum {
    BATCH = 256,
    HELD_OUT = 20000, // at most, from the end of the last file
    WEIGHTS_A_LINE = 16,
};

// How much of a position's result comes from the play that followed, not from its own search.
static const float hindsight = 0.7F;
static const float weight_decay = 0.01F;

struct sample {
    uint32_t start, move; // of its game, and its own, in `moves`
    float result;
};

struct trainer {
    struct lab_move *moves;
    size_t move_count, move_capacity;
    struct sample *samples;
    size_t sample_count, sample_capacity;
    int settled; // how many weights have their final value
    struct rng rng;
    struct pattern_tables patterns;
    struct position position;
    struct pass pass;
    union model model, gradient, momentum, variance;
};

static void read_games(struct trainer *trainer, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        err(1, "%s", path);
    for (struct lab_move move; fread(&move, sizeof move, 1, file) == 1;) {
        trainer->moves =
            memory_grow(trainer->moves, trainer->move_count, &trainer->move_capacity, sizeof move);
        trainer->moves[trainer->move_count++] = move;
    }
    fclose(file);
}

static void set_position(struct trainer *trainer, size_t start, size_t move) {
    struct goban goban;
    goban_init(&goban, trainer->moves[start].size, GOBAN_FREESTYLE);
    for (size_t i = start; i < move; i++)
        goban_play(&goban, goban_point(trainer->moves[i].played));
    position_set(&trainer->position, &trainer->patterns, &goban);
}

// The search never asks the network about a position that fours decide.
static bool needs_network(struct position *position) {
    return !moves_must_block(position) && !moves_verdict(position) &&
           !fours_find_win(position, &(struct budget){0}, &(int){CELL_NONE});
}

static void add_game(struct trainer *trainer, size_t start, size_t end) {
    float result = 0;
    for (size_t i = end - 1; trainer->moves[i].best; i--) {
        const struct lab_move *move = &trainer->moves[i];
        const float own = sigmoid((float)move->score / WEIGHT_ONE);
        const bool follows =
            i + 1 < end && move->played == move->best && abs(move->score) < SCORE_WON;
        result = follows ? own + hindsight * (1 - result - own) : own;
        set_position(trainer, start, i);
        if (!needs_network(&trainer->position))
            continue;
        trainer->samples = memory_grow(trainer->samples, trainer->sample_count,
                                       &trainer->sample_capacity, sizeof *trainer->samples);
        trainer->samples[trainer->sample_count++] =
            (struct sample){(uint32_t)start, (uint32_t)i, result};
    }
}

static void list_samples(struct trainer *trainer) {
    for (size_t start = 0, end = 1; end <= trainer->move_count; end++) {
        if (end == trainer->move_count || trainer->moves[end].size) {
            add_game(trainer, start, end);
            start = end;
        }
    }
}

static void learn(struct trainer *trainer, const struct sample *sample, struct losses *losses) {
    const struct lab_move *move = &trainer->moves[sample->move];
    set_position(trainer, sample->start, sample->move);
    const struct lesson lesson = {
        &trainer->position, {move[-1].played, move[-2].played}, move->best, sample->result};
    model_learn(&trainer->model, &lesson, &trainer->pass, &trainer->gradient, losses);
}

// Rounds the weights before byte `offset` of the model to the engine's precision, for good.
static void settle(struct trainer *trainer, size_t offset) {
    trainer->settled = (int)(offset / sizeof(float));
    for (int i = 0; i < trainer->settled; i++)
        trainer->model.all[i] = roundf(trainer->model.all[i] * WEIGHT_ONE) / WEIGHT_ONE;
}

static void take_step(struct trainer *trainer, float rate) {
    for (int i = trainer->settled; i < WEIGHT_COUNT; i++) {
        const float slope = trainer->gradient.all[i];
        float *momentum = &trainer->momentum.all[i];
        float *variance = &trainer->variance.all[i];
        float *weight = &trainer->model.all[i];
        *momentum += 0.1F * (slope - *momentum);
        *variance += 0.002F * (slope * slope - *variance);
        const float step = *momentum / (sqrtf(*variance) + 0.01F) + weight_decay * *weight;
        *weight = clipped(*weight - rate * step, -weight_limit, weight_limit);
        trainer->gradient.all[i] = 0;
    }
}

// The rate warms up, then falls in a straight line to nothing. The pool magnifies rounding errors,
// so the first layers settle early, while the later ones can still make up for them.
static struct losses fit(struct trainer *trainer, int pool, int steps, float top_rate) {
    struct losses losses = {0};
    for (int step = 0; step < steps; step++) {
        if (step == steps - steps / 10)
            settle(trainer, offsetof(union model, hidden));
        if (step == steps - steps / 20) {
            settle(trainer, offsetof(union model, hidden_bias));
            losses = (struct losses){0};
        }
        for (int i = 0; i < BATCH; i++)
            learn(trainer, &trainer->samples[rng_below(&trainer->rng, pool)], &losses);
        const float warmth = clipped((float)step / 300, 0, 1);
        take_step(trainer, top_rate * warmth * (float)(steps - step) / (float)steps);
    }
    settle(trainer, sizeof trainer->model.all);
    return losses;
}

static void report(const char *name, struct losses losses) {
    fprintf(stderr, "%s: value loss %.4f, policy loss %.4f, best move first %.1f%%\n", name,
            losses.value / losses.count, losses.policy / losses.count,
            100 * losses.hits / losses.count);
}

static void start_model(struct trainer *trainer, const char *path) {
    static union weights weights;
    if (strcmp(path, "random") == 0)
        for (int i = 0; i < WEIGHT_COUNT; i++)
            weights.all[i] = (int16_t)(rng_below(&trainer->rng, 81) - 40);
    else
        lab_read_weights(path, &weights);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        trainer->model.all[i] = (float)weights.all[i] / WEIGHT_ONE;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc < 5)
        errx(2, "usage: train WEIGHTS|random [MILLIONS_OF_SAMPLES RATE GAMES_FILE...]");
    static struct trainer trainer;
    pattern_tables_build(&trainer.patterns, GOBAN_FREESTYLE);
    pattern_list_views(trainer.pass.pattern_views);
    start_model(&trainer, argv[1]);
    for (int i = 4; i < argc; i++)
        read_games(&trainer, argv[i]);
    list_samples(&trainer);
    const int count = (int)trainer.sample_count;
    if (count > 0) {
        const int pool = count - min_int(HELD_OUT, count / 20);
        trainer.rng = rng_seeded(trainer.sample_count, RNG_AI);
        fprintf(stderr, "%d positions\n", count);
        report("trained ", fit(&trainer, pool, (int)(lab_number(argv[2]) * 1e6 / BATCH),
                               (float)lab_number(argv[3])));
        struct losses held_out = {0};
        for (int i = pool; i < count; i++)
            learn(&trainer, &trainer.samples[i], &held_out);
        report("held out", held_out);
    }
    for (int i = 0; i < WEIGHT_COUNT; i++)
        printf("%ld,%s", lroundf(trainer.model.all[i] * WEIGHT_ONE),
               (i + 1) % WEIGHTS_A_LINE && i + 1 < WEIGHT_COUNT ? "" : "\n");
    return 0;
}
