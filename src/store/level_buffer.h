// A level file that is open for editing. It need not be playable, and saving rewrites only the
// values that have changed.
#pragma once

#include "engine/level.h"
#include "store/fault.h"
#include "store/files.h"

struct level_buffer {
    char *path;
    const struct game *game;
    struct option *options; // every key of a level, then the game's
    struct settings values; // change these freely

    char *text; // as last read or written
    size_t length;
    struct file_stamp stamp;
};

// Where there is no file yet, it starts from `initial_text`, or else from a bare level of `game`.
// Either may be NULL. On failure there is nothing to close.
bool level_buffer_open(struct level_buffer *buffer, const char *path, const struct game *game,
                       const char *initial_text, struct fault *fault);
void level_buffer_close(struct level_buffer *buffer);

// The values as a level, which borrows them and is not freed.
struct level level_buffer_level(const struct level_buffer *buffer);

// Whether the two would be written alike.
bool level_buffer_values_equal(const struct value *a, const struct value *b);

// Whether someone else has written the file since it was opened or saved.
bool level_buffer_changed_on_disk(const struct level_buffer *buffer);

// A save is made in three steps, so that the slow one can run on another thread while the values go
// on being changed. Only one may be under way for a buffer.
struct level_save {
    const struct level_buffer *buffer; // only its text is read
    char *path;
    struct settings values; // as they were at the beginning
    char *text;             // NULL unless it was written
    struct file_stamp stamp;
    struct fault fault;
};

struct level_save level_save_begin(const struct level_buffer *buffer, const char *path);
void level_save_write(struct level_save *save);

// On success the path becomes the buffer's own. A failure changes nothing, and leaves `fault`.
bool level_save_end(struct level_save *save, struct level_buffer *buffer);

// Work that could be neither saved nor asked about, as on a hang-up, is put by in the state folder.
bool level_buffer_rescue(const struct level_buffer *buffer, struct fault *fault);

// The values that were put by for this file, which the caller frees. False if there are none.
bool level_buffer_load_rescue(const struct level_buffer *buffer, struct settings *values);
void level_buffer_drop_rescue(const struct level_buffer *buffer);

// A path among the player's own levels that no file has, as a new string.
char *level_buffer_fresh_path(const char *stem);
