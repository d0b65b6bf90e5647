#include "store/saves.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "store/files.h"
#include "store/filing.h"
#include "store/guest.h"
#include "store/record_file.h"

// A folder's own size grows with its names; this is about a thousand of them.
enum { CROWDED_FOLDER_BYTES = 1 << 15 };

// The files that cannot be offered. One that was set aside is met only this once, so it is the one
// to be named.
struct rejects {
    int count;
    bool set_aside;
    struct fault fault;
};

static void reject(struct rejects *rejects, const char *path, enum reading reading,
                   struct fault *fault) {
    const bool set_aside = reading == READING_DAMAGED && files_set_aside(path, fault);
    if (!rejects->count++ || (set_aside && !rejects->set_aside))
        rejects->fault = *fault;
    rejects->set_aside |= set_aside;
}

static char *describe(const struct rejects *rejects) {
    char *summary = fault_summary(&rejects->fault);
    if (rejects->count == 1)
        return summary;
    char *notice = text_format("%d saves cannot be opened, such as %s", rejects->count, summary);
    free(summary);
    return notice;
}

static void consider(struct saves *saves, const char *path, const struct game *game,
                     struct rejects *rejects) {
    const struct game *named = stored_game_of_name(files_base_name(path));
    if (game && named && named != game)
        return;
    const bool held = save_is_held(path);
    struct record_label label;
    struct fault fault;
    const enum reading reading = record_file_peek(path, &label, &fault);
    if (reading == READING_GOOD) {
        const bool wanted = !game || label.game == game;
        saves->held += wanted && held;
        if (wanted && !held)
            saves->entries[saves->count++] =
                (struct saves_entry){text_copy(path), label.game, text_copy(label.title),
                                     label.score, files_stamp(path).modified.tv_sec};
        record_label_free(&label);
    } else if (!held && !files_missing(path)) { // another copy may just have finished it
        reject(rejects, path, reading, &fault);
    }
}

struct saves saves_list(const struct game *game, int most) {
    char *folder = guest_saves_folder();
    struct file_list files = files_list_newest_first(folder, ".yaml");
    const int room = min_int(files.count, most);
    struct saves saves = {memory_zeroed((size_t)room, sizeof *saves.entries)};
    struct rejects rejects = {0};
    for (int i = 0; i < files.count && saves.count < most; i++)
        consider(&saves, files.paths[i], game, &rejects);
    saves.notice = rejects.count ? describe(&rejects) : NULL;
    files_list_free(&files);
    free(folder);
    return saves;
}

bool saves_are_many(void) {
    char *folder = guest_saves_folder();
    const bool many = files_stamp(folder).size > CROWDED_FOLDER_BYTES;
    free(folder);
    return many;
}

void saves_free(struct saves *saves) {
    for (int i = 0; i < saves->count; i++) {
        free(saves->entries[i].path);
        free(saves->entries[i].title);
    }
    free(saves->entries);
    free(saves->notice);
    *saves = (struct saves){0};
}

char *saves_dismiss(const char *path, const char *chosen_name) {
    struct session *session = NULL;
    struct save *save = NULL;
    struct fault fault;
    if (!save_open(path, &session, &save, &fault))
        return fault_summary(&fault);
    struct filing filing = filing_prepare(session, save, chosen_name);
    session_free(session);
    filing_run(&filing);
    const char *fate =
        filing.private ? "That game is discarded." : "That game is now among the replays.";
    char *notice = text_copy(filing.notice ? filing.notice : fate);
    filing_free(&filing);
    return notice;
}
