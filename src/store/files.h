// Whole files and folders. Nothing here ever leaves a file half written.
#pragma once

#include <stddef.h>
#include <time.h>

#include "store/fault.h"

// Fills in "DOING: the reason in errno" and returns false.
bool files_fail(struct fault *fault, const char *path, const char *doing);

// Returns the bytes, which the caller frees, with a zero after them. NULL for anything but an
// ordinary file of at most `limit` bytes. It never blocks on a pipe or a device.
char *files_read(const char *path, size_t limit, size_t *length, struct fault *fault);

// The same, but a longer file is not refused: only its first `limit` bytes are read.
char *files_read_head(const char *path, size_t limit, size_t *length, struct fault *fault);

// True only where it is certain that there is no such file.
bool files_missing(const char *path);

// The file is afterwards either as it was or wholly new, even after a kill or on a full disk. A
// symbolic link is followed, the mode is kept, and missing folders are made.
bool files_write_atomically(const char *path, const char *text, size_t length, struct fault *fault);

// Writes a new file from its start. False, and errno, leaves the old one in its place.
struct file_filler {
    bool (*fill)(int descriptor, void *context);
    void *context;
    bool hasty; // where there is no older file to lose, do not wait for the disk
};

// The same, but returns a descriptor for writing that holds the file's lock, or -1.
int files_write_and_hold(const char *path, struct file_filler filler, struct fault *fault);

// All of it, or false and errno.
bool files_write_at(int descriptor, const char *text, size_t length, size_t offset);

// With every missing folder above it.
bool files_make_folder(const char *path, struct fault *fault);

#define FILES_ASIDE_MARK ".damaged"

// Renames a damaged file to a name that nothing reads or overwrites, and adds that to the fault.
bool files_set_aside(const char *path, struct fault *fault);

// Removes the temporary files that killed copies of the program left in a folder.
void files_sweep(const char *folder);

// What follows the last slash.
const char *files_base_name(const char *path);

// In any letter case.
bool files_has_ending(const char *path, const char *ending);

// Enough about a file to notice that it was changed, replaced or removed. All zeros if missing.
struct file_stamp {
    uint64_t device, inode, size;
    struct timespec modified, changed;
};

struct file_stamp files_stamp(const char *path);
bool files_stamp_equal(struct file_stamp a, struct file_stamp b);

// The paths in a folder, sorted, leaving out hidden files. Empty if it cannot be read.
struct file_list {
    char **paths;
    int count;
};

// `ending` is such as ".yaml", or "" for everything.
struct file_list files_list(const char *folder, const char *ending);
struct file_list files_list_newest_first(const char *folder, const char *ending);
void files_list_free(struct file_list *list);
