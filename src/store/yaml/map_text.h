// Reads the rows of a map, and catches the ways in which YAML would quietly change them.
#pragma once

#include "engine/options.h"
#include "store/yaml/outline.h"

// `value->place` is where the text starts. Blank lines before and after the rows are dropped, as
// are trailing spaces; short rows are filled up with floor.
bool map_text_parse(const struct option *option, const char *text, struct value *value,
                    struct problem *problem);

// The same for the block at `node`. On failure there is nothing to free.
bool map_text_parse_block(const struct option *option, const struct node *node,
                          const struct source *source, struct value *value,
                          struct problem *problem);
