#include "store/themes.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "store/assets.h"
#include "store/files.h"
#include "store/paths.h"
#include "store/wording.h"
#include "store/yaml/document.h"

#define SHIPPED_FOLDER "config/themes/"
#define ENDING ".yaml"

static bool is_shipped_theme(const struct asset *asset) {
    return strncmp(asset->path, SHIPPED_FOLDER, strlen(SHIPPED_FOLDER)) == 0;
}

static struct file_list own_files(void) {
    char *folder = paths_get(PATH_OWN_THEMES);
    const struct file_list files = files_list(folder, ENDING);
    free(folder);
    return files;
}

static char *name_of(const char *path) {
    const char *base = files_base_name(path);
    return text_format("%.*s", (int)(strlen(base) - strlen(ENDING)), base);
}

static bool is_named(const char *path, const char *wanted) {
    char *name = name_of(path);
    const bool same = strcasecmp(name, wanted) == 0;
    free(name);
    return same;
}

static void add_name(char **names, const char *path) {
    while (*names && !is_named(path, *names))
        names++;
    if (!*names)
        *names = name_of(path);
}

char **themes_list(void) {
    struct file_list files = own_files();
    size_t most = (size_t)files.count;
    for (const struct asset *asset = assets; asset->path; asset++)
        most += is_shipped_theme(asset);
    char **names = memory_zeroed(most + 1, sizeof *names);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (is_shipped_theme(asset))
            add_name(names, asset->path);
    for (int i = 0; i < files.count; i++)
        add_name(names, files.paths[i]);
    files_list_free(&files);
    return names;
}

void themes_list_free(char **names) {
    for (char **name = names; *name; name++)
        free(*name);
    free(names);
}

static bool load_own(const char *path, struct settings *settings, struct fault *fault) {
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    const bool loaded = text && document_load(path, text, length, theme_options, settings, fault);
    free(text);
    return loaded;
}

static bool refuse_name(const char *name, struct fault *fault) {
    *fault = (struct fault){.file = "ttyarcade"};
    char **names = themes_list();
    const char *const *words = (const char *const *)names;
    problem_at(&fault->problem, (struct place){0}, "there is no theme called %s%s; use %s",
               wording_quote(name).text, wording_suggestion(name, words).text,
               wording_list(words).text);
    themes_list_free(names);
    return false;
}

static bool load_named(const char *name, const struct file_list *own, struct settings *settings,
                       struct fault *fault) {
    for (int i = 0; i < own->count; i++)
        if (is_named(own->paths[i], name))
            return load_own(own->paths[i], settings, fault);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (is_shipped_theme(asset) && is_named(asset->path, name))
            return document_load(asset->path, asset->text, asset->length, theme_options, settings,
                                 fault);
    return refuse_name(name, fault);
}

bool themes_load(const char *name, struct theme *theme, struct fault *fault) {
    struct file_list own = own_files();
    struct settings settings;
    const bool loaded = load_named(name && *name ? name : "default", &own, &settings, fault);
    if (!loaded)
        settings = settings_defaults(theme_options);
    *theme = theme_from(&settings);
    settings_free(&settings);
    files_list_free(&own);
    return loaded;
}
