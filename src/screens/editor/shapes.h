// The editor's geometry: the tiles of a stroke, and new maps made from old ones.
#pragma once

#include "engine/map.h"

enum tool {
    TOOL_PEN,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_FILL,
    TOOL_COUNT,
};

enum mirror {
    MIRROR_LEFT_TO_RIGHT, // the right half becomes an image of the left
    MIRROR_TOP_TO_BOTTOM,
    MIRROR_FLIP_ACROSS,
    MIRROR_FLIP_DOWN,
    MIRROR_COUNT,
    MIRROR_NONE,
};

// Calls `visit` for each tile of a box's outline or, with any other tool, of a line.
void shape_trace(enum tool tool, struct point from, struct point to,
                 void (*visit)(void *context, struct point at), void *context);

// The caller frees each of these.
struct map shape_flooded(const struct map *map, struct point from, char tile);

// It keeps its top left corner. A wall all along the right or bottom edge moves with that edge.
struct map shape_resized(const struct map *map, struct size size);

static inline bool shape_is_flip(enum mirror mirror) {
    return mirror == MIRROR_FLIP_ACROSS || mirror == MIRROR_FLIP_DOWN;
}

// The tile opposite.
struct point shape_image(struct size size, enum mirror mirror, struct point at);

// Whether a tile is in the half that is replaced by an image of the other.
bool shape_is_covered(struct size size, enum mirror mirror, struct point at);

// A mark that a map may hold only once is neither copied nor covered.
struct map shape_mirrored(const struct map *map, enum mirror mirror, const struct mark *marks);
