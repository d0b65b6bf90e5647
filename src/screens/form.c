#include "screens/form.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "store/map_size.h"
#include "store/wording.h"
#include "store/yaml/value_text.h"

enum {
    ARROW_WIDTH = 2,
    WIDE_WIDTH = 70, // from here on the help needs a row less
};

static const struct option *option_at(const struct form *form, int item) {
    const struct form_row row = form->rows[item];
    const struct option *option = &form->settings->options[row.option];
    return row.member < 0 ? option : &option->members[row.member];
}

static struct value *value_at(const struct form *form, int item) {
    const struct form_row row = form->rows[item];
    struct value *value = &form->settings->values[row.option];
    return row.member < 0 ? value : &value->items[row.member];
}

// "solid_tail" is shown as "Solid tail", "ai" as "AI", and a member after its group: "Fight blow".
static struct phrase label_at(const struct form *form, int item) {
    const char *key = form->settings->options[form->rows[item].option].key;
    struct phrase label = {0};
    phrase_add(&label, "%s", key);
    if (form->rows[item].member >= 0)
        phrase_add(&label, " %s", option_at(form, item)->key);
    const bool initials = strcmp(key, "ai") == 0 || strcmp(key, "ascii") == 0;
    for (char *at = label.text; *at; at++) {
        if (*at == '_')
            *at = ' ';
        else if (initials || at == label.text)
            *at = (char)toupper(*at);
    }
    return label;
}

static void add_row(struct form *form, struct form_row row) {
    if (form->list.count == COUNT_OF(form->rows))
        return;
    const int item = form->list.count++;
    form->rows[item] = row;
    form->label_width = max_int(form->label_width, text_width(label_at(form, item).text) + 1);
}

struct form form_open(struct settings *settings, bool (*shows)(const struct option *option)) {
    struct form form = {.settings = settings};
    for (int i = 0; settings->options[i].key; i++) {
        const struct option *option = &settings->options[i];
        if (option->type == OPTION_MAP || option->type == OPTION_TABLE ||
            map_size_decides(settings, i) || !shows(option))
            continue;
        if (option->type != OPTION_GROUP)
            add_row(&form, (struct form_row){i, -1});
        for (int member = 0; option->type == OPTION_GROUP && option->members[member].key; member++)
            add_row(&form, (struct form_row){i, member});
    }
    return form;
}

bool form_is_single(const struct option *option) {
    return option->type != OPTION_GROUP;
}

int form_option(const struct form *form) {
    return form->list.count ? form->rows[form->list.selected].option : -1;
}

int form_height(const struct form *form) {
    return form->list.count + FORM_HELP_ROWS;
}

static const struct option *selected_option(const struct form *form) {
    return option_at(form, form->list.selected);
}

static struct value *selected_value(const struct form *form) {
    return value_at(form, form->list.selected);
}

static const char *const *offered(const struct form *form, int item) {
    const struct form_offer offer = form->offer;
    return offer.words && *offer.words && form->rows[item].option == offer.option ? offer.words
                                                                                  : NULL;
}

static bool steps(const struct form *form, int item) {
    return option_at(form, item)->type <= OPTION_CHOICE || offered(form, item);
}

static bool is_typed(const struct form *form, int item) {
    return option_at(form, item)->type == OPTION_INTEGER || !steps(form, item);
}

static struct phrase spell(const struct option *option, const struct value *value) {
    struct phrase phrase = {0};
    if (option->type == OPTION_INTEGER)
        phrase_add(&phrase, "%d", value->number);
    else if (option->type == OPTION_BOOLEAN)
        phrase_add(&phrase, "%s", value->number ? "on" : "off");
    else if (option->type == OPTION_CHOICE)
        phrase_add(&phrase, "%s", option->choices[value->number]);
    else if (value->text)
        phrase_add(&phrase, "%s", value->text);
    for (int i = 0; i < value->count; i++)
        phrase_add(&phrase, "%s%s", i ? " " : "", value->items[i].text);
    return phrase;
}

// A group is given for as long as any of its members is.
static void settle_group(struct value *group) {
    group->given = false;
    for (int i = 0; i < group->count; i++)
        group->given |= group->items[i].given;
}

static enum form_event change(struct form *form, struct value value) {
    form->changed = form_option(form);
    value_free(selected_value(form));
    *selected_value(form) = value;
    if (form->rows[form->list.selected].member >= 0)
        settle_group(&form->settings->values[form->changed]);
    form->typing = false;
    return FORM_CHANGED;
}

// There is always at least one.
static int count_words(const char *const *words) {
    int count = 1;
    while (words[count])
        count++;
    return count;
}

static enum form_event step(struct form *form, int by) {
    const struct option *option = selected_option(form);
    const struct value *value = selected_value(form);
    const char *const *words = offered(form, form->list.selected);
    if (words) {
        int at = count_words(words) - 1;
        while (at > 0 && (!value->text || strcasecmp(words[at], value->text) != 0))
            at--;
        const char *next = words[wrap_int(at + by, count_words(words))];
        return change(form, (struct value){.given = true, .text = text_copy(next)});
    }
    int number = value->number;
    if (option->type == OPTION_INTEGER)
        number = clamp_int(number + by, option->min, option->max);
    else if (option->type == OPTION_BOOLEAN)
        number = !number;
    else if (option->type == OPTION_CHOICE)
        number = wrap_int(number + by, count_words(option->choices));
    return number == value->number ? FORM_TAKEN
                                   : change(form, (struct value){.given = true, .number = number});
}

