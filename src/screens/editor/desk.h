// The editor's state, shared by editor.c (the screen), questions.c (its dialogs) and
// settings_page.c (everything in a level but the map).
#pragma once

#include "screens/editor/easel.h"
#include "screens/editor/judge.h"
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
    struct settings scratch; // what the form changes, before it goes into the journal
    uint64_t revision;       // of the journal, when that was copied

    struct preview preview; // a game without maps is shown beside its settings
};

struct desk {
    struct screen screen;
    struct sheet sheet;
    struct journal journal;
    uint64_t saved_position; // of the journal
    bool discarded;

    bool has_map;
    struct easel easel;
    struct settings_page page;
    struct judge judge;
    char notice[400]; // shown above the judgement, until the next key

    enum question question;
    bool leaving;     // once the save that is under way succeeds
    char remark[600]; // what went wrong, for the question
    struct field field;
    bool field_is_fresh; // the first character typed replaces it
    struct settings rescued;
};

static inline bool desk_is_dirty(const struct desk *desk) {
    return journal_position(&desk->journal) != desk->saved_position;
}

void question_ask(struct desk *desk, enum question question);
void question_press(struct desk *desk, struct app *app, const struct input *input);
void question_draw(const struct desk *desk, struct canvas *canvas);

// Saves, or asks what stands in the way. With `then_leave`, success closes the editor.
void question_save(struct desk *desk, struct app *app, bool then_leave);

void settings_page_open(struct desk *desk);
void settings_page_close(struct desk *desk);

// False if it has no use for the key.
bool settings_page_press(struct desk *desk, const struct input *input);
void settings_page_draw(struct desk *desk, struct app *app, struct canvas *canvas,
                        struct rect area);
