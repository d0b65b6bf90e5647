// Judges how much may be sent, so that a slow line drops frames instead of queueing them.
//
// The kernel cannot say how much is still on its way to a distant terminal. The terminal can: it
// answers a status request once it has shown everything before it. Each such probe marks a place
// in the output, and the time that its answer takes, beyond the line's bare delay, gives the speed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_PROBE_LIMIT = 64,
    LINK_UNLIMITED = 1 << 24,
};

enum urgency {
    URGENCY_TORRENT, // one of more frames than anyone can follow
    URGENCY_SHOW,    // a move that someone only watches
    URGENCY_PLAY,    // one that they steer by
    URGENCY_KEY,     // the answer to a key, which may borrow a little more
};

struct probe {
    int64_t sent_ms;
    int64_t position; // bytes sent before it
    int burst;        // those of the frame just before it
    int ahead;        // those unanswered for when it was sent
    int sending_ms;   // over which those were sent
};

// All zeros is a line about which nothing is known.
struct link {
    struct probe probes[LINK_PROBE_LIMIT]; // unanswered, oldest first
    int probe_count;
    int64_t sent, probed, shown; // positions in the output
    int64_t shown_ms;            // when the last answer came
    int64_t idle_at_ms;          // when the line should have carried all that was sent
    int64_t drained_ms;          // the same, counting large frames in full
    bool mute;                   // set by the owner: it cannot be asked
    bool distant;                // the same: it may be slow, so even the first frame is paced
    int baud;                    // the same: that of a slow wire, or 0
    bool answers;                // some terminals never do
    int delay_ms;                // the quickest round trip
    int bytes_per_second;        // at least; 0 until measured
};

// How many bytes may go out now. A terminal that never answers and names no speed is taken to be at
// 9600 baud, but only frames that are watched are held back for it.
int link_allowance(const struct link *link, int64_t now_ms, enum urgency urgency);

// Notes a frame. True if a probe is to be sent after it; the very first call always asks for one.
bool link_note_frame(struct link *link, int bytes, int64_t now_ms);

void link_note_answer(struct link *link, int64_t now_ms);

// For how much longer an answer can be expected; 0 if none is.
int link_patience_ms(const struct link *link, int64_t now_ms);

// Too slow for animation, or perhaps so and impossible to measure.
bool link_is_slow(const struct link *link, int64_t now_ms);
