// Gomoku records in the Smart Game Format. Reading follows the main line of a file's first game.
#pragma once

#include <stdio.h>

#include "engine/record.h"

bool sgf_recognise(const char *text, size_t length);

// On success the caller owns the record, and the rules accept all of it.
bool sgf_parse(const char *text, size_t length, struct record *record, struct problem *problem);

// False, with nothing written, unless it is a sound game of gomoku. The caller checks the stream.
bool sgf_write(const struct record *record, FILE *stream);
