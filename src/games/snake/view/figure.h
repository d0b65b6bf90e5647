// The snake as both views see it: its course, its colours, its plan and its last meal.
#pragma once

#include "engine/motion.h"
#include "games/snake/rules.h"

// What a view must remember to animate an apple being eaten. All zeros is a fine start.
struct meal {
    int eaten;      // the count when it last looked
    int cell;       // where the last one was
    int64_t end_ms; // of the animation
};

struct figure {
    const struct snake *snake;
    const struct scene *scene;
    enum snake_head_style head_style;
    enum snake_body_style body_style;

    struct point meal_at;
    float meal_progress; // 1 when there is nothing to animate
};

struct segment {
    struct point at;
    enum direction front, back; // towards the head and towards the tail

    // Counts the cells in the order that the head entered them. A pattern made from it stays where
    // it was laid, so a move does not repaint the body.
    int serial;
};

struct figure figure_of(const struct snake *snake, const struct scene *scene, struct meal *meal);

// Segment 0 is the head. Segment `length` is the cell that the tail has just left, if there is one.
struct segment figure_segment(const struct figure *figure, int index);

enum role figure_body_role(const struct figure *figure, struct segment segment);

// The sparks of the last meal, with no place or size yet.
struct burst figure_burst(const struct figure *figure, int count);

// Walks the free cells on the AI's way to the apple. Start with a zeroed walk.
struct plan_walk {
    size_t steps;
    int cell;
    bool turns; // the way does, in this cell
};
bool figure_walk_plan(const struct figure *figure, struct plan_walk *walk);
