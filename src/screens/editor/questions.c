#include "screens/editor/editor_state.h"

#include <ctype.h>
#include <string.h>

#include "base/draft.h"
#include "base/numbers.h"
#include "screens/widgets.h"

void question_ask(struct editor *editor, enum question question) {
    editor->question = question;
    if (question == QUESTION_RESIZE) {
        const struct size size = map_pane_map(&editor->pane)->size;
        text_fill(editor->field.text, sizeof editor->field.text, "%dx%d", size.width, size.height);
    } else if (question == QUESTION_SAVE_AS) {
        text_fill(editor->field.text, sizeof editor->field.text, "%s", editor->buffer.path);
    } else {
        return;
    }
    editor->field_is_fresh = question == QUESTION_RESIZE;
    editor->remark[0] = 0;
}

void question_tell_failure(struct editor *editor, const struct fault *fault) {
    char *summary = fault_summary(fault);
    text_fill(editor->remark, sizeof editor->remark, "%s", summary);
    free(summary);
    question_ask(editor, QUESTION_FAILED);
}

void question_save(struct editor *editor, struct app *app, bool then_leave) {
    editor->leaving = then_leave;
    if (level_buffer_changed_on_disk(&editor->buffer))
        question_ask(editor, QUESTION_OVERWRITE);
    else
        chore_save(editor, app, editor->buffer.path);
}

// No shell has seen what is typed here, and a folder called ~ is a trap.
static char *typed_path(const char *text) {
    const char *home = getenv("HOME");
    return home && strncmp(text, "~/", 2) == 0 ? text_format("%s%s", home, text + 1)
                                               : text_copy(text);
}

static void answer_save_as(struct editor *editor, struct app *app, const struct input *input) {
    if (input->character != '\n') {
        field_press(&editor->field, input);
        return;
    }
    char *path = typed_path(editor->field.text);
    if (strcmp(path, editor->buffer.path) == 0)
        question_save(editor, app, editor->leaving);
    else if (files_stamp(path).inode)
        text_fill(editor->remark, sizeof editor->remark, "That file exists; choose another name.");
    else if (*path)
        chore_save(editor, app, path);
    free(path);
}

// "30x20", or one number for a square. Anything else is a size of 0.
static struct size typed_size(const char *text, int most) {
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const char *rest = end + strspn(end, " xX*,");
    const long height = *rest ? strtol(rest, &end, 10) : width;
    const bool sound =
        !end[strspn(end, " ")] && width > 0 && height > 0 && width <= most && height <= most;
    return sound ? (struct size){(int)width, (int)height} : (struct size){0};
}

static void resize(struct editor *editor, struct size size) {
    const struct option *option = &editor->buffer.options[editor->pane.option];
    const bool square = map_pane_is_square(&editor->pane);
    if (min_int(size.width, size.height) < max_int(option->min, 1) ||
        (square && size.width != size.height)) {
        text_fill(editor->remark, sizeof editor->remark, "Each side must be from %d to %d%s.",
                  option->min, option->max, square ? ", and the two alike" : "");
        return;
    }
    history_begin(&editor->history);
    map_pane_replace(&editor->pane, shape_resized(map_pane_map(&editor->pane), size));
    editor->question = QUESTION_NONE;
}

static void answer_resize(struct editor *editor, const struct input *input) {
    const struct option *option = &editor->buffer.options[editor->pane.option];
    const struct size size = typed_size(editor->field.text, option->max);
    if (input->character == '\n') {
        resize(editor, size);
    } else if (input_is_direction(input)) {
        struct point step = point_step((struct point){0}, (enum direction)input->kind);
        if (map_pane_is_square(&editor->pane))
            step.x = step.y = step.x + step.y;
        text_fill(editor->field.text, sizeof editor->field.text, "%dx%d",
                  clamp_int(size.width + step.x, option->min, option->max),
                  clamp_int(size.height + step.y, option->min, option->max));
    } else {
        if (editor->field_is_fresh && input->character)
            editor->field.text[0] = 0;
        if (field_press(&editor->field, input))
            editor->field_is_fresh = false;
    }
}

static void answer_mirror(struct editor *editor, uint32_t key) {
    if (key - '1' >= MIRROR_COUNT)
        return;
    history_begin(&editor->history);
    map_pane_mirror(&editor->pane, (enum mirror)(key - '1'));
    editor->question = QUESTION_NONE;
}

static void answer_restore(struct editor *editor, int key) {
    if (key != 'y' && key != 'n')
        return;
    history_begin(&editor->history);
    for (int i = 0; key == 'y' && editor->buffer.options[i].key; i++)
        history_set(&editor->history, i, value_copy(&editor->rescued.values[i]));
    if (key == 'n' || !editor_is_dirty(editor))
        level_buffer_drop_rescue(&editor->buffer);
    if (editor->page.open)
        settings_page_open(editor);
    editor->question = QUESTION_NONE;
}

// Where work is at stake the answers are y and n alone, which no stray movement key can give.
static void answer_leave(struct editor *editor, struct app *app, int key) {
    if (key == 'y' || key == '\n') {
        question_save(editor, app, true);
    } else if (key == 'n') {
        editor->discarded = true;
        level_buffer_drop_rescue(&editor->buffer);
        app_pop(app);
    }
}

