// What the files that the program writes for itself have in common: records and scores.
#pragma once

#include "engine/game.h"
#include "store/fault.h"

// How reading one went. Only a damaged file may be set aside.
enum reading {
    READING_GOOD,
    READING_UNREADABLE,
    READING_NEWER,
    READING_DAMAGED,
};

// Looks only at the `version` line, since a later format need not be one that can be loaded.
bool stored_is_newer(const char *text, int newest, struct problem *problem);

// NULL, and the problem, for a game that only a later release has.
const struct game *stored_game(const struct value *id, struct problem *problem);

// The choices of an option whose number is an `enum outcome`.
extern const char *const stored_outcomes[];

// Takes a text out of a value. Never NULL.
char *stored_take_text(struct value *value);

// Now, in local time, as a new string: "2027-01-02 13:54".
char *stored_date(void);

// For a game that starts now, as a new string: "20270102-135402-snake-0badcafe.yaml".
char *stored_fresh_name(const struct game *game);

// The game in a file's name of that form. NULL for a name that someone else chose.
const struct game *stored_game_of_name(const char *name);

// For a player, as a new string: "WHAT: the reason (the file)".
char *stored_complaint(const char *what, const struct fault *fault);
