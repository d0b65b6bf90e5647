#include "screens/editor/desk.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"
#include "screens/widgets.h"

void question_ask(struct desk *desk, enum question question) {
    desk->question = question;
    if (question == QUESTION_RESIZE) {
        const struct size size = easel_map(&desk->easel)->size;
        text_fill(desk->field.text, sizeof desk->field.text, "%dx%d", size.width, size.height);
    } else if (question == QUESTION_SAVE_AS) {
        text_fill(desk->field.text, sizeof desk->field.text, "%s", desk->sheet.path);
    } else {
        return;
    }
    desk->field_is_fresh = question == QUESTION_RESIZE;
    desk->remark[0] = 0;
}

static void save_to(struct desk *desk, struct app *app, const char *path) {
    struct fault fault;
    if (!sheet_save(&desk->sheet, path, &fault)) {
        char *summary = fault_summary(&fault);
        text_fill(desk->remark, sizeof desk->remark, "%s", summary);
        free(summary);
        question_ask(desk, QUESTION_FAILED);
        return;
    }
    desk->question = QUESTION_NONE;
    desk->saved_position = journal_position(&desk->journal);
    text_fill(desk->notice, sizeof desk->notice, "Saved %s", desk->sheet.path);
    if (desk->leaving)
        app_pop(app);
}

void question_save(struct desk *desk, struct app *app, bool then_leave) {
    desk->leaving = then_leave;
    if (sheet_changed_on_disk(&desk->sheet))
        question_ask(desk, QUESTION_OVERWRITE);
    else
        save_to(desk, app, desk->sheet.path);
}

