// A clock that never goes back.
#pragma once

#include <stdint.h>
#include <time.h>

#include "base/rng.h"

static inline int64_t clock_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

// A seed that differs from run to run, short enough to be typed after `--seed`.
static inline uint64_t clock_seed(void) {
    return rng_mix((uint64_t)time(NULL) ^ rng_mix((uint64_t)clock_now_us())) % 1000000000;
}

static inline int64_t clock_now_ms(void) {
    return clock_now_us() / 1000;
}
