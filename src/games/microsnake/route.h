// Where a snake that cannot turn back is able to go.
#pragma once

#include "games/microsnake/microsnake.h"

enum { MICROSNAKE_CHOICES = 3 };

// Straight on, right and left, in that order.
enum direction microsnake_choice(enum direction heading, int choice);

// Appends a shortest way from the head to the apple. False if there is none.
bool microsnake_route(const struct microsnake *snake, struct actions *moves);

// Whether the head can ever stand on each cell. The caller frees the array.
bool *microsnake_reachable(const struct microsnake *snake);

// Takes out of `open` every cell of a dead end, from which there is no coming back.
void microsnake_prune_dead_ends(const struct microsnake *snake, bool *open);
