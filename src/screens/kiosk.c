#include "screens/kiosk.h"

#include "base/numbers.h"
#include "engine/preferences.h"
#include "store/guest.h"

// Each key uses up some time, and a guest may run ahead of the clock by a long paste's worth.
enum { KEY_COST_MS = 5, KEY_CREDIT_MS = 20000 };

void kiosk_limit_level(struct level *level) {
    const struct option *options = level->settings.options;
    for (int i = 0; guest_is_playing() && options[i].key; i++) {
        int *number = &level->settings.values[i].number;
        if (options[i].guest_max)
            *number = min_int(*number, options[i].guest_max);
    }
}

bool kiosk_is_flooded(struct app *app) {
    app->keys_paid_ms =
        (app->keys_paid_ms > app->now_ms ? app->keys_paid_ms : app->now_ms) + KEY_COST_MS;
    const bool flooded = app->keys_paid_ms - app->now_ms > KEY_CREDIT_MS;
    if (flooded)
        app_notify(app, "too many keys came at once, so the session has ended");
    return flooded;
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
