// The text surgery under patch.h: one key at a time, touching as few bytes as it can.
#pragma once

#include "store/yaml/document.h"

// The sections that a key is inside, outermost first.
struct key_path {
    const char *sections[OUTLINE_DEPTH_LIMIT];
    int depth;
};

// Sets the option's key, or removes it where `value` is NULL. Returns the document's new text,
// without any byte order mark, or NULL and the problem.
char *splice_entry(const struct document *document, const struct key_path *path,
                   const struct option *option, const struct value *value, struct problem *problem);
