// The figures, in several sizes: as pixels (half cells) for 256 colours, and as characters.
#pragma once

#include "games/river/view/cast.h"

struct costume {
    bool pixels;
    struct size size;            // in cells
    int least_pitch;             // the columns that each needs in a crowd
    int hidden_rows;             // by the side of the boat
    const char *art[KIND_COUNT]; // row after row
};

// From the largest down, ending with a zero size.
extern const struct costume costumes[];

// `at` is the top left, in columns and half rows. A priest who has been caught is drawn as a ghost.
void costume_draw(const struct costume *costume, struct canvas *canvas, struct point at,
                  enum kind kind, bool ghost);
