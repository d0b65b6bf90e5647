// Where the snake lies when a game begins. This is one of the rules: records depend on it.
#pragma once

#include "games/snake/rules.h"

// Fills in the body and the heading, for the length that the state already has.
bool start_lay_snake(struct snake *snake, struct problem *problem);
