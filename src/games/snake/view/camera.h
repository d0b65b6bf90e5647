// Where the 3D view is seen from: what the player has asked for, and a shot that eases towards it.
#pragma once

#include "engine/input.h"
#include "engine/scene.h"
#include "games/snake/view/lens.h"

// The player's choice, in presses of the camera's keys.
struct framing {
    int turns, zoom;
};

// All zeros is a camera that is about to make its entrance.
struct camera {
    struct framing framing; // first, so that a view can keep it and forget the rest
    struct shot shot;
    struct vector aim; // the point of the board that it is following
    int64_t moved_ms;
    bool placed;
};

// What it has to show.
struct subject {
    struct size board;
    struct vector head;
    struct size room; // in cells of the screen
};

// True if the key was one of the camera's.
bool camera_press(struct camera *camera, const struct input *input);

// The direction on the board that looks most like this one on the screen.
enum direction camera_direction(const struct camera *camera, enum direction on_screen);

// Brings the shot up to the scene's time. True until it has come to rest.
bool camera_move(struct camera *camera, const struct subject *subject, const struct scene *scene);
