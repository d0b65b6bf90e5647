// Effects that are laid over a finished canvas. They keep no state: each is a function of the time
// since it began, and returns whether it is still running and so wants another frame.
#pragma once

#include "engine/canvas.h"

// An inverted flash, then a shake.
bool effects_crash(struct canvas *canvas, struct rect board, int elapsed_ms);

// They hide no text. Draw a dialog afterwards, to keep the sparks out of it.
bool effects_fireworks(struct canvas *canvas, int elapsed_ms, uint64_t seed);

// Unrolls a new screen. It only holds cells back, so each is still sent just once.
bool effects_transition(struct canvas *canvas, int elapsed_ms);
