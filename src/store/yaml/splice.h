// The text surgery under patch.h: one key at a time, touching as few bytes as it can.
#pragma once

#include "engine/options.h"
#include "store/yaml/outline.h"

// The sections that a key is inside, outermost first.
struct key_path {
    const char *sections[OUTLINE_DEPTH_LIMIT];
    int depth;
};

// Sets the option's key in a UTF-8 text, or removes it where `value` is NULL. Returns a new text,
// or NULL and the problem.
char *splice_entry(const char *text, size_t length, const struct key_path *path,
                   const struct option *option, const struct value *value, struct problem *problem);
