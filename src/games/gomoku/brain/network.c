#include "games/gomoku/brain/network.h"

#include "base/numbers.h"

// Each kernel is a plain loop for the compiler to vectorise. It is inlined twice: once for any
// processor, and once into a function that may use AVX2.
#define KERNEL static inline __attribute__((always_inline))
#ifdef __x86_64__
#define WIDE static __attribute__((target("avx2")))
#define HAS_WIDE_VECTORS __builtin_cpu_supports("avx2")
#else
#define WIDE static
#define HAS_WIDE_VECTORS false
#endif

enum {
    INPUT_STEP = 8, // the pool loses this much precision to fit in 16 bits
    TASTE_LIMIT = 32 * WEIGHT_ONE,
};

void network_init(struct network *network, const union weights *weights) {
    uint16_t views[PATTERN_COUNT][2];
    pattern_list_views(views);
    network->weights = weights;
    network->wide_vectors = HAS_WIDE_VECTORS;
    for (int back = 0; back < NETWORK_RECENT; back++)
        for (int i = 0; i < 2 * GOBAN_CELLS; i++)
            network->nearby[back][i] = weights->nearby[back][network_nearby(i - GOBAN_CELLS)];
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const int16_t *black = weights->views[views[pattern][STONE_BLACK]];
        const int16_t *white = weights->views[views[pattern][STONE_WHITE]];
        int16_t *restrict row = network->rows[pattern];
        for (int i = 0; i < NETWORK_HALF; i++) {
            row[i] = (int16_t)(black[i] + white[NETWORK_HALF + i]);
            row[NETWORK_HALF + i] = (int16_t)(white[i] + black[NETWORK_HALF + i]);
        }
    }
}

KERNEL int16_t clip(int16_t sum) {
    const int16_t positive = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(positive < NETWORK_FEATURE_LIMIT ? positive : NETWORK_FEATURE_LIMIT);
}

KERNEL const int16_t *row_of(const struct network *network, uint32_t pattern) {
    return network->rows[pattern & PATTERN_MASK];
}

KERNEL void find_features(const struct network *network, const struct spot *spot,
                          int16_t *restrict features) {
    const int16_t *a = row_of(network, spot->patterns[0]);
    const int16_t *b = row_of(network, spot->patterns[1]);
    const int16_t *c = row_of(network, spot->patterns[2]);
    const int16_t *d = row_of(network, spot->patterns[3]);
    for (int i = 0; i < NETWORK_WIDTH; i++)
        features[i] = clip((int16_t)(a[i] + b[i] + c[i] + d[i]));
}

KERNEL int dot(const int16_t *a, const int16_t *b, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

// The pool has Black's half first, and the layers the half of the side to move.
KERNEL int half_start(const struct position *position, int half) {
    return (half ^ (int)position->goban.to_move) * NETWORK_HALF;
}

void network_start(const struct network *network, const struct position *position,
                   struct thought *thought) {
    *thought = (struct thought){0};
    for (int cell = 0; cell < GOBAN_CELLS; cell++) {
        if (!position_is_empty(position, cell))
            continue;
        int16_t features[NETWORK_WIDTH];
        find_features(network, &position->spots[cell], features);
        for (int i = 0; i < NETWORK_WIDTH; i++)
            thought->pool[i] += features[i];
    }
}

KERNEL void advance(const struct network *network, const struct position *position,
                    const struct thought *before, struct thought *restrict thought) {
    const struct turn *turn = &position->turns[position->ply];
    int16_t loss[NETWORK_WIDTH];
    find_features(network, &position->spots[turn->cell], loss);
    for (int n = 0; n < turn->change_count; n++) {
        const struct change *change = &turn->changes[n];
        const uint32_t *patterns = position->spots[change->cell].patterns;
        const int16_t *was = row_of(network, change->pattern);
        const int16_t *now = row_of(network, patterns[change->axis]);
        const int16_t *a = row_of(network, patterns[change->axis ^ 1U]);
        const int16_t *b = row_of(network, patterns[change->axis ^ 2U]);
        const int16_t *c = row_of(network, patterns[change->axis ^ 3U]);
        int16_t rest[NETWORK_WIDTH];
        for (int i = 0; i < NETWORK_WIDTH; i++)
            rest[i] = (int16_t)(a[i] + b[i] + c[i]);
        for (int i = 0; i < NETWORK_WIDTH; i++)
            loss[i] = (int16_t)(loss[i] + clip((int16_t)(rest[i] + was[i])) -
                                clip((int16_t)(rest[i] + now[i])));
    }
    for (int i = 0; i < NETWORK_WIDTH; i++)
        thought->pool[i] = before->pool[i] - loss[i];
}

KERNEL int score(const struct network *network, const struct position *position,
                 struct thought *restrict thought) {
    const union weights *weights = network->weights;
    int16_t input[NETWORK_WIDTH];
    for (int half = 0; half < 2; half++) {
        const int32_t *pool = &thought->pool[half_start(position, half)];
        for (int i = 0; i < NETWORK_HALF; i++)
            input[half * NETWORK_HALF + i] =
                (int16_t)((unsigned)min_int(pool[i], NETWORK_POOL_LIMIT) / INPUT_STEP);
    }
    int sums[NETWORK_HIDDEN];
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++)
        sums[unit] = dot(input, weights->hidden[unit], NETWORK_WIDTH);
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        const int sum = sums[unit] / (WEIGHT_ONE * NETWORK_POOL_DIVISOR / INPUT_STEP);
        thought->hidden[unit] =
            (int16_t)clamp_int(sum + weights->hidden_bias[unit], 0, WEIGHT_LIMIT);
    }
    return dot(thought->hidden, weights->value, NETWORK_HIDDEN) / WEIGHT_ONE + weights->value_bias;
}

