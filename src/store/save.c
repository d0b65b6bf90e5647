// A save is written whole once, and then grows by a line for each change, so a move costs the same
// in any game. A line is added as a comment, and then made real by changing one byte:
//
//     moves: |           moves: |
//       h8 i9      ──►     h8 i9
//     # g7                 g7
//
// Wherever the program is killed, the file is a sound record.
#include "store/save.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "store/files.h"
#include "store/guest.h"
#include "store/moves.h"
#include "store/record_file.h"
#include "store/yaml/document.h"
#include "store/yaml/emit.h"

enum {
    LOCK_ATTEMPTS = 10, // a copy that is listing the saves holds each for a moment
    LOCK_PAUSE_MS = 10,
};

struct save {
    char *path, *rules;
    int descriptor; // holds the lock; -1 until there is a file
    size_t length;  // of the file; 0 where it must next be written whole
    struct actions written;
    struct record_label status; // as in the file; it has no strings
};

static struct save *save_at(char *path, const char *rules, int descriptor) {
    struct save *save = memory_zeroed(1, sizeof *save);
    save->path = path;
    save->rules = text_copy(rules);
    save->descriptor = descriptor;
    return save;
}

struct save *save_create(const struct game *game, const char *rules) {
    char *folder = guest_saves_folder();
    char *name = stored_fresh_name(game);
    char *path = text_format("%s/%s", folder, name);
    free(name);
    free(folder);
    return save_at(path, rules, -1);
}

static bool is_locked_out(int descriptor, int kind) {
    return flock(descriptor, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool save_is_held(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool held = is_locked_out(descriptor, LOCK_SH);
    close(descriptor);
    return held;
}

static bool is_still_at(int descriptor, const char *path) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_ino == files_stamp(path).inode;
}

static int open_locked(const char *path, struct fault *fault) {
    // Over NFS, only a file that is open for writing can be locked.
    const int mode = access(path, W_OK) == 0 ? O_RDWR : O_RDONLY;
    const int descriptor = open(path, mode | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        files_fail(fault, path, "cannot be read");
        return -1;
    }
    for (int attempt = 0; attempt < LOCK_ATTEMPTS && !save_is_held(path); attempt++) {
        if (!is_locked_out(descriptor, LOCK_EX) && is_still_at(descriptor, path))
            return descriptor;
        clock_sleep_ms(LOCK_PAUSE_MS);
    }
    close(descriptor);
    problem_at(&fault->problem, (struct place){0}, "this game is being played somewhere else");
    fault_locate(fault, path, NULL, 0);
    return -1;
}

bool save_open(const char *path, struct session **session, struct save **save,
               struct fault *fault) {
    const int descriptor = open_locked(path, fault);
    if (descriptor < 0)
        return false;
    struct record_label label;
    const enum reading reading = record_file_load(path, session, &label, fault);
    if (reading == READING_GOOD) {
        *save = save_at(text_copy(path), label.rules, descriptor);
        record_label_free(&label);
        save_write(*save, *session, fault); // a failure is met again at the next write
        return true;
    }
    if (reading == READING_DAMAGED)
        files_set_aside(path, fault);
    close(descriptor);
    return false;
}

static size_t byte_limit(void) {
    return guest_is_playing() ? GUEST_SAVE_BYTES : DOCUMENT_BYTE_LIMIT;
}

static bool write_whole(struct save *save, const struct session *session, struct fault *fault) {
    struct record_label label = record_label_of(session, save->rules, NULL);
    label.outcome = OUTCOME_PLAYING; // until it is filed, the last move can still be undone
    struct record_contents contents = {&session->record, &label, byte_limit()};
    const int descriptor = files_write_and_hold(
        save->path, (struct file_filler){record_file_fill, &contents, .hasty = true}, fault);
    if (descriptor >= 0) {
        if (save->descriptor >= 0)
            close(save->descriptor);
        save->descriptor = descriptor;
        save->length = contents.length;
        save->written.count = 0;
        actions_append(&save->written, session->record.actions.items, session->steps);
        save->status = (struct record_label){
            .steps = label.steps, .score = label.score, .assisted = label.assisted};
    }
    record_label_free(&label);
    return descriptor >= 0;
}

static bool write_at(const struct save *save, const char *text, size_t offset) {
    return files_write_at(save->descriptor, text, strlen(text), offset);
}

static bool write_status(const struct save *save) {
    char *status = record_file_status(&save->status);
    const bool written = write_at(save, status, 0);
    free(status);
    return written;
}

// How many of the written actions still stand. Only an assisted game can have changed its past.
static size_t count_standing(const struct actions *written, const struct session *session) {
    const size_t shared = written->count < session->steps ? written->count : session->steps;
    const action_id *actions = session->record.actions.items;
    if (!shared || !session->record.assisted ||
        memcmp(written->items, actions, shared * sizeof *actions) == 0)
        return shared;
    size_t count = 0;
    while (written->items[count] == actions[count])
        count++;
    return count;
}

static bool append_moves(struct save *save, const struct session *session) {
    const size_t standing = count_standing(&save->written, session);
    const size_t undone = save->written.count - standing;
    const size_t added = session->steps - standing;
    if (!undone && !added)
        return true;
    const action_id *actions = session->record.actions.items + standing;
    struct draft line;
    draft_open(&line);
    fputc('#', line.stream);
    if (undone)
        fprintf(line.stream, " -%zu", undone);
    moves_emit(line.stream, session->game->rules, actions, added, NULL);
    fputc('\n', line.stream);
    draft_close(&line);
    const bool written = save->length + line.length <= byte_limit() &&
                         session->steps <= MOVES_LIMIT && write_at(save, line.text, save->length) &&
                         write_at(save, " ", save->length);
    free(line.text);
    save->length += line.length;
    save->written.count = standing;
    actions_append(&save->written, actions, added);
    return written;
}

static bool update_status(struct save *save, const struct session *session) {
    const int score = session_standing(session).score;
    if (save->status.score == score && save->status.assisted == session->record.assisted)
        return true;
    save->status.score = score;
    save->status.assisted = session->record.assisted;
    return write_status(save);
}

bool save_write(struct save *save, const struct session *session, struct fault *fault) {
    if (save->length && is_still_at(save->descriptor, save->path) && update_status(save, session) &&
        append_moves(save, session))
        return true;
    // A file that has no room to grow may yet fit when it is written without its undone moves.
    save->length = 0;
    return write_whole(save, session, fault);
}

// `steps` is how a file that was cut short is noticed, so it must not get ahead of the disk.
bool save_settle(struct save *save, struct fault *fault) {
    if (!save->length)
        return true;
    save->status.steps = save->written.count;
    return (fsync(save->descriptor) == 0 && write_status(save)) ||
           files_fail(fault, save->path, "cannot be written");
}

const char *save_path(const struct save *save) {
    return save->path;
}

const char *save_rules(const struct save *save) {
    return save->rules;
}

bool save_is_on_disk(const struct save *save) {
    return save->descriptor >= 0;
}

void save_close(struct save *save) {
    if (!save)
        return;
    if (save_is_on_disk(save))
        close(save->descriptor);
    actions_free(&save->written);
    free(save->path);
    free(save->rules);
    free(save);
}

void save_remove(struct save *save) {
    if (save && save_is_on_disk(save))
        unlink(save->path);
    save_close(save);
}
