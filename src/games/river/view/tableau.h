// The river scene: the cast on the shore, acting out the last crossing.
#pragma once

#include "games/river/view/shore.h"

struct tableau {
    const struct river *river;
    const struct cast *cast;
    const struct scene *scene;
    struct shore shore;
    bool settled;     // the player has moved on, so the last crossing is not acted out
    bool choosing;    // a person is loading the boat,
    enum kind chosen; // with this kind
};

// The canvas is the size of the shore. The drawing's size is left for the caller.
struct drawing tableau_draw(const struct tableau *tableau, struct canvas *canvas);

// The number in the cast of the figure that rests on this cell, or -1.
int tableau_actor_at(const struct shore *shore, const struct cast *cast, struct point cell);