KERNEL void rate(const struct network *network, const struct position *position,
                 const struct thought *thought, const struct moves *moves, int *restrict policy) {
    const union weights *weights = network->weights;
    int sums[NETWORK_WIDTH];
    for (int i = 0; i < NETWORK_WIDTH; i++)
        sums[i] = dot(thought->hidden, weights->policy[i], NETWORK_HIDDEN);
    for (int i = 0; i < NETWORK_WIDTH; i++)
        sums[i] = sums[i] / (WEIGHT_ONE * NETWORK_POLICY_DIVISOR) + weights->policy_bias[i];
    int16_t taste[NETWORK_WIDTH];
    for (int half = 0; half < 2; half++) {
        const int *sum = &sums[half_start(position, half)];
        for (int i = 0; i < NETWORK_HALF; i++)
            taste[half * NETWORK_HALF + i] = (int16_t)clamp_int(sum[i], -TASTE_LIMIT, TASTE_LIMIT);
    }
    const int count = moves->count;
    for (int n = 0; n < count; n++) {
        int16_t features[NETWORK_WIDTH];
        find_features(network, &position->spots[moves->cells[n]], features);
        policy[n] = dot(features, taste, NETWORK_WIDTH) / WEIGHT_ONE;
    }
    for (int back = 0; back < NETWORK_RECENT; back++) {
        const int16_t *nearby =
            &network->nearby[back][GOBAN_CELLS - position_last_move(position, back)];
        for (int n = 0; n < count; n++)
            policy[n] += nearby[moves->cells[n]];
    }
}

WIDE void advance_wide(const struct network *network, const struct position *position,
                       const struct thought *before, struct thought *thought) {
    advance(network, position, before, thought);
}

WIDE int score_wide(const struct network *network, const struct position *position,
                    struct thought *thought) {
    return score(network, position, thought);
}

WIDE void rate_wide(const struct network *network, const struct position *position,
                    const struct thought *thought, const struct moves *moves, int *policy) {
    rate(network, position, thought, moves, policy);
}

void network_advance(const struct network *network, const struct position *position,
                     const struct thought *before, struct thought *thought) {
    if (network->wide_vectors)
        advance_wide(network, position, before, thought);
    else
        advance(network, position, before, thought);
}

int network_score(const struct network *network, const struct position *position,
                  struct thought *thought) {
    return network->wide_vectors ? score_wide(network, position, thought)
                                 : score(network, position, thought);
}

void network_policy(const struct network *network, const struct position *position,
                    const struct thought *thought, const struct moves *moves, int *policy) {
    if (network->wide_vectors)
        rate_wide(network, position, thought, moves, policy);
    else
        rate(network, position, thought, moves, policy);
}
