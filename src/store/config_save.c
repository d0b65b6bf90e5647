// The part of config.h that writes to the player's file.
#include "store/config.h"

#include <string.h>

#include "store/files.h"
#include "store/yaml/document.h"
#include "store/yaml/patch.h"

static const char NEW_FILE[] =
    "# Your settings for ttyarcade. `ttyarcade config` lists all that there are.\n";

static char *with_setting(const char *path, const char *text, size_t length, const char *section,
                          const char *key, const struct value *value, struct fault *fault) {
    struct option *options = config_options();
    struct settings written = {0};
    char *patched = NULL;
    if (document_load(path, text, length, options, &written, fault)) {
        struct settings part = written;
        if (section) {
            const int row = options_find(options, section);
            part = (struct settings){options[row].members, written.values[row].items};
        }
        config_put(&part, options_find(part.options, key), value_copy(value));
        patched = patch_settings(text, length, &written, &fault->problem);
        if (!patched)
            fault_locate(fault, path, NULL, 0);
    }
    settings_free(&written);
    free(options);
    return patched;
}

bool config_save(const struct config *config, const char *section, const char *key,
                 const struct value *value, struct fault *fault) {
    const char *path = config->path;
    size_t length = strlen(NEW_FILE);
    char *text = files_missing(path) ? text_copy(NEW_FILE)
                                     : files_read(path, DOCUMENT_BYTE_LIMIT, &length, fault);
    char *patched = text ? with_setting(path, text, length, section, key, value, fault) : NULL;
    const bool saved = patched && (strcmp(patched, text) == 0 ||
                                   files_write_atomically(path, patched, strlen(patched), fault));
    free(patched);
    free(text);
    return saved;
}
