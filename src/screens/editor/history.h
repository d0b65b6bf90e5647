// Every change to the level being edited goes through here, so that it can be undone. A change
// keeps what it displaced, and undo and redo both just swap that back in.
#pragma once

#include "engine/options.h"

struct change {
    int option;
    int tile_index; // into that option's map, or -1 where the whole value changed
    char tile;
    struct value *value; // owned
    uint64_t step;       // changes with the same number are undone together
};

// All zeros but for `settings` is an empty history.
struct history {
    struct settings *settings; // borrowed
    struct change *changes;
    size_t count, capacity;
    size_t done;             // the changes beyond these can be redone
    size_t bytes;            // held in displaced maps
    uint64_t step;           // the number that a new change gets
    uint64_t forgotten_step; // the latest that can no longer be undone
    uint64_t revision;       // goes up whenever the settings change
};

void history_free(struct history *history);

// What follows is one step for undo.
void history_begin(struct history *history);

// Takes over `value`.
void history_set(struct history *history, int option, struct value value);
void history_set_tile(struct history *history, int option, struct point at, char tile);

// False if there is nothing to undo, or redo.
bool history_undo(struct history *history);
bool history_redo(struct history *history);

// Names the present state: undo brings an earlier name back.
uint64_t history_position(const struct history *history);
