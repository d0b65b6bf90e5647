#include "store/saves.h"

#include "base/memory.h"
#include "store/files.h"
#include "store/filing.h"
#include "store/guest.h"
#include "store/record_file.h"

static void consider(struct saves *saves, const char *path, const struct game *game) {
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
        if (reading == READING_DAMAGED)
            files_set_aside(path, &fault);
        stored_note(&saves->notice, &fault);
    }
}

struct saves saves_list(const struct game *game, int most) {
    char *folder = guest_saves_folder();
    struct file_list files = files_list_newest_first(folder, ".yaml");
    struct saves saves = {memory_zeroed((size_t)files.count, sizeof *saves.entries)};
    for (int i = 0; i < files.count && saves.count < most; i++)
        consider(&saves, files.paths[i], game);
    files_list_free(&files);
    free(folder);
    return saves;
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

bool saves_dismiss(const char *path, struct fault *fault) {
    struct session *session = NULL;
    struct save *save = NULL;
    if (!save_open(path, &session, &save, fault))
        return false;
    struct filing filing = filing_prepare(session, save, NULL);
    session_free(session);
    filing_run(&filing);
    const bool filed = !filing.failed;
    *fault = filing.fault;
    filing_free(&filing);
    return filed;
}
