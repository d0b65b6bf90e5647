#include "store/sheet.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "engine/game.h"
#include "store/level_file.h"
#include "store/patch.h"
#include "store/paths.h"

enum { NAME_ATTEMPTS = 10000 };

static bool read_values(struct sheet *sheet, const struct game *wanted, struct problem *problem) {
    struct document document;
    if (!document_open(&document, sheet->text, sheet->length, problem))
        return false;
    sheet->game = level_file_game(&document.root, problem);
    bool read = sheet->game != NULL;
    if (read && wanted && wanted != sheet->game)
        read = problem_at(problem, node_find(&document.root, "game")->start,
                          "this is a level of %s, not of %s", sheet->game->id, wanted->id);
    if (read) {
        sheet->options = level_file_options(sheet->game);
        read = document_read(&document, sheet->options, &sheet->values, problem);
    }
    document_close(&document);
    return read;
}

bool sheet_open(struct sheet *sheet, const char *path, const struct game *game,
                const char *initial_text, struct fault *fault) {
    *sheet = (struct sheet){.stamp = files_stamp(path)};
    const bool blank = files_missing(path) || (sheet->stamp.size == 0 && game);
    if (blank && (initial_text || game)) {
        sheet->text = initial_text ? text_copy(initial_text) : text_format("game: %s\n", game->id);
        sheet->length = strlen(sheet->text);
    } else {
        sheet->text = files_read(path, DOCUMENT_BYTE_LIMIT, &sheet->length, fault);
    }
    if (!sheet->text)
        return false;
    if (!read_values(sheet, game, &fault->problem)) {
        fault_locate(fault, path, sheet->text, sheet->length);
        sheet_close(sheet);
        return false;
    }
    sheet->path = text_copy(path);
    return true;
}

void sheet_close(struct sheet *sheet) {
    settings_free(&sheet->values);
    free(sheet->options);
    free(sheet->text);
    free(sheet->path);
    *sheet = (struct sheet){0};
}

struct level sheet_level(const struct sheet *sheet) {
    struct value *values = sheet->values.values;
    return (struct level){sheet->game, values[LEVEL_NAME].text, values[LEVEL_AUTHOR].text,
                          values[LEVEL_DESCRIPTION].text,
                          .settings = {sheet->game->options, values + LEVEL_KEY_COUNT}};
}

static bool maps_equal(const struct map *a, const struct map *b) {
    return a->size.width == b->size.width && a->size.height == b->size.height &&
           (!a->tiles || memcmp(a->tiles, b->tiles, grid_area(a->size)) == 0);
}

bool sheet_values_equal(const struct value *a, const struct value *b) {
    bool equal = a->given == b->given && a->number == b->number && a->count == b->count &&
                 strcmp(a->text ? a->text : "", b->text ? b->text : "") == 0 &&
                 maps_equal(&a->map, &b->map);
    for (int i = 0; equal && i < a->count; i++)
        equal = sheet_values_equal(&a->items[i], &b->items[i]);
    return equal;
}

bool sheet_changed_on_disk(const struct sheet *sheet) {
    if (files_missing(sheet->path) || files_stamp_equal(sheet->stamp, files_stamp(sheet->path)))
        return false;
    // It may only have been touched.
    size_t length = 0;
    char *text = files_read(sheet->path, DOCUMENT_BYTE_LIMIT, &length, &(struct fault){0});
    const bool same = text && length == sheet->length && memcmp(text, sheet->text, length) == 0;
    free(text);
    return !same;
}

// Returns the new text, which the caller frees, or NULL.
static char *write_to(const struct sheet *sheet, const char *path, struct fault *fault) {
    *fault = (struct fault){0};
    char *text = patch_settings(sheet->text, sheet->length, &sheet->values, &fault->problem);
    if (!text) {
        text_fill(fault->file, sizeof fault->file, "%s", path);
        return NULL;
    }
    if (files_write_atomically(path, text, strlen(text), fault))
        return text;
    free(text);
    return NULL;
}

bool sheet_save(struct sheet *sheet, const char *path, struct fault *fault) {
    char *text = write_to(sheet, path, fault);
    if (!text)
        return false;
    sheet_drop_rescue(sheet);
    char *own_path = text_copy(path);
    free(sheet->path);
    free(sheet->text);
    sheet->path = own_path;
    sheet->text = text;
    sheet->length = strlen(text);
    sheet->stamp = files_stamp(own_path);
    return true;
}

// It is named after the file's whole path, so that namesakes in other folders are kept apart.
static char *rescue_path(const struct sheet *sheet) {
    const char *name = files_base_name(sheet->path);
    char *folder = text_format("%.*s.", (int)(name - sheet->path), sheet->path);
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

bool sheet_rescue(const struct sheet *sheet, struct fault *fault) {
    char *path = rescue_path(sheet);
    char *text = write_to(sheet, path, fault);
    const bool written = text != NULL;
    free(text);
    free(path);
    return written;
}

bool sheet_load_rescue(const struct sheet *sheet, struct settings *values) {
    char *path = rescue_path(sheet);
    struct sheet rescued;
    const bool found =
        !files_missing(path) && sheet_open(&rescued, path, sheet->game, NULL, &(struct fault){0});
    free(path);
    if (!found)
        return false;
    *values = settings_copy(&rescued.values);
    values->options = sheet->options;
    sheet_close(&rescued);
    return true;
}

void sheet_drop_rescue(const struct sheet *sheet) {
    char *path = rescue_path(sheet);
    unlink(path);
    free(path);
}

char *sheet_fresh_path(const char *stem) {
    char *folder = paths_get(PATH_OWN_LEVELS);
    char *path = text_format("%s/%s.yaml", folder, stem);
    for (int number = 2; number < NAME_ATTEMPTS && !files_missing(path); number++) {
        free(path);
        path = text_format("%s/%s-%d.yaml", folder, stem, number);
    }
    free(folder);
    return path;
}
