#include "term/link.h"

#include <string.h>

#include "base/numbers.h"

enum {
    PROBE_SPACING = 128,   // bytes, at least; any window holds this much, or the line would stall
    PROBES_PER_WINDOW = 8, // on a line with a large one
    LONGEST_PROBE_SPACING = 2000,
    UNTRIED_WINDOW = 600,  // bytes, until the first measurement
    KEY_CREDIT = 300,      // bytes
    WANTED_QUEUE_MS = 140, // of output waiting ahead of the answer to a key
    CONGESTED_MS = 400,    // a wait that is more than a hiccup, on a line that was thought fast
    TIMING_NOISE_MS = 4,
    FIRST_ANSWER_MS = 600, // after this, the terminal is taken to be one that never answers
    FIRST_DISTANT_ANSWER_MS = 1500,
    LOST_ANSWER_MS = 8000,
    LONGEST_QUEUE_MS = 2000, // that is ever waited for
    LONGEST_DRAIN_MS = 10000,
    DRAINING_REST_MS = 250,
    CAUTIOUS_SPEED = 800,   // bytes a second, for a line that cannot be measured
    BAUD_PER_BYTE = 12,     // ten bits, and some to spare
    ANIMATION_SPEED = 6000, // bytes a second
};

int link_patience_ms(const struct link *link, int64_t now_ms) {
    if (link->probe_count == 0)
        return 0;
    const struct probe *oldest = &link->probes[0];
    const int64_t carrying_ms = (int64_t)oldest->ahead * 1000 / CAUTIOUS_SPEED;
    const int first_ms = link->distant ? FIRST_DISTANT_ANSWER_MS : FIRST_ANSWER_MS;
    const int64_t until =
        oldest->sent_ms + (link->answers ? LOST_ANSWER_MS + carrying_ms : first_ms);
    return until > now_ms ? (int)(until - now_ms) : 0;
}

static int limited(int64_t amount) {
    return amount < LINK_UNLIMITED ? (int)amount : LINK_UNLIMITED;
}

static int unanswered_bytes(const struct link *link) {
    return limited(link->sent - link->shown);
}

static bool is_silent(const struct link *link, int64_t now_ms) {
    return link->probe_count > 0 && link_patience_ms(link, now_ms) == 0;
}

static bool is_unmeasurable(const struct link *link, int64_t now_ms) {
    return link->mute || is_silent(link, now_ms);
}

static int assumed_speed(const struct link *link) {
    if (link->bytes_per_second)
        return link->bytes_per_second;
    return link->baud ? link->baud / BAUD_PER_BYTE : CAUTIOUS_SPEED;
}

// What can be added to the queue without making it longer than is wanted. Each helping has its own
// cursor move and colours to pay for, so there is none until the queue is half empty.
static int room_in_queue(const struct link *link, int64_t now_ms) {
    const int64_t queued_ms = link->idle_at_ms > now_ms ? link->idle_at_ms - now_ms : 0;
    const int64_t room_ms = WANTED_QUEUE_MS - queued_ms;
    return 2 * room_ms < WANTED_QUEUE_MS ? 0 : (int)(assumed_speed(link) * room_ms / 1000);
}

static bool is_overfull(const struct link *link, int64_t now_ms) {
    return link->idle_at_ms - now_ms > 2 * (int64_t)WANTED_QUEUE_MS;
}

// The speed is only an estimate, so what is still unanswered for has a limit too.
static int window(const struct link *link) {
    const int64_t carried =
        (int64_t)link->bytes_per_second * (link->delay_ms + 2 * WANTED_QUEUE_MS) / 1000;
    return link->bytes_per_second ? (int)carried + PROBE_SPACING : UNTRIED_WINDOW;
}

static int room_in_window(const struct link *link) {
    return link->probe_count < LINK_PROBE_LIMIT ? window(link) - unanswered_bytes(link) : 0;
}

// Waiting out a large frame would freeze a fast line, so a torrent rests between helpings instead.
static bool is_resting(const struct link *link, int64_t now_ms) {
    return link->drained_ms > link->idle_at_ms && now_ms < link->drained_ms &&
           now_ms < link->idle_at_ms + DRAINING_REST_MS;
}

// Unless it names its speed the line may well be fast, so a show keeps its frames whole, and only
// has fewer of them.
static int blind_allowance(const struct link *link, int64_t now_ms, enum urgency urgency) {
    const int room = room_in_queue(link, now_ms);
    if (link->baud)
        return urgency == URGENCY_KEY && !is_overfull(link, now_ms) ? room + KEY_CREDIT : room;
    if (urgency == URGENCY_TORRENT)
        return is_resting(link, now_ms) ? 0 : room;
    return urgency == URGENCY_SHOW && room == 0 ? 0 : LINK_UNLIMITED;
}

