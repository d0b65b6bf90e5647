// The maze on screen, and the keys that play it.
#pragma once

#include "engine/viewport.h"
#include "games/maze/view/show.h"

struct maze_memory {
    bool other_view; // `v` has been pressed an odd number of times
    struct viewport viewport;
    struct show show;
};

extern const struct view maze_view;

bool maze_press(void *view_memory, const void *state, const struct input *input,
                const struct scene *scene, struct actions *actions);
void maze_describe(const void *view_memory, const void *state, const struct scene *scene,
                   struct panel *panel);
