#include "store/replays.h"

#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/guest.h"
#include "store/paths.h"
#include "store/psq.h"
#include "store/sgf.h"
#include "store/yaml/document.h"
#include "store/yaml/emit.h"

struct file_list replays_list(void) {
    char *folder = paths_get(PATH_REPLAYS);
    const struct file_list list = files_list_newest_first(folder, ".yaml");
    free(folder);
    return list;
}

char *replays_path(const char *name) {
    char *folder = paths_get(PATH_REPLAYS);
    char *path = text_format("%s/%s", folder, files_base_name(name));
    free(folder);
    return path;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void remove_if_sound(const char *path) {
    struct record_label label;
    if (record_file_peek(path, &label, &(struct fault){0}) != READING_GOOD)
        return;
    record_label_free(&label);
    unlink(path);
}

// Scores that were set aside may yet be mended, and nobody knows which replays they name.
static bool scores_were_set_aside(void) {
    char *folder = paths_get(PATH_STATE);
    struct file_list files = files_list(folder, "");
    bool found = false;
    for (int i = 0; i < files.count; i++)
        found |= strstr(files_base_name(files.paths[i]), FILES_ASIDE_MARK) != NULL;
    files_list_free(&files);
    free(folder);
    return found;
}

static void sweep(enum path_kind kind) {
    char *folder = paths_get(kind);
    files_sweep(folder);
    free(folder);
}

void replays_prune(const struct scores *scores) {
    sweep(PATH_STATE);
    sweep(PATH_SAVES);
    sweep(PATH_REPLAYS);
    if (!guest_is_playing() && scores_were_set_aside())
        return;
    const size_t count = (size_t)scores->count;
    const char **needed = memory_zeroed(count, sizeof *needed);
    for (size_t i = 0; i < count; i++)
        needed[i] = scores->entries[i].replay;
    qsort(needed, count, sizeof *needed, compare_names);

    struct file_list list = replays_list();
    for (int i = 0, kept = 0; i < list.count; i++) {
        const char *name = files_base_name(list.paths[i]);
        if (!bsearch(&name, needed, count, sizeof *needed, compare_names) &&
            stored_game_of_name(name) && ++kept > REPLAYS_KEPT)
            remove_if_sound(list.paths[i]);
    }
    files_list_free(&list);
    free(needed);
}

static struct session *parse(const char *path, const char *text, size_t length, char **rules,
                             struct fault *fault) {
    struct session *session = NULL;
    const bool sgf = sgf_recognise(text, length) || files_has_ending(path, ".sgf");
    if (sgf || psq_recognise(text, length) || files_has_ending(path, ".psq")) {
        struct record record = {0};
        if ((sgf ? sgf_parse : psq_parse)(text, length, &record, &fault->problem))
            session = session_restore(&record, &fault->problem);
        if (session)
            *rules = scores_rules(&session->record.level);
        else
            fault_locate(fault, path, text, length);
        return session;
    }
    struct record_label label;
    if (record_file_parse(path, text, length, &session, &label, fault) != READING_GOOD)
        return NULL;
    *rules = text_copy(label.rules);
    record_label_free(&label);
    return session;
}

struct session *replays_open(const char *path, char **rules, struct fault *fault) {
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    struct session *session = text ? parse(path, text, length, rules, fault) : NULL;
    free(text);
    return session;
}

// NULL for a game that SGF cannot hold.
static char *sgf_text(const struct record *record) {
    struct draft draft;
    draft_open(&draft);
    const bool written = sgf_write(record, draft.stream);
    draft_close(&draft);
    if (written)
        return draft.text;
    free(draft.text);
    return NULL;
}

bool replays_can_export(const struct record *record) {
    char *text = sgf_text(record);
    const bool can = text != NULL;
    free(text);
    return can;
}

bool replays_export(const struct record *record, const char *path, struct fault *fault) {
    char *text = sgf_text(record);
    if (!text) {
        problem_at(&fault->problem, (struct place){0}, "only gomoku can be written as SGF");
        return fault_locate(fault, path, NULL, 0);
    }
    const bool written = files_write_atomically(path, text, strlen(text), fault);
    free(text);
    return written;
}
