// A clock that never goes back.
#pragma once

#include <stdint.h>
#include <time.h>

#include "base/rng.h"

static inline int64_t clock_read_us(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static inline int64_t clock_now_us(void) {
    return clock_read_us(CLOCK_MONOTONIC);
}

// A seed that differs from run to run, short enough to be typed after `--seed`.
static inline uint64_t clock_seed(void) {
    return rng_mix((uint64_t)time(NULL) ^ rng_mix((uint64_t)clock_now_us())) % 1000000000;
}

static inline int64_t clock_now_ms(void) {
    return clock_now_us() / 1000;
}

// What all the program's threads have used.
static inline int64_t clock_processor_ms(void) {
    return clock_read_us(CLOCK_PROCESS_CPUTIME_ID) / 1000;
}

// A signal cuts it short.
static inline void clock_sleep_ms(int ms) {
    if (ms > 0)
        nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}
