#include "store/catalogue.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "games/games.h"
#include "store/assets.h"
#include "store/level_file.h"
#include "store/paths.h"

// Enough of a file to find its `game:` line, so that other games' levels need not be loaded.
enum { HEAD_BYTES = 1 << 16 };

static void add(struct catalogue *catalogue, const struct catalogue_entry *entry) {
    catalogue->entries = memory_grow(catalogue->entries, (size_t)catalogue->count,
                                     &catalogue->capacity, sizeof *entry);
    catalogue->entries[catalogue->count++] = *entry;
}

static void entry_free(struct catalogue_entry *entry) {
    free(entry->id);
    free(entry->path);
    level_free(&entry->level);
    free(entry->fault);
}

// "levels/snake/02-two-rooms.yaml" has the id "two-rooms".
static void add_shipped(struct catalogue *catalogue, const struct asset *asset) {
    const char *name = files_base_name(asset->path);
    struct catalogue_entry entry = {.id = level_file_stem(name + strspn(name, "0123456789") + 1),
                                    .text = asset->text};
    struct fault fault;
    if (!level_file_parse_draft(asset->path, asset->text, asset->length, &entry.level, &fault))
        entry.fault = memory_copy(&fault, 1, sizeof fault);
    add(catalogue, &entry);
}

// Read by eye, as it were, since the file may not be valid YAML. NULL if no game is named.
static const struct game *game_named_in(const char *path) {
    struct fault fault;
    size_t length = 0;
    char *text = files_read_head(path, HEAD_BYTES, &length, &fault);
    if (!text)
        return NULL;
    struct source source = source_open(text, length);
    const struct game *game = NULL;
    for (struct line line = {.next = source.text}; !game && line.next < source.end;) {
        line = source_line_from(&source, line.next);
        char start[48];
        char id[32];
        text_fill(start, sizeof start, "%.*s", line_length(line), line.start);
        if (strncasecmp(start, "game", 4) == 0 &&
            sscanf(start + 4, "%*[ :\"']%31[a-zA-Z]", id) == 1)
            game = games_find(id);
    }
    source_close(&source);
    free(text);
    return game;
}

static struct catalogue_entry load_own(const char *path) {
    struct catalogue_entry entry = {level_file_stem(path), text_copy(path), files_stamp(path)};
    struct fault fault;
    if (!level_file_load(path, &entry.level, &fault))
        entry.fault = memory_copy(&fault, 1, sizeof fault);
    return entry;
}

// A broken file that names no game is shown under every game, so that it is not overlooked.
static void add_own(struct catalogue *catalogue, const struct game *game, const char *path) {
    const bool is_text = files_has_ending(path, ".txt");
    if (!is_text && !files_has_ending(path, ".yaml") && !files_has_ending(path, ".yml"))
        return;
    const struct game *named = game_named_in(path);
    if (named && named != game)
        return;
    struct catalogue_entry entry = load_own(path);
    if (entry.fault ? named || !is_text : entry.level.game == game)
        add(catalogue, &entry);
    else
        entry_free(&entry);
}

static void add_folder(struct catalogue *catalogue, const struct game *game, const char *folder,
                       const atomic_bool *cancel) {
    struct file_list files = files_list(folder, "");
    for (int i = 0; i < files.count && !(cancel && atomic_load(cancel)); i++)
        add_own(catalogue, game, files.paths[i]);
    files_list_free(&files);
}

bool catalogue_has_own(void) {
    char *folder = paths_get(PATH_OWN_LEVELS);
    const bool missing = files_missing(folder);
    free(folder);
    return !missing;
}

void catalogue_add_own(struct catalogue *catalogue, const struct game *game,
                       const atomic_bool *cancel) {
    char *folder = paths_get(PATH_OWN_LEVELS);
    char *subfolder = text_format("%s/%s", folder, game->id);
    add_folder(catalogue, game, folder, cancel);
    add_folder(catalogue, game, subfolder, cancel);
    free(subfolder);
    free(folder);
}

struct catalogue catalogue_load(const struct game *game, bool with_own) {
    struct catalogue catalogue = {0};
    char *prefix = text_format("levels/%s/", game->id);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strncmp(asset->path, prefix, strlen(prefix)) == 0)
            add_shipped(&catalogue, asset);
    free(prefix);
    if (with_own)
        catalogue_add_own(&catalogue, game, NULL);
    return catalogue;
}

bool catalogue_refresh(struct catalogue_entry *entry) {
    if (!entry->path || files_stamp_equal(entry->stamp, files_stamp(entry->path)))
        return false;
    const struct catalogue_entry fresh = load_own(entry->path);
    entry_free(entry);
    *entry = fresh;
    return true;
}

void catalogue_free(struct catalogue *catalogue) {
    for (int i = 0; i < catalogue->count; i++)
        entry_free(&catalogue->entries[i]);
    free(catalogue->entries);
    *catalogue = (struct catalogue){0};
}

const struct catalogue_entry *catalogue_find(const struct catalogue *catalogue, const char *name) {
    const struct catalogue_entry *by_name = NULL;
    for (int i = 0; i < catalogue->count; i++) {
        const struct catalogue_entry *entry = &catalogue->entries[i];
        if (strcasecmp(entry->id, name) == 0)
            return entry;
        if (!by_name && entry->level.name && strcasecmp(entry->level.name, name) == 0)
            by_name = entry;
    }
    uint64_t number = 0;
    if (!by_name && text_to_unsigned(name, &number) && number >= 1 &&
        number <= (uint64_t)catalogue->count && catalogue->entries[number - 1].text)
        return &catalogue->entries[number - 1];
    return by_name;
}
