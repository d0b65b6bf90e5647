// A record as YAML: a save or a replay. docs/formats.md describes it.
#pragma once

#include "engine/session.h"
#include "store/stored.h"

// What the first lines say: enough for a list, without the level or the moves. It owns its
// strings, and none is NULL once it is loaded.
struct record_label {
    const struct game *game;
    char *title, *rules, *player, *date;
    enum outcome outcome;
    int score;
    size_t steps;
    bool assisted;
};

// For the session as it stands now. `player` may be NULL.
struct record_label record_label_of(const struct session *session, const char *rules,
                                    const char *player);
void record_label_free(struct record_label *label);

// The whole file, with the first `label->steps` actions. The moves come last.
void record_file_emit(FILE *stream, const struct record *record, const struct record_label *label);

// The same for files_write_and_hold, since a large map is slow to gather in memory first.
struct record_contents {
    const struct record *record;
    const struct record_label *label;
    size_t byte_limit; // a longer file is refused
    size_t length;     // set by the writing, even then
};

bool record_file_fill(int descriptor, void *contents);

// The first lines of that text. For an unfinished game they always have the same length, so they
// can be rewritten in place.
char *record_file_status(const struct record_label *label);

// Plays the record to its end. On success the caller owns the session and the label.
enum reading record_file_parse(const char *file, const char *text, size_t length,
                               struct session **session, struct record_label *label,
                               struct fault *fault);
enum reading record_file_load(const char *path, struct session **session,
                              struct record_label *label, struct fault *fault);

// Quick however large the file is.
enum reading record_file_peek(const char *path, struct record_label *label, struct fault *fault);

// Whether loading it may take more than a few milliseconds.
bool record_file_is_long(const char *path);
