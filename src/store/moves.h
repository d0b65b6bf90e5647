// A game's actions as text. Words are separated by blanks:
//
//     h8      an action, as the game's rules spell it
//     R*12    the same action twelve times
//     -3      take back the last three, so that a save can record an undo by growing
#pragma once

#include <stdio.h>

#include "engine/game.h"

enum { MOVES_LIMIT = 100000000 };

// Each word follows a space. `line_break`, unless it is NULL, keeps the lines short.
void moves_emit(FILE *stream, const struct rules *rules, const action_id *actions, size_t count,
                const char *line_break);

// Appends to `actions`. `most` gets the greatest length that the list had on the way. `start` is
// where the text's lines begin in its file.
bool moves_parse(const char *text, struct place start, const struct rules *rules,
                 struct actions *actions, size_t *most, struct problem *problem);
