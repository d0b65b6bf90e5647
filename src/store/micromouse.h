// Micromouse text mazes, as contests publish them. Each post, wall and cell becomes one tile:
//
//     o---o---o        #####
//     | S   G |   ──►  #@.E#
//     o---o---o        #####
#pragma once

#include <stddef.h>

#include "engine/level.h"

// Whether the text begins as one does, which no YAML level can.
bool micromouse_recognise(const char *text, size_t length);

// On success the caller owns the level, which has no name. With no S the start is at the bottom
// left, and with no G the goal is the centre.
bool micromouse_parse(const char *text, size_t length, struct level *level,
                      struct problem *problem);
