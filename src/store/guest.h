// Who is playing: the account's owner, or a guest of a kiosk. Guests share the scores, but each
// has a folder of saves that no other is shown.
#pragma once

#include <stdbool.h>

// These bound what guests can put on the host's disk.
enum {
    GUEST_SAVE_COUNT = 10,
    GUEST_SAVE_BYTES = 1 << 20,
    GUEST_REPLAY_BYTES = 64 << 10,
};

// Makes this process a guest's. One that the host has named in $TTYARCADE_GUEST finds their saves
// again on the next visit; any other's last until guest_leave.
void guest_arrive(void);
void guest_leave(void);

bool guest_is_playing(void);

// Removes all but a guest's newest saves. The owner's are never pruned.
void guest_prune_saves(void);

// Both return a new string. `chosen` is the setting `player_name`, or NULL; only a name that the
// host gave comes before it.
char *guest_saves_folder(void);
char *guest_player_name(const char *chosen);
