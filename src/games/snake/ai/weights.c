#include "games/snake/ai/weights.h"

const struct weights weights_small = {{
#include "games/snake/ai/weights_small.inc"
}};

const struct weights weights_large = {{
#include "games/snake/ai/weights_large.inc"
}};

const struct weights weights_quick = {{
#include "games/snake/ai/weights_quick.inc"
}};
