#include "term/link.h"

#include <string.h>

#include "base/numbers.h"

enum {
    PROBE_SPACING = 128,   // bytes; less than the least window, or the line would stall
    LEAST_WINDOW = 200,    // bytes
    UNTRIED_WINDOW = 600,  // bytes, until the first measurement
    KEY_CREDIT = 500,      // bytes
    WANTED_QUEUE_MS = 120, // of output waiting ahead of the answer to a key
    CONGESTED_MS = 400,    // a wait that shows the speed to be less than was thought
    TIMING_NOISE_MS = 4,
    FIRST_ANSWER_MS = 600, // after this, the terminal is taken to be one that never answers
    LOST_ANSWER_MS = 8000,
    ANIMATION_SPEED = 6000, // bytes a second
};

int link_patience_ms(const struct link *link, int64_t now_ms) {
    if (link->probe_count == 0)
        return 0;
    const int64_t until =
        link->probes[0].sent_ms + (link->answers ? LOST_ANSWER_MS : FIRST_ANSWER_MS);
    return until > now_ms ? (int)(until - now_ms) : 0;
}

static int unanswered_bytes(const struct link *link) {
    const int64_t bytes = link->sent - link->shown;
    return bytes < LINK_UNLIMITED ? (int)bytes : LINK_UNLIMITED;
}

int link_allowance(const struct link *link, int64_t now_ms, bool for_key) {
    const bool silent = link->probe_count > 0 && link_patience_ms(link, now_ms) == 0;
    const bool measured = link->bytes_per_second > 0;
    if (silent || link->sent == 0 || (for_key && !measured))
        return LINK_UNLIMITED;
    if (link->probe_count == LINK_PROBE_LIMIT)
        return 0;
    const int carried = link->bytes_per_second / 100 * ((link->delay_ms + WANTED_QUEUE_MS) / 10);
    const int window = measured ? max_int(carried, LEAST_WINDOW) : UNTRIED_WINDOW;
    return max_int(0, window + for_key * KEY_CREDIT - unanswered_bytes(link));
}

bool link_note_frame(struct link *link, int bytes, int64_t now_ms) {
    link->sent += bytes;
    const bool silent = link->probe_count > 0 && link_patience_ms(link, now_ms) == 0;
    if (silent && link->answers) {
        // An answer went astray, perhaps to the shell during Ctrl-Z: start counting afresh.
        *link = (struct link){.sent = 1, .bytes_per_second = link->bytes_per_second};
    } else if (silent || link->probe_count == LINK_PROBE_LIMIT ||
               (link->sent > 0 && link->sent - link->probed < PROBE_SPACING)) {
        return false;
    }
    link->probed = link->sent;
    link->probes[link->probe_count++] =
        (struct probe){now_ms, link->sent, bytes, unanswered_bytes(link)};
    return true;
}

static int speed_of(int bytes, int ms) {
    const int64_t speed = (int64_t)bytes * 1000 / max_int(ms, TIMING_NOISE_MS);
    return speed < LINK_UNLIMITED ? (int)speed : LINK_UNLIMITED;
}

void link_note_answer(struct link *link, int64_t now_ms) {
    if (link->probe_count == 0)
        return;
    const struct probe probe = link->probes[0];
    link->probe_count--;
    memmove(link->probes, link->probes + 1, (size_t)link->probe_count * sizeof probe);
    link->shown = probe.position;

    const int trip_ms =
        (int)(now_ms - probe.sent_ms < LOST_ANSWER_MS ? now_ms - probe.sent_ms : LOST_ANSWER_MS);
    link->delay_ms = link->answers ? min_int(link->delay_ms, trip_ms) : trip_ms;
    link->answers = true;
    const int queued_ms = trip_ms - link->delay_ms;
    if (queued_ms > CONGESTED_MS && probe.ahead > 0)
        link->bytes_per_second = max_int(1, speed_of(probe.ahead, trip_ms));
    else
        link->bytes_per_second = max_int(link->bytes_per_second, speed_of(probe.burst, queued_ms));
}

bool link_is_slow(const struct link *link) {
    return link->bytes_per_second > 0 && link->bytes_per_second < ANIMATION_SPEED;
}