static enum form_event choose(struct form *form) {
    if (!is_typed(form, form->list.selected))
        return step(form, 1);
    const struct option *option = selected_option(form);
    const struct phrase now = spell(option, selected_value(form));
    if (strlen(now.text) + 1 >= sizeof form->field.text) {
        problem_at(&form->problem, (struct place){0}, "This is too long to edit here.");
        return FORM_TAKEN;
    }
    text_fill(form->field.text, sizeof form->field.text, "%s",
              option->type == OPTION_INTEGER ? "" : now.text);
    form->typing = true;
    return FORM_TAKEN;
}

static enum form_event press_typing(struct form *form, const struct input *input) {
    const struct option *option = selected_option(form);
    const bool enter = input->character == '\n';
    if (input->kind == INPUT_ESCAPE ||
        (enter && option->type == OPTION_INTEGER && !*form->field.text)) {
        form->typing = false;
    } else if (enter) {
        struct value value;
        if (value_text_parse(option, form->field.text, (struct place){0}, &value, &form->problem))
            return change(form, value);
    } else {
        field_press(&form->field, input);
    }
    return FORM_TAKEN;
}

// A click on an arrow of the selected row steps that way.
static enum form_event click(struct form *form, struct point at) {
    const int item = form->list.selected;
    const struct phrase now = spell(selected_option(form), selected_value(form));
    const int x = at.x - form->value_x;
    if (steps(form, item) && x < 0 && x >= -ARROW_WIDTH - 1)
        return step(form, -1);
    return steps(form, item) && x >= text_width(now.text) ? step(form, 1) : choose(form);
}

enum form_event form_press(struct form *form, const struct input *input) {
    if (!form->list.count)
        return FORM_IGNORED;
    *form->problem.message = '\0';
    if (form->typing)
        return press_typing(form, input);
    const enum list_event event = list_press(&form->list, input);
    if (event == LIST_MOVED)
        return FORM_TAKEN;
    if (event == LIST_CHOSEN)
        return input->kind == INPUT_CLICK ? click(form, input->at) : choose(form);
    if (input->kind == INPUT_LEFT || input->kind == INPUT_RIGHT)
        return step(form, input->kind == INPUT_LEFT ? -1 : 1);
    if (input->kind == INPUT_ERASE)
        return change(form, value_default(selected_option(form)));
    if (selected_option(form)->type != OPTION_INTEGER || input->character < '0' ||
        input->character > '9')
        return FORM_IGNORED;
    choose(form);
    return press_typing(form, input);
}

static void draw_row(const void *context, int item, bool selected, struct canvas *canvas) {
    const struct form *form = context;
    const int x = form->label_width + ARROW_WIDTH;
    canvas_text(canvas, 0, 0, selected ? style_bold(ROLE_PLAIN) : style_of(ROLE_MUTED),
                label_at(form, item).text);
    if (selected && form->typing) {
        field_draw(&form->field, canvas, (struct point){x, 0}, canvas->width - x);
        return;
    }
    const bool arrows = selected && steps(form, item);
    const struct phrase value = spell(option_at(form, item), value_at(form, item));
    const struct style style = selected ? style_bold(ROLE_ACCENT) : style_of(ROLE_PLAIN);
    const int end = canvas_text_within(canvas, x, 0, canvas->width - x - (arrows ? ARROW_WIDTH : 0),
                                       *value.text ? style : style_of(ROLE_MUTED),
                                       *value.text ? value.text : "(none)");
    if (arrows) {
        canvas_put(canvas, x - ARROW_WIDTH, 0, canvas_glyph(canvas, U'‹', '<'),
                   style_of(ROLE_MUTED));
        canvas_put(canvas, end + 1, 0, canvas_glyph(canvas, U'›', '>'), style_of(ROLE_MUTED));
    }
}

static void draw_help(const struct form *form, struct canvas *canvas, struct rect area) {
    if (*form->problem.message) {
        canvas_paragraph(canvas, area, style_of(ROLE_BAD), form->problem.message);
        return;
    }
    const struct option *option = selected_option(form);
    const bool number = option->type == OPTION_INTEGER;
    const char *help = number && form->typing ? "Type a number." : option->help;
    const int rows = canvas_paragraph(canvas, area, style_of(ROLE_MUTED), help);
    if (number && rows < area.height)
        canvas_print(canvas, area.x, area.y + rows, style_of(ROLE_MUTED), "%d to %d; default %d.",
                     option->min, option->max, option->fallback);
}

void form_draw(struct form *form, struct canvas *canvas, struct rect area) {
    if (!form->list.count)
        return;
    const int help_rows = FORM_HELP_ROWS - (area.width >= WIDE_WIDTH);
    const int rows = clamp_int(area.height - help_rows, 1, form->list.count);
    list_draw(&form->list, canvas, (struct rect){area.x, area.y, area.width, rows}, draw_row, form);
    form->value_x = area.x + ARROW_WIDTH + form->label_width + ARROW_WIDTH;
    draw_help(form, canvas,
              (struct rect){area.x + ARROW_WIDTH, area.y + rows + 1, area.width - ARROW_WIDTH,
                            area.height - rows - 1});
}

const struct key_hint *form_keys(const struct form *form) {
    static const struct key_hint typing[] = {{"enter", "keep"}, {"esc", "cancel"}, {0}};
    static const struct key_hint stepped[] = {
        {"←→", "change"}, {"↑↓", "choose"}, {"bksp", "default"}, {"q", "back", INPUT_BACK}, {0}};
    static const struct key_hint typed[] = {
        {"enter", "type"}, {"↑↓", "choose"}, {"bksp", "default"}, {"q", "back", INPUT_BACK}, {0}};
    if (form->typing)
        return typing;
    return form->list.count && steps(form, form->list.selected) ? stepped : typed;
}