int link_allowance(const struct link *link, int64_t now_ms, enum urgency urgency) {
    const bool measured = link->bytes_per_second > 0;
    if (is_unmeasurable(link, now_ms))
        return blind_allowance(link, now_ms, urgency);
    // Nothing near at hand waits for a first answer that may never come.
    if (!link->distant && !link->answers && (link->sent == 0 || urgency == URGENCY_KEY))
        return LINK_UNLIMITED;
    const int room = measured ? min_int(room_in_window(link), room_in_queue(link, now_ms))
                              : room_in_window(link);
    if (urgency != URGENCY_KEY || link->sent == 0)
        return max_int(0, room);
    return measured ? max_int(0, room + KEY_CREDIT) : KEY_CREDIT;
}

static bool is_probe_due(const struct link *link) {
    const int spacing =
        clamp_int(window(link) / PROBES_PER_WINDOW, PROBE_SPACING, LONGEST_PROBE_SPACING);
    return link->probe_count < LINK_PROBE_LIMIT &&
           (link->sent == 0 || link->sent - link->probed >= spacing);
}

static int64_t queue_end(int64_t end_ms, int64_t now_ms, int64_t added_ms, int longest_ms) {
    const int64_t queued_ms = (end_ms > now_ms ? end_ms - now_ms : 0) + added_ms;
    return now_ms + min_int(limited(queued_ms), longest_ms);
}

bool link_note_frame(struct link *link, int bytes, int64_t now_ms) {
    link->sent += bytes;
    const int64_t carrying_ms = (int64_t)bytes * 1000 / assumed_speed(link);
    link->idle_at_ms = queue_end(link->idle_at_ms, now_ms, carrying_ms, LONGEST_QUEUE_MS);
    link->drained_ms = queue_end(link->drained_ms, now_ms, carrying_ms, LONGEST_DRAIN_MS);
    const bool silent = is_silent(link, now_ms);
    if (silent && link->answers) {
        // An answer went astray, perhaps to the shell during Ctrl-Z: start counting afresh.
        *link = (struct link){.sent = 1,
                              .distant = link->distant,
                              .baud = link->baud,
                              .bytes_per_second = link->bytes_per_second};
    } else if (silent || link->mute || !is_probe_due(link)) {
        return false;
    }
    link->probed = link->sent;
    const int sending_ms = link->probe_count ? (int)(now_ms - link->probes[0].sent_ms) : 0;
    link->probes[link->probe_count++] =
        (struct probe){now_ms, link->sent, bytes, unanswered_bytes(link), sending_ms};
    return true;
}

static int speed_of(int bytes, int ms) {
    return limited((int64_t)bytes * 1000 / max_int(ms, TIMING_NOISE_MS));
}

// `lately` is the speed at which the bytes since the answer before arrived.
static void revise_speed(struct link *link, struct probe probe, int trip_ms, int lately) {
    const int speed = link->bytes_per_second;
    const int queued_ms = trip_ms - link->delay_ms;
    // Bytes that were sent long before the probe had all that time to arrive.
    const int delivered = speed_of(probe.ahead, max_int(trip_ms, probe.sending_ms));
    if (queued_ms > (speed >= ANIMATION_SPEED ? CONGESTED_MS : WANTED_QUEUE_MS) &&
        probe.ahead > 0) {
        // A little less than the line carries, so that the queue drains.
        const int carried = max_int(delivered, lately);
        link->bytes_per_second =
            clamp_int(carried - carried / 8, 1, speed ? speed : ANIMATION_SPEED);
        return;
    }
    // The quickest trip may itself have waited, so on a long line a short burst proves little.
    int proved = speed_of(probe.burst, queued_ms + link->delay_ms / 4);
    // A line that shows no queue is worth trying harder: a slow one only a little at a time.
    if (delivered > ANIMATION_SPEED && queued_ms < WANTED_QUEUE_MS / 4)
        proved = max_int(proved, 2 * delivered);
    else if (delivered > speed - speed / 8 && speed_of(probe.burst, queued_ms) > speed)
        proved = max_int(proved, speed + speed / 32);
    link->bytes_per_second = max_int(speed, proved);
}

void link_note_answer(struct link *link, int64_t now_ms) {
    if (link->probe_count == 0)
        return;
    const struct probe probe = link->probes[0];
    link->probe_count--;
    memmove(link->probes, link->probes + 1, (size_t)link->probe_count * sizeof probe);
    const int lately =
        speed_of(limited(probe.position - link->shown), limited(now_ms - link->shown_ms));
    link->shown = probe.position;
    link->shown_ms = now_ms;

    const int trip_ms = limited(now_ms - probe.sent_ms);
    link->delay_ms = link->answers ? min_int(link->delay_ms, trip_ms) : trip_ms;
    link->answers = true;
    if (link->probe_count == 0 && link->idle_at_ms > now_ms)
        link->idle_at_ms = now_ms;
    revise_speed(link, probe, trip_ms, lately);
}

bool link_is_slow(const struct link *link, int64_t now_ms) {
    return link->bytes_per_second ? link->bytes_per_second < ANIMATION_SPEED
                                  : is_unmeasurable(link, now_ms);
}
