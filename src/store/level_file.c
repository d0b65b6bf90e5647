#include "store/level_file.h"

#include <string.h>

#include "base/memory.h"
#include "engine/session.h"
#include "games/games.h"
#include "store/files.h"
#include "store/map_size.h"
#include "store/micromouse.h"
#include "store/wording.h"

enum { NAME_LIMIT = 500 };

const struct option level_options[] = {
    [LEVEL_VERSION] = DOCUMENT_VERSION_OPTION(1),
    [LEVEL_GAME] = {"game", OPTION_TEXT, "The game that the level is for."},
    [LEVEL_NAME] = {"name", OPTION_TEXT, "The level's name; that of its file if it has none.",
                    .max = NAME_LIMIT},
    [LEVEL_AUTHOR] = {"author", OPTION_TEXT, "Who made the level.", .max = NAME_LIMIT},
    [LEVEL_DESCRIPTION] = {"description", OPTION_TEXT, "What the level picker says about it.",
                           .max = 10000},
    {0},
};

// The key that was meant to be `game`, or else the top of the mapping.
static struct place place_of_missing_game(const struct node *mapping) {
    static const char *const wanted[] = {"game", NULL};
    for (int i = 0; mapping && mapping->kind == NODE_MAPPING && i < mapping->count; i += 2) {
        const char *key = mapping->children[i].text;
        if (key && options_find(level_options, key) < 0 && wording_nearest(key, wanted))
            return mapping->children[i].start;
    }
    return mapping ? mapping->start : (struct place){1, 1};
}

const struct game *level_file_game(const struct node *mapping, struct problem *problem) {
    const struct node *node = node_find(mapping, "game");
    const char *id = node && node->text ? node->text : "";
    const struct game *game = games_find(id);
    if (game)
        return game;
    const char **ids = memory_zeroed((size_t)games_count() + 1, sizeof *ids);
    for (int i = 0; games[i]; i++)
        ids[i] = games[i]->id;
    if (node)
        problem_at(problem, node->start, "game must be %s, not %s%s", wording_list(ids).text,
                   wording_quote(id).text, wording_suggestion(id, ids).text);
    else
        problem_at(problem, place_of_missing_game(mapping),
                   "a level needs a line \"game: NAME\", where NAME is %s", wording_list(ids).text);
    free(ids);
    return NULL;
}

struct option *level_file_options(const struct game *game) {
    return document_join_tables((const struct option *[]){level_options, game->options, NULL});
}

static char *take_text(struct value *value) {
    char *text = value->text;
    value->text = NULL;
    return text;
}

// Takes over the values, and leaves them empty.
static struct level take_level(const struct game *game, struct value *values) {
    const size_t count = (size_t)options_count(game->options);
    const struct level level = {
        .game = game,
        .name = take_text(&values[LEVEL_NAME]),
        .author = take_text(&values[LEVEL_AUTHOR]),
        .description = take_text(&values[LEVEL_DESCRIPTION]),
        .settings = {game->options, memory_copy(values + LEVEL_KEY_COUNT, count, sizeof *values)},
    };
    memset(values + LEVEL_KEY_COUNT, 0, count * sizeof *values);
    return level;
}

static bool check_starts(const struct level *level, struct problem *problem) {
    if (!map_size_fits_own(&level->settings, problem))
        return false;
    struct session *session = session_start(level, 1, problem);
    if (session)
        session_free(session);
    return session != NULL;
}

bool level_file_read(const struct document *document, struct level *level,
                     struct problem *problem) {
    const struct game *game = level_file_game(&document->root, problem);
    if (!game)
        return false;
    struct option *options = level_file_options(game);
    struct settings loaded;
    const bool read = document_read(document, options, &loaded, problem);
    if (read)
        *level = take_level(game, loaded.values);
    settings_free(&loaded);
    free(options);
    return read;
}

bool level_file_parse_draft(const char *file, const char *text, size_t length, struct level *level,
                            struct fault *fault) {
    *level = (struct level){0};
    if (micromouse_recognise(text, length))
        return micromouse_parse(text, length, level, &fault->problem) ||
               fault_locate(fault, file, text, length);
    struct document document;
    if (!document_open(&document, text, length, &fault->problem))
        return fault_locate(fault, file, text, length);
    const bool read = level_file_read(&document, level, &fault->problem);
    document_close(&document);
    return read || fault_locate(fault, file, text, length);
}

bool level_file_parse(const char *file, const char *text, size_t length, struct level *level,
                      struct fault *fault) {
    if (!level_file_parse_draft(file, text, length, level, fault))
        return false;
    if (check_starts(level, &fault->problem))
        return true;
    level_file_blame(level, &fault->problem);
    level_free(level);
    return fault_locate(fault, file, text, length);
}

void level_file_blame(const struct level *level, struct problem *problem) {
    const int map = options_find(level->game->options, "map");
    if (!problem->place.line && map >= 0)
        problem->place = level_value(level, map)->place;
    for (int i = 0; !problem->place.line && level->game->options[i].key; i++)
        problem->place = level_value(level, i)->place;
    if (!problem->place.line)
        problem->place = (struct place){1, 1};
}

char *level_file_stem(const char *path) {
    const char *name = files_base_name(path);
    const char *dot = strrchr(name, '.');
    char *stem = text_format("%.*s", (int)(dot && dot > name ? dot - name : NAME_LIMIT), name);
    wording_make_safe(stem);
    return stem;
}

bool level_file_load(const char *path, struct level *level, struct fault *fault) {
    *level = (struct level){0};
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    const bool loaded = text && level_file_parse(path, text, length, level, fault);
    free(text);
    if (loaded && !level->name)
        level->name = level_file_stem(path);
    return loaded;
}
