// Floating point for pictures. Loading the maths library would add about 300 KB to the memory, and
// some start-up time, to every copy, so the program takes from <math.h> only what a compiler writes
// in place: fabs and sqrt.
#pragma once

#include <math.h>

#define FULL_TURN 6.2831853F // in radians

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

// Where the bounds cross, `low` wins.
static inline float clamp_float(float value, float low, float high) {
    return max_float(low, min_float(value, high));
}

// These three need a value that an int can hold.
static inline int floor_int(float value) {
    return (int)value - (value < (float)(int)value);
}

static inline int ceiling_int(float value) {
    return -floor_int(-value);
}

static inline int round_int(float value) {
    return value < 0 ? ceiling_int(value - 0.5F) : floor_int(value + 0.5F);
}

struct bearing {
    float cosine, sine;
};

// By the power series of e^(i angle).
static inline struct bearing bearing_of(float angle) {
    enum { TERMS = 18 };
    angle -= FULL_TURN * (float)round_int(angle / FULL_TURN);
    struct bearing sum = {1, 0};
    for (int term = TERMS; term > 0; term--) {
        const float factor = angle / (float)term;
        sum = (struct bearing){1 - sum.sine * factor, sum.cosine * factor};
    }
    return sum;
}
