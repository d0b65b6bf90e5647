// Where everything in a YAML text was written, and how. libcyaml loads values but keeps no
// positions, so this comes from libyaml. It also refuses what libcyaml would let slip: a second
// document, anchors and tags, and nesting or length without end.
#pragma once

#include "store/yaml/source.h"

enum {
    OUTLINE_DEPTH_LIMIT = 16,
    OUTLINE_NODE_LIMIT = 500000, // keys and values
    OUTLINE_TEXT_LIMIT = 80,
};

#define OUTLINE_HASH_ADVICE "'#' starts a comment, so this value is empty; put it in quotes"

enum node_kind {
    NODE_PLAIN,
    NODE_QUOTED,
    NODE_LITERAL, // a block under `|`
    NODE_FOLDED,  // a block under `>`
    NODE_LIST,
    NODE_MAPPING,
};

// It owns its text and children.
struct node {
    enum node_kind kind;
    bool flow;               // a list or mapping in brackets
    struct place start, end; // `end` is just past it
    char *text;              // of a scalar; unless literal, cut off at OUTLINE_TEXT_LIMIT bytes
    struct node *children;   // in a mapping, each key is followed by its value
    int count;
};

// A text with nothing in it gives a null root. On failure there is nothing to free.
bool outline_read(const struct source *source, struct node *root, struct problem *problem);
void outline_free(struct node *node);

// The value under a key in any letter case, or NULL. The key's own node is the one before it.
const struct node *node_find(const struct node *mapping, const char *key);

// Nothing at all, `~` or `null`.
bool node_is_null(const struct node *node);

static inline bool node_is_scalar(const struct node *node) {
    return node->kind < NODE_LIST;
}

static inline bool node_is_block_scalar(const struct node *node) {
    return node->kind == NODE_LITERAL || node->kind == NODE_FOLDED;
}
