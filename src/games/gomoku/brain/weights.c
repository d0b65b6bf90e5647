#include "games/gomoku/brain/weights.h"

const union weights weights_trained = {{
#include "games/gomoku/brain/weights.inc"
}};
