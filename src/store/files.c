#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

#define TEMPORARY_PREFIX ".ttyarcade-"

enum {
    LINK_DEPTH_LIMIT = 40,
    STALE_SECONDS = 3600,
};

static bool refuse(struct fault *fault, const char *path, const char *what, const char *why) {
    *fault = (struct fault){0};
    text_fill(fault->file, sizeof fault->file, "%s", path);
    return problem_at(&fault->problem, (struct place){0}, "%s: %s", what, why);
}

bool files_fail(struct fault *fault, const char *path, const char *doing) {
    return refuse(fault, path, doing, strerror(errno));
}

static const char *why_not_ordinary(const struct stat *status) {
    if (S_ISREG(status->st_mode))
        return NULL;
    return S_ISDIR(status->st_mode) ? "it is a folder, not a file"
                                    : "it is a pipe or a device, not an ordinary file";
}

static int open_ordinary(const char *path, size_t *size, struct fault *fault) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        files_fail(fault, path, "cannot be read");
    } else if (why_not_ordinary(&status)) {
        refuse(fault, path, "cannot be read", why_not_ordinary(&status));
    } else {
        *size = (uintmax_t)status.st_size < SIZE_MAX ? (size_t)status.st_size : SIZE_MAX;
        return descriptor;
    }
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

static char *read_and_close(int descriptor, const char *path, size_t size, size_t *length,
                            struct fault *fault) {
    char *text = memory_resize(NULL, size + 1, 1);
    for (*length = 0; text && *length < size;) {
        const ssize_t got = read(descriptor, text + *length, size - *length);
        if (got == 0)
            break;
        if (got > 0) {
            *length += (size_t)got;
        } else if (errno != EINTR) {
            files_fail(fault, path, "cannot be read");
            free(text);
            text = NULL;
        }
    }
    if (text)
        text[*length] = '\0';
    close(descriptor);
    return text;
}

char *files_read(const char *path, size_t limit, size_t *length, struct fault *fault) {
    size_t size = 0;
    const int descriptor = open_ordinary(path, &size, fault);
    if (descriptor < 0)
        return NULL;
    if (size <= limit)
        return read_and_close(descriptor, path, size, length, fault);
    close(descriptor);
    const int shift = limit >> 20 ? 20 : 10;
    char why[64];
    text_fill(why, sizeof why, "the limit is %zu %s", limit >> shift, shift == 20 ? "MB" : "KB");
    refuse(fault, path, "the file is too large", why);
    return NULL;
}

char *files_read_head(const char *path, size_t limit, size_t *length, struct fault *fault) {
    size_t size = 0;
    const int descriptor = open_ordinary(path, &size, fault);
    if (descriptor < 0)
        return NULL;
    return read_and_close(descriptor, path, size < limit ? size : limit, length, fault);
}

