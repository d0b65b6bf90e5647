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

// All zeros but for `settings` is an empty journal.
struct journal {
    struct settings *settings; // borrowed
    struct change *changes;
    size_t count, capacity;
    size_t done;             // the changes beyond these can be redone
    size_t bytes;            // held in displaced maps
    uint64_t step;           // the number that a new change gets
    uint64_t forgotten_step; // the latest that can no longer be undone
    uint64_t revision;       // goes up whenever the settings change
};

void journal_free(struct journal *journal);

// What follows is one step for undo.
void journal_begin(struct journal *journal);

// Takes over `value`.
void journal_set(struct journal *journal, int option, struct value value);
void journal_set_tile(struct journal *journal, int option, struct point at, char tile);

// False if there is nothing to undo, or redo.
bool journal_undo(struct journal *journal);
bool journal_redo(struct journal *journal);

// Names the present state: undo brings an earlier name back.
uint64_t journal_position(const struct journal *journal);
