#include "store/level_buffer.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "engine/game.h"
#include "store/level_file.h"
#include "store/paths.h"
#include "store/yaml/patch.h"

enum { NAME_ATTEMPTS = 10000 };

static bool read_values(struct level_buffer *buffer, const struct game *wanted,
                        struct problem *problem) {
    struct document document;
    if (!document_open(&document, buffer->text, buffer->length, problem))
        return false;
    buffer->game = level_file_game(&document.root, problem);
    bool read = buffer->game != NULL;
    if (read && wanted && wanted != buffer->game)
        read = problem_at(problem, node_find(&document.root, "game")->start,
                          "this is a level of %s, not of %s", buffer->game->id, wanted->id);
    if (read) {
        buffer->options = level_file_options(buffer->game);
        read = document_read(&document, buffer->options, &buffer->values, problem);
    }
    document_close(&document);
    return read;
}

bool level_buffer_open(struct level_buffer *buffer, const char *path, const struct game *game,
                       const char *initial_text, struct fault *fault) {
    *buffer = (struct level_buffer){.stamp = files_stamp(path)};
    const bool blank = files_missing(path) || (buffer->stamp.size == 0 && game);
    if (blank && (initial_text || game)) {
        buffer->text = initial_text ? text_copy(initial_text) : text_format("game: %s\n", game->id);
        buffer->length = strlen(buffer->text);
    } else {
        buffer->text = files_read(path, DOCUMENT_BYTE_LIMIT, &buffer->length, fault);
    }
    if (!buffer->text)
        return false;
    if (!read_values(buffer, game, &fault->problem)) {
        fault_locate(fault, path, buffer->text, buffer->length);
        level_buffer_close(buffer);
        return false;
    }
    buffer->path = text_copy(path);
    return true;
}

void level_buffer_close(struct level_buffer *buffer) {
    settings_free(&buffer->values);
    free(buffer->options);
    free(buffer->text);
    free(buffer->path);
    *buffer = (struct level_buffer){0};
}

struct level level_buffer_level(const struct level_buffer *buffer) {
    struct value *values = buffer->values.values;
    return (struct level){buffer->game, values[LEVEL_NAME].text, values[LEVEL_AUTHOR].text,
                          values[LEVEL_DESCRIPTION].text,
                          .settings = {buffer->game->options, values + LEVEL_KEY_COUNT}};
}

static bool maps_equal(const struct map *a, const struct map *b) {
    return a->size.width == b->size.width && a->size.height == b->size.height &&
           (!a->tiles || memcmp(a->tiles, b->tiles, grid_area(a->size)) == 0);
}

bool level_buffer_values_equal(const struct value *a, const struct value *b) {
    bool equal = a->given == b->given && a->number == b->number && a->count == b->count &&
                 strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0 &&
                 maps_equal(&a->map, &b->map);
    for (int i = 0; equal && i < a->count; i++)
        equal = level_buffer_values_equal(&a->items[i], &b->items[i]);
    return equal;
}

bool level_buffer_changed_on_disk(const struct level_buffer *buffer) {
    if (files_missing(buffer->path) || files_stamp_equal(buffer->stamp, files_stamp(buffer->path)))
        return false;
    // It may only have been touched.
    size_t length = 0;
    char *text = files_read(buffer->path, DOCUMENT_BYTE_LIMIT, &length, &(struct fault){0});
    const bool same = text && length == buffer->length && memcmp(text, buffer->text, length) == 0;
    free(text);
    return !same;
}

// Returns the new text, which the caller frees, or NULL.
static char *write_to(const char *path, const struct level_buffer *buffer,
                      const struct settings *values, struct fault *fault) {
    char *text = patch_settings(buffer->text, buffer->length, values, &fault->problem);
    if (!text)
        fault_locate(fault, path, NULL, 0);
    else if (files_write_atomically(path, text, strlen(text), fault))
        return text;
    free(text);
    return NULL;
}

struct level_save level_save_begin(const struct level_buffer *buffer, const char *path) {
    return (struct level_save){buffer, text_copy(path), settings_copy(&buffer->values)};
}

void level_save_write(struct level_save *save) {
    save->text = write_to(save->path, save->buffer, &save->values, &save->fault);
    save->stamp = files_stamp(save->path);
    settings_free(&save->values);
}

bool level_save_end(struct level_save *save, struct level_buffer *buffer) {
    if (!save->text) {
        free(save->path);
        return false;
    }
    level_buffer_drop_rescue(buffer);
    free(buffer->path);
    free(buffer->text);
    buffer->path = save->path;
    buffer->text = save->text;
    buffer->length = strlen(save->text);
    buffer->stamp = save->stamp;
    return true;
}

// It is named after the file's whole path, so that namesakes in other folders are kept apart.
static char *rescue_path(const struct level_buffer *buffer) {
    const char *name = files_base_name(buffer->path);
    char *folder = text_format("%.*s.", (int)(name - buffer->path), buffer->path);
    char *real_folder = realpath(folder, NULL);
    uint64_t hash = 0;
    for (const char *at = real_folder ? real_folder : folder; *at; at++)
        hash = rng_mix(hash + (unsigned char)*at);
    char *state = paths_get(PATH_STATE);
    char *path = text_format("%s/unsaved/%016" PRIx64 "-%.*s", state, hash, NAME_MAX / 2, name);
    free(state);
    free(real_folder);
    free(folder);
    return path;
}

bool level_buffer_rescue(const struct level_buffer *buffer, struct fault *fault) {
    char *path = rescue_path(buffer);
    char *text = write_to(path, buffer, &buffer->values, fault);
    const bool written = text != NULL;
    free(text);
    free(path);
    return written;
}

bool level_buffer_load_rescue(const struct level_buffer *buffer, struct settings *values) {
    char *path = rescue_path(buffer);
    struct level_buffer rescued;
    const bool found = !files_missing(path) &&
                       level_buffer_open(&rescued, path, buffer->game, NULL, &(struct fault){0});
    free(path);
    if (!found)
        return false;
    *values = settings_copy(&rescued.values);
    values->options = buffer->options;
    level_buffer_close(&rescued);
    return true;
}

void level_buffer_drop_rescue(const struct level_buffer *buffer) {
    char *path = rescue_path(buffer);
    unlink(path);
    free(path);
}

char *level_buffer_fresh_path(const char *stem) {
    char *folder = paths_get(PATH_OWN_LEVELS);
    char *path = text_format("%s/%s.yaml", folder, stem);
    for (int number = 2; number < NAME_ATTEMPTS && !files_missing(path); number++) {
        free(path);
        path = text_format("%s/%s-%d.yaml", folder, stem, number);
    }
    free(folder);
    return path;
}
