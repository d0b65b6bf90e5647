#include "store/guest.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "store/files.h"
#include "store/paths.h"
#include "store/save.h"

// No name that a host gives can start with this, since it is escaped in those.
#define PASSER_BY '+'

enum {
    NAME_BYTES = 64,
    ABANDONED_SECONDS = 24 * 60 * 60,
};

// One process serves one player, so this is set at most once.
static struct {
    char name[NAME_BYTES + 1];
    char folder[3 * NAME_BYTES + 1]; // within PATH_GUESTS; empty for the owner
} guest;

bool guest_is_playing(void) {
    return *guest.folder != '\0';
}

static void remove_saves_after(const char *folder, int kept) {
    struct file_list list = files_list_newest_first(folder, "");
    for (int i = kept; i < list.count; i++)
        if (!save_is_held(list.paths[i]))
            unlink(list.paths[i]);
    files_list_free(&list);
    files_sweep(folder);
    if (!kept)
        rmdir(folder);
}

// A session that was killed could not tidy up after itself.
static void remove_abandoned_folders(void) {
    char *root = paths_get(PATH_GUESTS);
    struct file_list list = files_list(root, "");
    for (int i = 0; i < list.count; i++)
        if (*files_base_name(list.paths[i]) == PASSER_BY &&
            time(NULL) - files_stamp(list.paths[i]).modified.tv_sec > ABANDONED_SECONDS)
            remove_saves_after(list.paths[i], 0);
    files_list_free(&list);
    free(root);
}

// Capitals are escaped too, for file systems that do not tell them from small letters.
static void take_name(const char *name) {
    text_fill(guest.name, sizeof guest.name, "%s", name);
    for (char *end = guest.folder; *name; name++, end += strlen(end)) {
        const bool plain = strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", *name) != NULL;
        text_fill(end, 4, plain ? "%c" : "%%%02X", (unsigned char)*name);
    }
}

static void invent_name(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t unique =
        rng_mix(rng_mix((uint64_t)now.tv_sec) ^ (uint64_t)getpid() << 32 ^ (uint64_t)now.tv_nsec);
    text_fill(guest.name, sizeof guest.name, "guest %d", (int)(1000 + unique % 9000));
    text_fill(guest.folder, sizeof guest.folder, "%c%016" PRIx64, PASSER_BY, unique);
}

void guest_arrive(void) {
    const char *name = getenv("TTYARCADE_GUEST");
    if (name && *name && strlen(name) <= NAME_BYTES)
        take_name(name);
    else
        invent_name();
    remove_abandoned_folders();
}

void guest_leave(void) {
    char *folder = guest_saves_folder();
    if (*guest.folder == PASSER_BY)
        remove_saves_after(folder, 0);
    free(folder);
    memset(&guest, 0, sizeof guest);
}

void guest_prune_saves(void) {
    char *folder = guest_saves_folder();
    if (guest_is_playing())
        remove_saves_after(folder, GUEST_SAVE_COUNT);
    free(folder);
}

char *guest_saves_folder(void) {
    if (!guest_is_playing())
        return paths_get(PATH_SAVES);
    char *root = paths_get(PATH_GUESTS);
    char *folder = text_format("%s/%s", root, guest.folder);
    free(root);
    return folder;
}

char *guest_player_name(const char *chosen) {
    const char *given = *guest.folder == PASSER_BY ? NULL : guest.name;
    const char *const candidates[] = {given, chosen, guest.name, getenv("USER"), getenv("LOGNAME")};
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++)
        if (candidates[i] && *candidates[i])
            return text_copy(candidates[i]);
    return text_copy("player");
}
