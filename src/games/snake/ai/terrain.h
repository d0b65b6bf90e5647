// What each cell is worth filling, given the whole board. Filling the outskirts and the nooks keeps
// the free floor compact, and so its apples near each other.
#pragma once

#include "games/snake/ai/costs.h"

// Working space. It owns its arrays.
struct terrain {
    int *sums, *distances, *queue;
};

void terrain_init(struct terrain *terrain, struct size size);
void terrain_free(struct terrain *terrain);

// Sets the costs' `by_cell`, by position alone.
void terrain_price_outskirts(struct costs *costs, const struct snake *snake);

// Adds to it what depends on how the body lies. `ghost` stands at the real head.
void terrain_price_surroundings(struct terrain *terrain, struct costs *costs,
                                const struct snake *snake, const struct ghost *ghost, int apple);
