// Keeps each key bound to one command at most. `keys` is the group of that name among the program's
// settings, and a command is one of its members.
#pragma once

#include "engine/options.h"

// The command that has this key, or -1.
int bindings_find(const struct value *keys, uint32_t character);

// Takes a command's keys, if they are given, away from all the others. Commands that are not given
// get their default keys, less those that are taken.
void bindings_claim(struct value *keys, int command);

// A copy of a command's keys, with this one added or, if it was there, removed.
struct value bindings_toggled(const struct value *command, const char *word);

// False if two given commands share a key.
bool bindings_check(const struct value *keys, struct problem *problem);
