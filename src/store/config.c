#include "store/config.h"

#include <string.h>

#include "base/memory.h"
#include "engine/preferences.h"
#include "games/games.h"
#include "store/bindings.h"
#include "store/files.h"
#include "store/map_size.h"
#include "store/paths.h"
#include "store/yaml/document.h"

#ifndef SYSTEM_CONFIG_FILE
#define SYSTEM_CONFIG_FILE "/etc/ttyarcade/config.yaml"
#endif

enum { FIRST_PREFERENCE = 1 }; // in the table of a settings file, after the version

struct config config_defaults(void) {
    const size_t count = (size_t)games_count();
    const struct config config = {
        .program = settings_defaults(preference_options),
        .games = memory_zeroed(count, sizeof(struct settings)),
        .overrides = memory_zeroed(count, sizeof(struct settings)),
    };
    for (int i = 0; games[i]; i++) {
        config.games[i] = settings_defaults(games[i]->options);
        config.overrides[i] = settings_defaults(games[i]->options);
    }
    return config;
}

void config_free(struct config *config) {
    for (int i = 0; config->games && games[i]; i++) {
        settings_free(&config->games[i]);
        settings_free(&config->overrides[i]);
    }
    settings_free(&config->program);
    free(config->games);
    free(config->overrides);
    free(config->path);
    *config = (struct config){0};
}

struct option *config_options(void) {
    static const struct option version[] = {DOCUMENT_VERSION_OPTION(1), {0}};
    struct option *sections = memory_zeroed((size_t)games_count() + 1, sizeof *sections);
    for (int i = 0; games[i]; i++)
        sections[i] = (struct option){games[i]->id, OPTION_GROUP, games[i]->summary,
                                      .members = games[i]->options};
    struct option *options = document_join_tables(
        (const struct option *[]){version, preference_options, sections, NULL});
    free(sections);
    return options;
}

static void reset(struct settings *settings, int option) {
    value_free(&settings->values[option]);
    settings->values[option] = value_default(&settings->options[option]);
}

void config_put(struct settings *settings, int option, struct value value) {
    value_free(&settings->values[option]);
    settings->values[option] = value;
    if (settings->options == preference_options[PREFER_KEYS].members)
        bindings_claim(
            &(struct value){.items = settings->values, .count = options_count(settings->options)},
            option);
    const int map = options_find(settings->options, "map");
    for (int i = 0; settings->options[i].key; i++)
        if (settings->values[i].given && map_size_contradicts(settings, i))
            reset(settings, option == map ? i : map);
}

static void overlay(struct settings settings, const struct value *values) {
    for (int i = 0; settings.options[i].key; i++)
        config_lay_over(settings, i, &values[i]);
}

void config_lay_over(struct settings settings, int option, const struct value *value) {
    if (settings.options[option].type == OPTION_GROUP) {
        struct value *group = &settings.values[option];
        group->given |= value->given;
        overlay((struct settings){settings.options[option].members, group->items}, value->items);
    } else if (value->given) {
        config_put(&settings, option, value_copy(value));
    }
}

bool config_parse(struct config *config, const char *file, const char *text, size_t length,
                  struct fault *fault) {
    struct option *options = config_options();
    struct settings loaded = {0};
    bool fine = document_load(file, text, length, options, &loaded, fault);
    if (fine && !bindings_check(&loaded.values[FIRST_PREFERENCE + PREFER_KEYS], &fault->problem))
        fine = fault_locate(fault, file, text, length);
    if (fine)
        overlay(config->program, loaded.values + FIRST_PREFERENCE);
    for (int i = 0; fine && games[i]; i++) {
        struct value *section = loaded.values[options_find(options, games[i]->id)].items;
        fine = map_size_fits_own(&(struct settings){games[i]->options, section}, &fault->problem) ||
               fault_locate(fault, file, text, length);
        overlay(config->games[i], section);
    }
    settings_free(&loaded);
    free(options);
    return fine;
}

static bool load_file(struct config *config, const char *path, bool optional, struct fault *fault) {
    if ((optional && files_missing(path)) || strcmp(path, "/dev/null") == 0)
        return true;
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    const bool loaded = text && config_parse(config, path, text, length, fault);
    free(text);
    return loaded;
}

bool config_load(struct config *config, const char *path, struct fault *fault) {
    *config = config_defaults();
    config->path = path ? text_copy(path) : paths_get(PATH_CONFIG_FILE);
    return load_file(config, SYSTEM_CONFIG_FILE, true, fault) &&
           load_file(config, config->path, !path, fault);
}

// A place in a settings file would be taken for one in the level's file.
static void forget_places(struct value *value) {
    value->place = (struct place){0};
    for (int i = 0; i < value->count; i++)
        forget_places(&value->items[i]);
}

struct level config_free_play(const struct config *config, const struct game *game) {
    const struct level level = {.game = game,
                                .settings = settings_copy(&config->games[games_index(game)])};
    for (int i = 0; game->options[i].key; i++)
        forget_places(&level.settings.values[i]);
    return level;
}

bool config_apply(const struct config *config, struct level *level, struct problem *problem) {
    const struct option *options = level->game->options;
    const struct settings *chosen = &config->games[games_index(level->game)];
    const struct settings *overrides = &config->overrides[games_index(level->game)];
    const int map = options_find(options, "map");
    if (map >= 0 && !overrides->values[map].given &&
        !map_size_fits(overrides, &level_value(level, map)->map, problem))
        return false;
    for (int i = 0; options[i].key; i++) {
        const bool preferred =
            options[i].preference && chosen->values[i].given && !level_value(level, i)->given;
        if (!preferred && !overrides->values[i].given)
            continue;
        struct value value = value_copy(&(preferred ? chosen : overrides)->values[i]);
        forget_places(&value);
        config_lay_over(level->settings, i, &value);
        value_free(&value);
    }
    return true;
}