bool files_missing(const char *path) {
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

const char *files_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool files_has_ending(const char *path, const char *ending) {
    const size_t length = strlen(path);
    return length >= strlen(ending) && strcasecmp(path + length - strlen(ending), ending) == 0;
}

static char *beside(const char *path, const char *name) {
    return text_format("%.*s%s", (int)(files_base_name(path) - path), path, name);
}

bool files_make_folder(const char *path, struct fault *fault) {
    char *partial = text_format("%s/", path);
    bool made = true;
    for (char *slash = partial; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = access(partial, F_OK) == 0 || mkdir(partial, 0700) == 0 || errno == EEXIST ||
               files_fail(fault, partial, "the folder cannot be made");
        *slash = '/';
    }
    free(partial);
    return made;
}

// realpath will not do: the file that a link names may not exist yet.
static char *follow_links(const char *path) {
    char *target = text_copy(path);
    char link[PATH_MAX];
    for (int depth = 0; depth < LINK_DEPTH_LIMIT; depth++) {
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            break;
        link[length] = '\0';
        char *next = link[0] == '/' ? text_copy(link) : beside(target, link);
        free(target);
        target = next;
    }
    return target;
}

bool files_write_at(int descriptor, const char *text, size_t length, size_t offset) {
    for (size_t done = 0; done < length;) {
        const ssize_t put = pwrite(descriptor, text + done, length - done, (off_t)(offset + done));
        if (put < 0 && errno != EINTR)
            return false;
        done += put > 0 ? (size_t)put : 0;
    }
    return true;
}

// Unlike mkstemp, this lets the umask decide a new file's mode.
static int create_temporary(const char *target, char **temporary) {
    for (int attempt = 0;; attempt++) {
        char name[64];
        text_fill(name, sizeof name, TEMPORARY_PREFIX "%ld-%d", (long)getpid(), attempt);
        *temporary = beside(target, name);
        const int descriptor = open(*temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
        free(*temporary);
    }
}

// `old` is NULL for a new file. Returns the locked descriptor, or -1 and errno.
static int replace(const char *target, const struct stat *old, struct file_filler filler) {
    char *temporary = NULL;
    int descriptor = create_temporary(target, &temporary);
    if (descriptor >= 0) {
        // Some file systems have no locks, owners or modes; the contents matter more.
        flock(descriptor, LOCK_EX | LOCK_NB);
        if (old) {
            (void)!fchown(descriptor, old->st_uid, old->st_gid);
            fchmod(descriptor, old->st_mode & 0777);
        }
        if (!filler.fill(descriptor, filler.context) ||
            ((old || !filler.hasty) && fsync(descriptor) != 0) || rename(temporary, target) != 0) {
            const int cause = errno;
            unlink(temporary);
            close(descriptor);
            descriptor = -1;
            errno = cause;
        }
    }
    free(temporary);
    return descriptor;
}

int files_write_and_hold(const char *path, struct file_filler filler, struct fault *fault) {
    char *target = follow_links(path);
    char *folder = beside(target, ".");
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    int descriptor = -1;
    if (exists && why_not_ordinary(&old)) {
        refuse(fault, path, "cannot be written", why_not_ordinary(&old));
    } else if (exists ? access(target, W_OK) != 0 : errno != ENOENT) {
        files_fail(fault, path, "cannot be written");
    } else if (exists || files_make_folder(folder, fault)) {
        descriptor = replace(target, exists ? &old : NULL, filler);
        if (descriptor < 0)
            files_fail(fault, path, "cannot be written");
    }
    free(folder);
    free(target);
    return descriptor;
}

struct bytes {
    const char *text;
    size_t length;
};

static bool fill_with_bytes(int descriptor, void *context) {
    const struct bytes *bytes = context;
    return files_write_at(descriptor, bytes->text, bytes->length, 0);
}

bool files_write_atomically(const char *path, const char *text, size_t length,
                            struct fault *fault) {
    const struct file_filler filler = {fill_with_bytes, &(struct bytes){text, length}};
    const int descriptor = files_write_and_hold(path, filler, fault);
    if (descriptor >= 0)
        close(descriptor);
    return descriptor >= 0;
}

bool files_set_aside(const char *path, struct fault *fault) {
    char *aside = text_format("%s" FILES_ASIDE_MARK, path);
    for (int number = 2; access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = text_format("%s" FILES_ASIDE_MARK "-%d", path, number);
    }
    const bool moved = rename(path, aside) == 0;
    const struct problem cause = fault->problem;
    if (moved)
        problem_at(&fault->problem, cause.place, "damaged, so set aside as *%s: %s",
                   aside + strlen(path), cause.message);
    free(aside);
    return moved;
}

void files_sweep(const char *folder) {
    DIR *stream = opendir(folder);
    if (!stream)
        return;
    for (const struct dirent *entry; (entry = readdir(stream));) {
        struct stat status;
        if (strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0 &&
            fstatat(dirfd(stream), entry->d_name, &status, 0) == 0 &&
            time(NULL) - status.st_mtime > STALE_SECONDS)
            unlinkat(dirfd(stream), entry->d_name, 0);
    }
    closedir(stream);
}

struct file_stamp files_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (struct file_stamp){0};
    return (struct file_stamp){(uint64_t)status.st_dev, status.st_ino, (uint64_t)status.st_size,
                               status.st_mtim, status.st_ctim};
}

static int compare_times(struct timespec a, struct timespec b) {
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? -1 : 1;
    return (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

bool files_stamp_equal(struct file_stamp a, struct file_stamp b) {
    return a.device == b.device && a.inode == b.inode && a.size == b.size &&
           compare_times(a.modified, b.modified) == 0 && compare_times(a.changed, b.changed) == 0;
}

struct dated_path {
    char *path;
    struct timespec modified;
};

static int compare_dated_paths(const void *first, const void *second) {
    const struct dated_path *a = first;
    const struct dated_path *b = second;
    const int by_age = compare_times(b->modified, a->modified);
    return by_age ? by_age : strcmp(a->path, b->path);
}

static struct file_list list_folder(const char *folder, const char *ending, bool by_age) {
    DIR *stream = opendir(folder);
    if (!stream)
        return (struct file_list){0};
    size_t count = 0;
    size_t capacity = 0;
    struct dated_path *found = memory_grow(NULL, count, &capacity, sizeof *found);
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (entry->d_name[0] == '.' || !files_has_ending(entry->d_name, ending))
            continue;
        struct stat status = {0};
        if (by_age)
            fstatat(dirfd(stream), entry->d_name, &status, 0);
        found = memory_grow(found, count, &capacity, sizeof *found);
        found[count++] =
            (struct dated_path){text_format("%s/%s", folder, entry->d_name), status.st_mtim};
    }
    closedir(stream);
    qsort(found, count, sizeof *found, compare_dated_paths);
    const struct file_list list = {memory_zeroed(count, sizeof *list.paths), (int)count};
    for (size_t i = 0; i < count; i++)
        list.paths[i] = found[i].path;
    free(found);
    return list;
}

struct file_list files_list(const char *folder, const char *ending) {
    return list_folder(folder, ending, false);
}

struct file_list files_list_newest_first(const char *folder, const char *ending) {
    return list_folder(folder, ending, true);
}

void files_list_free(struct file_list *list) {
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (struct file_list){0};
}
