// The limits on a guest, who shares the host with many others.
#pragma once

#include "screens/app.h"

enum {
    KIOSK_FASTEST_PERCENT = 1000, // of a game's own pace, for the AI
};

// For a guest, lowers each number to its option's `guest_max`.
void kiosk_limit_level(struct level *level);

// Counts one key, and says whether more have come than any person could send.
bool kiosk_is_flooded(struct app *app);

// Whether no key has come for too long. Until then, it asks the loop to wake in time.
bool kiosk_is_idle(struct app *app);
