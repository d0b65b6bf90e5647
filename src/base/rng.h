// Seeded random numbers, the same on every machine. Records depend on this exact sequence.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

// One seed feeds several unrelated streams, so that a change to an AI, a generator or an effect
// cannot move an apple.
enum rng_stream {
    RNG_RULES,
    RNG_GENERATOR,
    RNG_AI,
    RNG_COSMETIC,
};

// Scrambles 64 bits (the SplitMix64 finaliser). It also serves as a hash.
static inline uint64_t rng_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline struct rng rng_seeded(uint64_t seed, enum rng_stream stream) {
    return (struct rng){rng_mix(rng_mix(seed) + 1 + (uint64_t)stream)};
}

static inline uint64_t rng_next(struct rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return rng_mix(rng->state);
}

// Exactly uniform over 0 to bound - 1: the few draws that would favour some results are redrawn.
static inline int rng_below(struct rng *rng, int bound) {
    const uint32_t range = (uint32_t)bound;
    for (;;) {
        const uint64_t scaled = (rng_next(rng) >> 32) * range;
        const uint32_t fraction = (uint32_t)scaled;
        if (fraction >= range || fraction >= (0U - range) % range)
            return (int)(scaled >> 32);
    }
}

static inline bool rng_percent(struct rng *rng, int chance) {
    return rng_below(rng, 100) < chance;
}
