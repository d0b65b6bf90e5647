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

// Saves to `path`, which becomes the buffer's own. A failure changes nothing.
bool level_buffer_save(struct level_buffer *buffer, const char *path, struct fault *fault);

// Work that could be neither saved nor asked about, as on a hang-up, is put by in the state folder.
bool level_buffer_rescue(const struct level_buffer *buffer, struct fault *fault);

// The values that were put by for this file, which the caller frees. False if there are none.
bool level_buffer_load_rescue(const struct level_buffer *buffer, struct settings *values);
void level_buffer_drop_rescue(const struct level_buffer *buffer);

// A path among the player's own levels that no file has, as a new string.
char *level_buffer_fresh_path(const char *stem);
