// Perspective. The table is the plane z = 0, measured in board cells, with x and y as on the board
// and z upwards. A pixel is half a character cell, which is square.
#pragma once

#include "base/grid.h"
#include "base/reals.h"

struct vector {
    float x, y, z;
};

static inline struct vector vector_along(struct vector from, struct vector way, float distance) {
    return (struct vector){from.x + way.x * distance, from.y + way.y * distance,
                           from.z + way.z * distance};
}

static inline float vector_dot(struct vector a, struct vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vector vector_unit(struct vector way) {
    return vector_along((struct vector){0}, way, 1 / sqrtf(vector_dot(way, way) + 1e-9F));
}

// The part of the table to be kept in sight, and where it is seen from.
struct shot {
    struct vector centre;
    float width, height;
    float yaw;   // 0 looks up the board; a quarter turn looks to its right
    float pitch; // down from the horizontal
    float fill;  // 1 fills the picture
};

struct lens {
    struct vector eye, right, down, forward;
    float focal;              // pixels to a unit at a depth of 1
    float centre_x, centre_y; // the pixel straight ahead
};

struct lens lens_frame(const struct shot *shot, struct size pixels);

// A direction as the lens sees it: right, down and towards the eye.
static inline struct vector lens_turn(const struct lens *lens, struct vector way) {
    return (struct vector){vector_dot(way, lens->right), vector_dot(way, lens->down),
                           -vector_dot(way, lens->forward)};
}

// The pixel in x and y, and the depth in z. Only a positive depth is in front of the eye.
static inline struct vector lens_project(const struct lens *lens, struct vector point) {
    const struct vector ray = vector_along(point, lens->eye, -1);
    const float depth = vector_dot(ray, lens->forward);
    const float scale = lens->focal / (depth > 0.01F ? depth : 0.01F);
    return (struct vector){lens->centre_x + vector_dot(ray, lens->right) * scale,
                           lens->centre_y + vector_dot(ray, lens->down) * scale, depth};
}

// From the eye through a pixel. Going along it by 1 adds 1 to the depth.
static inline struct vector lens_ray(const struct lens *lens, float x, float y) {
    const struct vector across =
        vector_along(lens->forward, lens->right, (x - lens->centre_x) / lens->focal);
    return vector_along(across, lens->down, (y - lens->centre_y) / lens->focal);
}
