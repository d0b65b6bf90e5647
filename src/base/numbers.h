// Small arithmetic that C leaves out.
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

// Where the bounds cross, `low` wins.
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

// The remainder that is never negative, for stepping round a list in either direction.
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}
