// Brings the files that are made from the options tables up to date. Run it by `make reference`.
#include <string.h>

#include "store/files.h"
#include "store/reference.h"
#include "store/yaml/document.h"
#include "store/yaml/emit.h"
#include "support/manual.h"

static bool replace(const char *path, char *text, struct fault *fault) {
    const bool written = text && files_write_atomically(path, text, strlen(text), fault);
    free(text);
    return written;
}

static char *config_text(void) {
    struct config config = config_defaults();
    struct draft draft;
    draft_open(&draft);
    reference_write_config(draft.stream, &config);
    config_free(&config);
    return draft_close(&draft);
}

static char *schema_text(void) {
    struct draft draft;
    draft_open(&draft);
    reference_write_schema(draft.stream);
    return draft_close(&draft);
}

int main(void) {
    static const char manual[] = "man/ttyarcade.5";
    struct fault fault = {"man/ttyarcade.5", {.message = "it has no place for the keys"}};
    char *page = files_read(manual, DOCUMENT_BYTE_LIMIT, &(size_t){0}, &fault);
    const bool done = page && replace(manual, manual_refreshed(page), &fault) &&
                      replace("config/config.yaml", config_text(), &fault) &&
                      replace("config/ttyarcade.schema.json", schema_text(), &fault);
    free(page);
    if (!done)
        fault_print(&fault, stderr);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
