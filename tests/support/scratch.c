#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "store/files.h"

struct deferred {
    void *thing;
    void (*release)(void *thing);
};

static char *folder_in_use;
static struct deferred *deferred;
static size_t deferred_count, deferred_capacity;

int scratch_setup(void **state) {
    (void)state;
    static const char *const inherited[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                            "TTYARCADE_GUEST", "SSH_TTY",       "NO_COLOR",
                                            "COLORTERM",       "LINES",         "COLUMNS",
                                            "LC_ALL",          "LC_CTYPE",      "TMUX"};
    for (int i = 0; i < COUNT_OF(inherited); i++)
        unsetenv(inherited[i]);
    const char *temporary = getenv("TMPDIR");
    folder_in_use = text_format("%s/ttyarcade-XXXXXX", temporary ? temporary : "/tmp");
    return mkdtemp(folder_in_use) ? setenv("HOME", folder_in_use, 1) : -1;
}

static int unlock_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)kind, (void)walk;
    return S_ISDIR(status->st_mode) ? chmod(path, 0700) : 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_teardown(void **state) {
    (void)state;
    while (deferred_count > 0) {
        const struct deferred last = deferred[--deferred_count];
        last.release(last.thing);
    }
    nftw(folder_in_use, unlock_entry, 16, FTW_PHYS);
    const int status = nftw(folder_in_use, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(folder_in_use);
    folder_in_use = NULL;
    return status;
}

void *scratch_defer(void *thing, void (*release)(void *thing)) {
    deferred = memory_grow(deferred, deferred_count, &deferred_capacity, sizeof *deferred);
    deferred[deferred_count++] = (struct deferred){thing, release};
    return thing;
}

const char *scratch_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return scratch_defer(text, free);
}

const char *scratch_path(const char *name) {
    if (!folder_in_use)
        fail_msg("list this test with SCRATCH_TEST");
    return *name == '/' ? name : scratch_format("%s/%s", folder_in_use, name);
}

const char *scratch_write_bytes(const char *name, const char *bytes, size_t length) {
    const char *path = scratch_path(name);
    const char *folder = scratch_format("%.*s", (int)(files_base_name(path) - path), path);
    assert_true(files_make_folder(folder, &(struct fault){0}));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_read(const char *name) {
    struct fault fault;
    size_t length = 0;
    char *text = files_read(scratch_path(name), INT32_MAX, &length, &fault);
    if (!text)
        fail_msg("%s: %s", fault.file, fault.problem.message);
    return scratch_defer(text, free);
}

bool scratch_exists(const char *name) {
    return !files_missing(scratch_path(name));
}

const char *scratch_newest(const char *folder, const char *ending) {
    struct file_list list = files_list_newest_first(scratch_path(folder), ending);
    const char *path = list.count ? scratch_format("%s", list.paths[0]) : NULL;
    files_list_free(&list);
    if (!path)
        fail_msg("%s holds no *%s", folder, ending);
    return path;
}

int scratch_count(const char *folder, const char *ending) {
    struct file_list list = files_list(scratch_path(folder), ending);
    const int count = list.count;
    files_list_free(&list);
    return count;
}

void scratch_check_text(const char *text, const char *part, bool wanted, const char *file,
                        int line) {
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "\"%s\" should %sbe in:\n%.8000s\n", part, wanted ? "" : "not ",
            text ? text : "(null)");
    _fail(file, line);
}
