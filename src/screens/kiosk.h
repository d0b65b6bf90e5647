// The limits on a guest, who shares the host with many others.
#pragma once

#include "engine/level.h"

struct app;

enum {
    KIOSK_FASTEST_PERCENT = 1000, // of a game's own pace, for the AI
};

// What a guest has used, as the times by which they will have earned it.
struct kiosk_account {
    int64_t keys_paid_ms, work_paid_ms;
    int64_t work_ms; // of the processor, already counted
};

// For a guest, lowers each number to its option's `guest_max`.
void kiosk_limit_level(struct level *level);

// Counts one key, and says whether more have come than any person could send.
bool kiosk_is_flooded(struct app *app);

// Counts the processor's time, of which `work_ms` is the total so far, and says how long to rest to
// stay within a guest's share of it.
int kiosk_rest_ms(struct kiosk_account *account, int64_t now_ms, int64_t work_ms);

// Whether no key has come for too long. Until then, it asks the loop to wake in time.
bool kiosk_is_idle(struct app *app);
