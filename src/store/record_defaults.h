// A record lists the defaults that its game was played with, so that a later change to a default
// cannot alter it. They are kept apart from the level's own values, since rules may ask which were
// given.
#pragma once

#include "engine/options.h"

// New settings in which exactly what `settings` leaves out is given. A table has one row, of the
// defaults for all its rows.
struct settings record_defaults_in_use(const struct settings *settings);

// Puts those values back wherever `settings` leaves one out, still marked as not given.
void record_defaults_restore(struct settings *settings, const struct value *defaults);
