// Who is playing: the account's owner, or a guest of a kiosk. Guests share the scores, but each
// has a folder of saves that no other is shown.
#pragma once

#include <stdbool.h>

// Makes this process a guest's. One that the host has named in $TTYARCADE_GUEST finds their saves
// again on the next visit; any other's last until guest_leave.
void guest_arrive(void);
void guest_leave(void);

bool guest_is_playing(void);

// Both return a new string. `chosen` is the setting `player_name`, or NULL.
char *guest_saves_folder(void);
char *guest_player_name(const char *chosen);
