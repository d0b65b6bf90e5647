// Piskvork's gomoku records (.psq): a header, a line for each move, then the players' names.
#pragma once

#include "engine/record.h"

bool psq_recognise(const char *text, size_t length);

// On success the caller owns the record, and the rules accept all of it.
bool psq_parse(const char *text, size_t length, struct record *record, struct problem *problem);
