// Easing and sparks. Each is a function of time alone, so a dropped frame changes nothing.
// They use floating point, and so must never reach the rules or an AI.
#pragma once

#include "base/reals.h"
#include "engine/canvas.h"

// How far through `duration_ms` this is, from 0 to 1.
static inline float motion_progress(int64_t elapsed_ms, int duration_ms) {
    if (elapsed_ms >= duration_ms)
        return 1;
    return elapsed_ms <= 0 ? 0 : (float)elapsed_ms / (float)duration_ms;
}

static inline float motion_mix(float from, float to, float progress) {
    return from + (to - from) * progress;
}

static inline float motion_ease_out(float progress) {
    const float left = 1 - progress;
    return 1 - left * left * left;
}

// Sparks that fly out from a point, slow down, sink and fade.
struct burst {
    struct point centre; // a cell of the canvas
    int radius;          // in rows
    int count;
    float sink; // how far they have fallen by the end, in radii
    enum role role;
    uint64_t seed;
    bool over_pictures; // they may cover block graphics as well as blanks, but never text
};

// Where one spark is, as an offset in radii.
struct spark {
    float x, y;
};

struct spark motion_spark(const struct burst *burst, int index, float progress);

void motion_draw_burst(struct canvas *canvas, const struct burst *burst, float progress);
void motion_draw_spark(struct canvas *canvas, const struct burst *burst, struct point at,
                       uint32_t glyph);
