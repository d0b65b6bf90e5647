#include "screens/kiosk.h"

#include "base/numbers.h"
#include "engine/preferences.h"
#include "screens/app.h"
#include "store/guest.h"

// Keys and work each use up time, and a guest may run ahead of the clock by a long paste's worth.
enum {
    KEY_COST_MS = 5,
    WORK_COST = 4, // so that a guest gets a quarter of a core
    CREDIT_MS = 20000,
};

// Returns how far beyond their credit that leaves the guest.
static int charge(int64_t *paid_ms, int64_t now_ms, int64_t cost_ms) {
    *paid_ms = (*paid_ms > now_ms ? *paid_ms : now_ms) + cost_ms;
    return max_int(0, (int)(*paid_ms - now_ms - CREDIT_MS));
}

void kiosk_limit_level(struct level *level) {
    const struct option *options = level->settings.options;
    for (int i = 0; guest_is_playing() && options[i].key; i++) {
        int *number = &level->settings.values[i].number;
        if (options[i].guest_max)
            *number = min_int(*number, options[i].guest_max);
    }
}

bool kiosk_is_flooded(struct app *app) {
    const bool flooded = charge(&app->account.keys_paid_ms, app->now_ms, KEY_COST_MS) > 0;
    if (flooded)
        app_notify(app, "too many keys came at once, so the session has ended");
    return flooded;
}

int kiosk_rest_ms(struct kiosk_account *account, int64_t now_ms, int64_t work_ms) {
    const int64_t cost_ms = (work_ms - account->work_ms) * WORK_COST;
    account->work_ms = work_ms;
    return charge(&account->work_paid_ms, now_ms, cost_ms);
}

bool kiosk_is_idle(struct app *app) {
    const int seconds = settings_number(&app->config->program, PREFER_IDLE_LIMIT);
    const int64_t left_ms = app->last_key_ms + 1000 * (int64_t)seconds - app->now_ms;
    if (left_ms > 0)
        app_wake_in(app, (int)left_ms);
    else
        app_notify(app, "no key was pressed for a long time, so the session has ended");
    return left_ms <= 0;
}
