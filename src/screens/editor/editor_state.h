// The editor's state, shared by editor.c (the screen), questions.c (its dialogs), chores.c (its
// slow work) and settings_page.c (everything in a level but the map).
#pragma once

#include "screens/editor/live_check.h"
#include "screens/editor/map_pane.h"
#include "screens/errand.h"
#include "screens/form.h"
#include "screens/preview.h"

enum question {
    QUESTION_NONE,
    QUESTION_HELP,
    QUESTION_MIRROR,
    QUESTION_RESIZE,
    QUESTION_RESTORE,   // work that an earlier run put by
    QUESTION_LEAVE,     // with unsaved changes
    QUESTION_OVERWRITE, // a file that changed on disk
    QUESTION_FAILED,    // to save
    QUESTION_SAVE_AS,
};

struct settings_page {
    bool open;
    struct form form;
    struct settings scratch; // what the form changes, before it goes into the history
    uint64_t revision;       // of the history, when that was copied

    struct preview preview; // a game without maps is shown beside its settings
};

struct chore {
    struct errand errand;          // never dropped: the editor waits for it instead
    const struct chore_type *type; // NULL while there is none
    struct editor *editor;
};

struct trial {
    const struct config *config;
    bool by_ai;
    struct screen *screen; // once it has been made, and until it is shown
    struct problem problem;
};

struct editor {
    struct screen screen;
    struct level_buffer buffer;
    struct history history;
    uint64_t saved_position; // of the history
    bool discarded;

    bool has_map;
    struct map_pane pane;
    struct settings_page page;
    struct live_check check;
    char notice[400]; // shown above the status, until the next key

    enum question question;
    bool leaving;     // once the save that is under way succeeds
    char remark[600]; // what went wrong, for the question
    struct field field;
    bool field_is_fresh; // the first character typed replaces it
    struct settings rescued;

    // A save has its own copy of the level, so editing goes on beside it.
    struct chore saving;
    struct level_save save;
    uint64_t saving_position;

    // Any other chore reads the level itself, so keys wait for it.
    struct chore working;
    struct map filled;
    struct trial trial;
};

static inline bool editor_is_dirty(const struct editor *editor) {
    return history_position(&editor->history) != editor->saved_position;
}

void question_ask(struct editor *editor, enum question question);
void question_tell_failure(struct editor *editor, const struct fault *fault);
void question_press(struct editor *editor, struct app *app, const struct input *input);
void question_draw(const struct editor *editor, const struct app *app, struct canvas *canvas);

// Saves, or asks what stands in the way. With `then_leave`, success closes the editor.
void question_save(struct editor *editor, struct app *app, bool then_leave);

void chore_save(struct editor *editor, struct app *app, const char *path);
void chore_try_out(struct editor *editor, struct app *app, bool by_ai);

// Takes up what the threads have finished, and starts what the map pane needs.
void chores_update(struct editor *editor, struct app *app);

// "Saving…", or NULL.
const char *chores_notice(const struct editor *editor);

// While it is true, the map may not even be drawn.
bool chores_hold_map(const struct editor *editor);

// Waits for them. A save or a fill is completed, and a trial thrown away.
void chores_end(struct editor *editor, struct app *app);

void settings_page_open(struct editor *editor);
void settings_page_close(struct editor *editor);

// False if it has no use for the key.
bool settings_page_press(struct editor *editor, const struct input *input);
void settings_page_draw(struct editor *editor, struct app *app, struct canvas *canvas,
                        struct rect area);