void question_press(struct editor *editor, struct app *app, const struct input *input) {
    const int key = input->character < 128 ? tolower((int)input->character) : 0;
    const bool backs_out = input->kind == INPUT_BACK && editor->question != QUESTION_SAVE_AS &&
                           editor->question != QUESTION_LEAVE;
    // Rescued work would go with the next save, so that question has to be answered.
    const bool dismissed =
        (input->kind == INPUT_ESCAPE || backs_out) && editor->question != QUESTION_RESTORE;
    if (dismissed || editor->question == QUESTION_HELP) {
        editor->question = QUESTION_NONE;
        return;
    }
    switch (editor->question) {
    case QUESTION_MIRROR:
        answer_mirror(editor, input->character);
        break;
    case QUESTION_RESIZE:
        answer_resize(editor, input);
        break;
    case QUESTION_RESTORE:
        answer_restore(editor, key);
        break;
    case QUESTION_LEAVE:
        answer_leave(editor, app, key);
        break;
    case QUESTION_SAVE_AS:
        answer_save_as(editor, app, input);
        break;
    default:
        if (key == 'e')
            question_ask(editor, QUESTION_SAVE_AS);
        else if (key == 'n')
            editor->question = QUESTION_NONE;
        else if (key == 'y' && editor->question == QUESTION_OVERWRITE)
            chore_save(editor, app, editor->buffer.path);
        else if (key == 'y')
            question_save(editor, app, editor->leaving);
    }
}

// In two columns, of which the first has room for the longer keys.
static void write_keys(FILE *stream, const struct key_hint *hints) {
    for (int i = 0; hints[i].keys; i++) {
        const bool left = i % 2 == 0;
        const int key_gap = max_int(1, (left ? 7 : 5) - text_width(hints[i].keys));
        fprintf(stream, "%s%*s%s", hints[i].keys, key_gap, "", hints[i].does);
        if (left && hints[i + 1].keys)
            fprintf(stream, "%*s", 11 - text_width(hints[i].does), "");
        else
            fputc('\n', stream);
    }
}

static char *help_text(const struct editor *editor, const struct app *app) {
    static const struct key_hint on_map[] = {{"space", "paint"},
                                             {"x", "erase"},
                                             {"0-9", "brush"},
                                             {"[ ]", "more"},
                                             {"e", "pen"},
                                             {"n", "line"},
                                             {"b", "box"},
                                             {"f", "fill"},
                                             {"r", "resize"},
                                             {"m", "mirror"},
                                             {"o", "options"},
                                             {"g", "to fault"},
                                             {0}};
    static const struct key_hint on_page[] = {{"←→", "change"}, {"0-9", "type"}, {0}};
    static const struct key_hint anywhere[] = {{"u", "undo", INPUT_UNDO},
                                               {"U", "redo", INPUT_REDO},
                                               {"p", "play"},
                                               {"tab", "AI tries", INPUT_AUTOPILOT},
                                               {"^S", "save"},
                                               {"q", "back", INPUT_BACK},
                                               {0}};
    struct draft draft;
    draft_open(&draft);
    write_keys(draft.stream, editor->page.open ? on_page : on_map);
    write_keys(draft.stream, key_line_bound(app, anywhere).hints);
    if (!editor->page.open)
        fputs("Type a mark such as @ to place it. Drag to paint; right click erases.",
              draft.stream);
    return draft_close(&draft);
}

static const struct {
    const char *title, *text;
    enum role role;
    struct key_hint keys[4];
} dialogs[] = {
    [QUESTION_HELP] = {"Editor keys", "", ROLE_ACCENT, {{"any key", "back"}}},
    [QUESTION_MIRROR] = {"Mirror",
                         "1  left half onto the right\n2  top half onto the bottom\n"
                         "3  flip left and right\n4  flip top and bottom",
                         ROLE_ACCENT,
                         {{"1-4", "choose"}, {"esc", "cancel"}}},
    [QUESTION_RESIZE] = {"Resize",
                         "Type a size, or use the arrows.",
                         ROLE_ACCENT,
                         {{"enter", "resize"}, {"esc", "cancel"}}},
    [QUESTION_RESTORE] = {"Restore unsaved changes?",
                          "The editor last closed before they were saved.",
                          ROLE_WARNING,
                          {{"y", "restore"}, {"n", "drop"}}},
    [QUESTION_LEAVE] = {"Save your changes?",
                        "The level has unsaved changes.",
                        ROLE_WARNING,
                        {{"y", "save"}, {"n", "discard"}, {"esc", "stay"}}},
    [QUESTION_OVERWRITE] = {"Overwrite the file?",
                            "It has changed on disk since it was opened.",
                            ROLE_WARNING,
                            {{"y", "overwrite"}, {"e", "elsewhere"}, {"n", "no"}}},
    [QUESTION_FAILED] = {"Could not save",
                         "Your work is still here.",
                         ROLE_BAD,
                         {{"y", "retry"}, {"e", "elsewhere"}, {"esc", "back"}}},
    [QUESTION_SAVE_AS] = {"Save elsewhere",
                          "The path of a new file:",
                          ROLE_ACCENT,
                          {{"enter", "save"}, {"esc", "cancel"}}},
};

void question_draw(const struct editor *editor, const struct app *app, struct canvas *canvas) {
    const enum question question = editor->question;
    const bool typed = question == QUESTION_RESIZE || question == QUESTION_SAVE_AS;
    const bool remarked = (typed || question == QUESTION_FAILED) && editor->remark[0];
    char *text = question == QUESTION_HELP
                     ? help_text(editor, app)
                     : text_format("%s%s%s%s%s%s", dialogs[question].text, typed ? "\n\n" : "",
                                   typed ? editor->field.text : "", typed ? "_" : "",
                                   remarked ? "\n\n" : "", remarked ? editor->remark : "");
    widget_dialog(canvas, dialogs[question].role, dialogs[question].title, text,
                  dialogs[question].keys);
    free(text);
}
