#include "store/catalogue.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "games/games.h"
#include "store/assets.h"
#include "store/files.h"
#include "store/level_file.h"
#include "store/paths.h"

// Enough of a file to find its `game:` line, so that other games' levels need not be loaded.
enum { HEAD_BYTES = 1 << 16 };

static void add(struct catalogue *catalogue, struct catalogue_entry entry,
                const struct fault *fault) {
    entry.fault = fault ? memory_copy(fault, 1, sizeof *fault) : NULL;
    catalogue->entries =
        memory_resize(catalogue->entries, (size_t)catalogue->count + 1, sizeof entry);
    catalogue->entries[catalogue->count++] = entry;
}

// "levels/snake/02-two-rooms.yaml" has the id "two-rooms".
static void add_shipped(struct catalogue *catalogue, const struct asset *asset) {
    const char *name = files_base_name(asset->path);
    struct catalogue_entry entry = {.id = level_file_stem(name + strspn(name, "0123456789") + 1),
                                    .text = asset->text};
    struct fault fault;
    const bool parsed =
        level_file_parse_draft(asset->path, asset->text, asset->length, &entry.level, &fault);
    add(catalogue, entry, parsed ? NULL : &fault);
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

// A broken file that names no game is shown under every game, so that it is not overlooked.
static void add_own(struct catalogue *catalogue, const struct game *game, const char *path) {
    const struct game *named = game_named_in(path);
    if (named && named != game)
        return;
    struct catalogue_entry entry = {0};
    struct fault fault;
    const bool loaded = level_file_load(path, &entry.level, &fault);
    if (loaded ? entry.level.game != game : !named && files_has_ending(path, ".txt")) {
        level_free(&entry.level);
        return;
    }
    entry.id = level_file_stem(path);
    entry.path = text_copy(path);
    add(catalogue, entry, loaded ? NULL : &fault);
}

static void add_folder(struct catalogue *catalogue, const struct game *game, const char *folder) {
    struct file_list files = files_list(folder, "");
    for (int i = 0; i < files.count; i++)
        if (files_has_ending(files.paths[i], ".yaml") || files_has_ending(files.paths[i], ".yml") ||
            files_has_ending(files.paths[i], ".txt"))
            add_own(catalogue, game, files.paths[i]);
    files_list_free(&files);
}

struct catalogue catalogue_load(const struct game *game, bool with_own) {
    struct catalogue catalogue = {0};
    char *prefix = text_format("levels/%s/", game->id);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strncmp(asset->path, prefix, strlen(prefix)) == 0)
            add_shipped(&catalogue, asset);
    free(prefix);
    if (with_own) {
        char *folder = paths_get(PATH_OWN_LEVELS);
        char *subfolder = text_format("%s/%s", folder, game->id);
        add_folder(&catalogue, game, folder);
        add_folder(&catalogue, game, subfolder);
        free(subfolder);
        free(folder);
    }
    return catalogue;
}

void catalogue_free(struct catalogue *catalogue) {
    for (int i = 0; i < catalogue->count; i++) {
        struct catalogue_entry *entry = &catalogue->entries[i];
        free(entry->id);
        free(entry->path);
        level_free(&entry->level);
        free(entry->fault);
    }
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
