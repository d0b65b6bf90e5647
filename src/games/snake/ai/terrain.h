// What each cell is worth filling, given the whole board. Filling the outskirts and the nooks keeps
// the free floor compact, and so its apples near each other.
#pragma once

#include "games/snake/ai/costs.h"

// It owns its table.
struct terrain {
    int *sums;      // a summed-area table of the body's youth
    int good_until; // a length of snake
};

void terrain_init(struct terrain *terrain, struct size size);
void terrain_free(struct terrain *terrain);

// Sets the costs' `by_cell`. `ghost` stands at the real head. Unless it is `thorough` it looks only
// at where each cell is, and only when the costs have changed.
void terrain_price(struct terrain *terrain, struct costs *costs, const struct snake *snake,
                   const struct ghost *ghost, int apple, bool thorough);
