#include "screens/pace.h"

#include "base/numbers.h"
#include "screens/kiosk.h"

static const struct {
    int percent;
    const char *name;
} paces[PACE_FLAT_OUT - PACE_SLOWEST + 1] = {
    {10, "1/10×"},
    {25, "1/4×"},
    {50, "1/2×"},
    {100, "1×"},
    {200, "2×"},
    {400, "4×"},
    {1000, "10×"},
    {3000, "30×"},
    {10000, "100×"},
    {30000, "300×"},
    {INT32_MAX, "flat out"},
};

int pace_step(int pace, int step, const struct app *app) {
    const int next = clamp_int(pace + step, PACE_SLOWEST, PACE_FLAT_OUT);
    return app->kiosk && paces[next - PACE_SLOWEST].percent > KIOSK_FASTEST_PERCENT ? pace : next;
}

int64_t pace_interval_us(int pace, int move_ms) {
    return (int64_t)move_ms * 1000 * 100 / paces[pace - PACE_SLOWEST].percent;
}

enum urgency pace_urgency(int pace) {
    return pace > PACE_BRISK ? URGENCY_TORRENT : URGENCY_SHOW;
}

const char *pace_name(int pace) {
    return paces[pace - PACE_SLOWEST].name;
}

struct pace_keys pace_keys(const struct app *app) {
    const char *faster = app_key_name(app, INPUT_FASTER);
    const char *slower = app_key_name(app, INPUT_SLOWER);
    struct pace_keys keys;
    text_fill(keys.text, sizeof keys.text, "%s %s", faster ? faster : "", slower ? slower : "");
    return keys;
}