static void answer_save_as(struct desk *desk, struct app *app, const struct input *input) {
    const char *path = desk->field.text;
    if (input->character != '\n')
        field_press(&desk->field, input);
    else if (strcmp(path, desk->sheet.path) == 0)
        question_save(desk, app, desk->leaving);
    else if (files_stamp(path).inode)
        text_fill(desk->remark, sizeof desk->remark, "That file exists; choose another name.");
    else if (*path)
        save_to(desk, app, path);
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

static void resize(struct desk *desk, struct size size) {
    const struct option *option = &desk->sheet.options[desk->easel.option];
    const bool square = easel_is_square(&desk->easel);
    if (min_int(size.width, size.height) < max_int(option->min, 1) ||
        (square && size.width != size.height)) {
        text_fill(desk->remark, sizeof desk->remark, "Each side must be from %d to %d%s.",
                  option->min, option->max, square ? ", and the two alike" : "");
        return;
    }
    journal_begin(&desk->journal);
    easel_replace(&desk->easel, shape_resized(easel_map(&desk->easel), size));
    desk->question = QUESTION_NONE;
}

static void answer_resize(struct desk *desk, const struct input *input) {
    const struct option *option = &desk->sheet.options[desk->easel.option];
    const struct size size = typed_size(desk->field.text, option->max);
    if (input->character == '\n') {
        resize(desk, size);
    } else if (input_is_direction(input)) {
        struct point step = point_step((struct point){0}, (enum direction)input->kind);
        if (easel_is_square(&desk->easel))
            step.x = step.y = step.x + step.y;
        text_fill(desk->field.text, sizeof desk->field.text, "%dx%d",
                  clamp_int(size.width + step.x, option->min, option->max),
                  clamp_int(size.height + step.y, option->min, option->max));
    } else {
        if (desk->field_is_fresh && input->character)
            desk->field.text[0] = 0;
        if (field_press(&desk->field, input))
            desk->field_is_fresh = false;
    }
}

static void answer_mirror(struct desk *desk, uint32_t key) {
    if (key - '1' >= MIRROR_COUNT)
        return;
    const struct mark *marks = desk->sheet.options[desk->easel.option].marks;
    journal_begin(&desk->journal);
    easel_replace(&desk->easel,
                  shape_mirrored(easel_map(&desk->easel), (enum mirror)(key - '1'), marks));
    desk->question = QUESTION_NONE;
}

static void answer_restore(struct desk *desk, int key) {
    if (key != 'y' && key != 'n')
        return;
    journal_begin(&desk->journal);
    for (int i = 0; key == 'y' && desk->sheet.options[i].key; i++)
        journal_set(&desk->journal, i, value_copy(&desk->rescued.values[i]));
    if (key == 'n' || !desk_is_dirty(desk))
        sheet_drop_rescue(&desk->sheet);
    if (desk->page.open)
        settings_page_open(desk);
    desk->question = QUESTION_NONE;
}

// Where work is at stake the answers are y and n alone, which no stray movement key can give.
static void answer_leave(struct desk *desk, struct app *app, int key) {
    if (key == 'y' || key == '\n') {
        question_save(desk, app, true);
    } else if (key == 'n') {
        desk->discarded = true;
        sheet_drop_rescue(&desk->sheet);
        app_pop(app);
    }
}

void question_press(struct desk *desk, struct app *app, const struct input *input) {
    const int key = input->character < 128 ? tolower((int)input->character) : 0;
    const bool backs_out = input->kind == INPUT_BACK && desk->question != QUESTION_SAVE_AS &&
                           desk->question != QUESTION_LEAVE;
    // Rescued work would go with the next save, so that question has to be answered.
    const bool dismissed =
        (input->kind == INPUT_ESCAPE || backs_out) && desk->question != QUESTION_RESTORE;
    if (dismissed || desk->question == QUESTION_HELP) {
        desk->question = QUESTION_NONE;
        return;
    }
    switch (desk->question) {
    case QUESTION_MIRROR:
        answer_mirror(desk, input->character);
        break;
    case QUESTION_RESIZE:
        answer_resize(desk, input);
        break;
    case QUESTION_RESTORE:
        answer_restore(desk, key);
        break;
    case QUESTION_LEAVE:
        answer_leave(desk, app, key);
        break;
    case QUESTION_SAVE_AS:
        answer_save_as(desk, app, input);
        break;
    default:
        if (key == 'e')
            question_ask(desk, QUESTION_SAVE_AS);
        else if (key == 'n')
            desk->question = QUESTION_NONE;
        else if (key == 'y' && desk->question == QUESTION_OVERWRITE)
            save_to(desk, app, desk->sheet.path);
        else if (key == 'y')
            question_save(desk, app, desk->leaving);
    }
}

#define COMMON_HELP                     \
    "u      undo       U    redo\n"     \
    "p      play       tab  AI tries\n" \
    "ctrl-s save       q    back"

static const char map_help[] =
    "space  paint      x    erase\n"
    "0-9    brush      [ ]  more\n"
    "e      pen        n    line\n"
    "b      box        f    fill\n"
    "r      resize     m    mirror\n"
    "o      options    g    to fault\n" COMMON_HELP "\n"
    "Type a mark such as @ to place it. Drag to paint; right click erases.";

static const char settings_help[] = "←→     change     a digit types\n" COMMON_HELP;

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

void question_draw(const struct desk *desk, struct canvas *canvas) {
    const enum question question = desk->question;
    const bool typed = question == QUESTION_RESIZE || question == QUESTION_SAVE_AS;
    const bool remarked = (typed || question == QUESTION_FAILED) && desk->remark[0];
    const char *help = desk->page.open ? settings_help : map_help;
    char *text =
        text_format("%s%s%s%s%s%s", question == QUESTION_HELP ? help : dialogs[question].text,
                    typed ? "\n\n" : "", typed ? desk->field.text : "", typed ? "_" : "",
                    remarked ? "\n\n" : "", remarked ? desk->remark : "");
    widget_dialog(canvas, dialogs[question].role, dialogs[question].title, text,
                  dialogs[question].keys);
    free(text);
}
