// The tables of high scores, from which the game behind a score can be watched.
#pragma once

#include "screens/app.h"

struct screen *scores_screen(void);
