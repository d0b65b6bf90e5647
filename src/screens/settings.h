// The settings screen: a page for the program, one for the keys and one for each game. A change
// takes effect at once, and is written into the player's settings file unless a guest made it.
#pragma once

#include "screens/app.h"

struct screen *settings_screen(void);
