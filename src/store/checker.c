#include "store/checker.h"

#include "engine/preferences.h"
#include "engine/theme.h"
#include "games/games.h"
#include "store/config.h"
#include "store/level_file.h"
#include "store/map_size.h"
#include "store/micromouse.h"
#include "store/record_file.h"
#include "store/themes.h"

enum file_kind { FILE_SETTINGS, FILE_THEME, FILE_LEVEL, FILE_RECORD };

static int count_known(const struct node *root, const struct option *options) {
    int count = 0;
    for (int i = 0; options[i].key; i++)
        count += node_find(root, options[i].key) != NULL;
    return count;
}

// The kind that knows most of its keys, so that a slip in one of them gets the right advice.
static enum file_kind guess_kind(const struct node *root) {
    if (node_find(root, "game"))
        return node_find(root, "seed") && node_find(root, "level") ? FILE_RECORD : FILE_LEVEL;
    struct option *options = config_options();
    int most = count_known(root, options);
    free(options);
    enum file_kind kind = FILE_SETTINGS;
    if (count_known(root, theme_options) > most) {
        most = count_known(root, theme_options);
        kind = FILE_THEME;
    }
    for (int i = 0; games[i]; i++) {
        options = level_file_options(games[i]);
        if (count_known(root, options) > most) {
            most = count_known(root, options);
            kind = FILE_LEVEL;
        }
        free(options);
    }
    return kind;
}

static bool check_meaning(const struct level *level, struct problem *problem) {
    if (map_size_fits_own(&level->settings, problem) && level_check(level, problem))
        return true;
    level_file_blame(level, problem);
    return false;
}

// Takes over the level.
static char *check_level(struct level *level, struct problem *problem) {
    char *kind = check_meaning(level, problem) ? text_format("a %s level", level->game->id) : NULL;
    level_free(level);
    return kind;
}

static bool check_theme_exists(const struct value *name, struct problem *problem) {
    struct fault fault;
    if (themes_load(name->text, &(struct theme){0}, &fault))
        return true;
    char *why = fault.problem.place.line ? fault_summary(&fault) : text_copy(fault.problem.message);
    problem_at(problem, name->place, "%s", why);
    free(why);
    return false;
}

static char *check_settings(const char *file, const char *text, size_t length,
                            struct fault *fault) {
    struct config config = config_defaults();
    const bool parsed = config_parse(&config, file, text, length, fault);
    bool sound =
        parsed && check_theme_exists(&config.program.values[PREFER_THEME], &fault->problem);
    for (int i = 0; sound && games[i]; i++)
        sound =
            check_meaning(&(struct level){games[i], .settings = config.games[i]}, &fault->problem);
    if (parsed && !sound)
        fault_locate(fault, file, text, length);
    config_free(&config);
    return sound ? text_copy("a settings file") : NULL;
}

static char *check_theme(const char *file, const char *text, size_t length, struct fault *fault) {
    struct settings settings;
    if (!document_load(file, text, length, theme_options, &settings, fault))
        return NULL;
    settings_free(&settings);
    return text_copy("a theme");
}

static char *check_record(const char *file, const char *text, size_t length, struct fault *fault) {
    struct session *session = NULL;
    struct record_label label;
    if (record_file_parse(file, text, length, &session, &label, fault) != READING_GOOD)
        return NULL;
    char *kind = text_format("a record of %s", session->game->id);
    session_free(session);
    record_label_free(&label);
    return kind;
}

// A level can be very large, so it is read from the outline that tells its kind. For any other
// kind this only sets `kind`.
static char *check_if_level(const char *text, size_t length, enum file_kind *kind,
                            struct problem *problem) {
    struct level level = {0};
    struct document document;
    bool read = false;
    *kind = FILE_LEVEL;
    if (micromouse_recognise(text, length)) {
        read = micromouse_parse(text, length, &level, problem);
    } else if (document_open(&document, text, length, problem)) {
        *kind = guess_kind(&document.root);
        read = *kind == FILE_LEVEL && level_file_read(&document, &level, problem);
        document_close(&document);
    }
    return read ? check_level(&level, problem) : NULL;
}

char *checker_run(const char *file, const char *text, size_t length, struct fault *fault) {
    enum file_kind kind;
    char *level = check_if_level(text, length, &kind, &fault->problem);
    switch (kind) {
    case FILE_SETTINGS:
        return check_settings(file, text, length, fault);
    case FILE_THEME:
        return check_theme(file, text, length, fault);
    case FILE_RECORD:
        return check_record(file, text, length, fault);
    default:
        if (!level)
            fault_locate(fault, file, text, length);
        return level;
    }
}
