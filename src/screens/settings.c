#include "screens/settings.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/preferences.h"
#include "games/games.h"
#include "screens/form.h"
#include "screens/preview.h"
#include "screens/sideshow.h"
#include "screens/tour.h"
#include "screens/widgets.h"
#include "store/bindings.h"
#include "store/themes.h"

enum {
    PAGE_WIDTH = 100,
    PAGE_HEIGHT = 30,
    TABS_ROW = 2,
    FORM_ROW = 4,
    FORM_WIDTH = 35,
    PREVIEW_LEAST_WIDTH = 36,
};

enum { TAB_GENERAL, TAB_KEYS, TAB_FIRST_GAME };

struct settings_screen {
    struct screen screen;
    int tab;
    struct settings shown; // a view of part of the config
    struct form form;
    bool binding; // waiting for a key to bind
    char **themes;
    struct sideshow show;   // a game in motion, for themes and preferences
    struct preview preview; // the start of free play, for rules
    struct point origin;
    int page_width;
};

static int tab_count(void) {
    return TAB_FIRST_GAME + games_count();
}

static const char *tab_name(int tab) {
    if (tab >= TAB_FIRST_GAME)
        return games[tab - TAB_FIRST_GAME]->id;
    return tab == TAB_KEYS ? preference_options[PREFER_KEYS].key : "general";
}

// The game's small showpiece, drawn and played as the player prefers. Numbers are left alone,
// since they could make the AI think long.
static void start_show(struct settings_screen *screen, const struct app *app) {
    const int game = max_int(0, screen->tab - TAB_FIRST_GAME);
    const struct settings *chosen = &app->config->games[game];
    struct level level = tour_showcase(games[game]);
    for (int i = 0; chosen->options[i].key; i++)
        if (chosen->options[i].preference && chosen->options[i].type != OPTION_INTEGER)
            settings_put(&level.settings, i, value_copy(&chosen->values[i]));
    sideshow_start(&screen->show, level, app);
}

static void start_preview(struct settings_screen *screen, const struct app *app) {
    struct level level = config_free_play(app->config, games[screen->tab - TAB_FIRST_GAME]);
    preview_show(&screen->preview, &level, 1, app);
    level_free(&level);
}

static bool is_on_rule(const struct settings_screen *screen) {
    return screen->tab >= TAB_FIRST_GAME &&
           !screen->shown.options[form_option(&screen->form)].preference;
}

static bool has_room_for_picture(const struct settings_screen *screen) {
    return screen->tab != TAB_KEYS && screen->page_width >= FORM_WIDTH + PREVIEW_LEAST_WIDTH;
}

static bool is_for_players(const struct option *option) {
    return form_is_single(option) && option != &preference_options[PREFER_IDLE_LIMIT];
}

static void open_tab(struct settings_screen *screen, struct app *app, int tab) {
    struct config *config = app->config;
    screen->tab = wrap_int(tab, tab_count());
    if (screen->tab >= TAB_FIRST_GAME)
        screen->shown = config->games[screen->tab - TAB_FIRST_GAME];
    else if (screen->tab == TAB_KEYS)
        screen->shown = (struct settings){preference_options[PREFER_KEYS].members,
                                          config->program.values[PREFER_KEYS].items};
    else
        screen->shown = config->program;
    screen->form = form_open(&screen->shown, is_for_players);
    if (screen->tab == TAB_GENERAL)
        screen->form.offer = (struct form_offer){PREFER_THEME, (const char *const *)screen->themes};
    if (screen->tab == TAB_KEYS)
        sideshow_stop(&screen->show);
    else
        start_show(screen, app);
    if (screen->tab >= TAB_FIRST_GAME)
        start_preview(screen, app);
}

static void commit(struct settings_screen *screen, struct app *app, int row, struct value value) {
    const struct option *option = &screen->shown.options[row];
    config_put(&screen->shown, row, value);
    if (screen->tab < TAB_FIRST_GAME) {
        app_reconfigure(app);
    } else {
        app->config->overrides[screen->tab - TAB_FIRST_GAME].values[row].given = false;
        if (option->preference)
            start_show(screen, app);
        start_preview(screen, app);
        if (screen->preview.mistake)
            app_notify(app, "Free play cannot start like this: %s", screen->preview.mistake);
    }
    struct fault fault;
    const char *section = screen->tab == TAB_GENERAL ? NULL : tab_name(screen->tab);
    if (!app->kiosk &&
        !config_save(app->config, section, option->key, &screen->shown.values[row], &fault)) {
        char *summary = fault_summary(&fault);
        app_notify(app, "Changed for now, but not saved. %s", summary);
        free(summary);
    }
}

static struct field word_for(uint32_t character) {
    struct field word = {0};
    if (character == ' ' || character == '\t')
        text_fill(word.text, sizeof word.text, "%s", character == ' ' ? "space" : "tab");
    else
        field_press(&word, &(struct input){INPUT_CHARACTER, character});
    return word;
}

static void bind_key(struct settings_screen *screen, struct app *app, const struct input *input) {
    const int command = form_option(&screen->form);
    const struct value *commands = screen->shown.values;
    const struct field word = word_for(input->character);
    const int owner = bindings_find(&app->config->program.values[PREFER_KEYS], input->character);
    if (!*word.text) {
        app_notify(app, "That key cannot be changed. Use a letter, a sign, Space or Tab.");
    } else if (owner == INPUT_BACK && commands[owner].count == 1) {
        app_notify(app, "That is the only key for going back. Give Back another one first.");
    } else if (owner != command && commands[command].count == screen->shown.options[command].max) {
        app_notify(app, "This command cannot have any more keys.");
    } else {
        if (owner >= 0 && owner != command)
            app_notify(app, "Took %s from %s%s.", word.text, screen->shown.options[owner].key,
                       commands[owner].count == 1 ? ", which now has no key" : "");
        commit(screen, app, command, bindings_toggled(&commands[command], word.text));
    }
}

// Where they do not all fit, only the open tab shows. Returns an empty place for the others.
static struct rect tab_place(const struct settings_screen *screen, int tab) {
    int x = 1;
    int total = 1;
    for (int i = 0; i < tab_count(); i++) {
        x = i == tab ? total : x;
        total += text_width(tab_name(i)) + 2;
    }
    const int width = text_width(tab_name(tab)) + 2;
    if (total <= screen->page_width)
        return (struct rect){x, TABS_ROW, width, 1};
    if (tab == screen->tab)
        return (struct rect){1, TABS_ROW, width, 1};
    const struct rect before = tab_place(screen, wrap_int(tab - 1, tab_count()));
    const int left = before.x + before.width;
    return (struct rect){left, TABS_ROW,
                         before.width && left + width < screen->page_width ? width : 0, 1};
}

static bool press_tabs(struct settings_screen *screen, struct app *app, const struct input *input) {
    int wanted = screen->tab + (input->character == '\t' || input->character == ']') -
                 (input->character == '[');
    for (int tab = 0; input->kind == INPUT_CLICK && tab < tab_count(); tab++)
        if (rect_contains(tab_place(screen, tab), input->at))
            wanted = tab;
    if (wanted == screen->tab)
        return false;
    open_tab(screen, app, wanted);
    return true;
}

static void press(struct screen *base, struct app *app, const struct input *raw) {
    struct settings_screen *screen = (struct settings_screen *)base;
    const struct input input = input_within(raw, screen->origin);
    if (screen->binding) {
        screen->binding = input.kind == INPUT_RELEASE || input.kind == INPUT_DRAG ||
                          input.kind == INPUT_INTERRUPTION;
        if (!screen->binding && input.kind != INPUT_ESCAPE && !input_is_mouse(&input))
            bind_key(screen, app, &input);
        return;
    }
    if (!screen->form.typing && press_tabs(screen, app, &input))
        return;
    const enum form_event event = form_press(&screen->form, &input);
    const int row = screen->form.changed;
    if (screen->tab == TAB_KEYS && screen->form.typing) {
        screen->form.typing = false;
        screen->binding = true;
    } else if (event == FORM_CHANGED) {
        commit(screen, app, row, value_copy(&screen->shown.values[row]));
    } else if (event == FORM_IGNORED && input_goes_back(&input)) {
        app_pop(app);
    }
}

static void update(struct screen *base, struct app *app) {
    struct settings_screen *screen = (struct settings_screen *)base;
    if (!is_on_rule(screen) && has_room_for_picture(screen))
        sideshow_update(&screen->show, app);
}

static void draw_tabs(const struct settings_screen *screen, struct canvas *page) {
    for (int tab = 0; tab < tab_count(); tab++) {
        const struct rect place = tab_place(screen, tab);
        const char *name = tab_name(tab);
        const struct style style = tab == screen->tab
                                       ? style_with(style_bold(ROLE_ACCENT), STYLE_REVERSE)
                                       : style_of(ROLE_MUTED);
        if (place.width)
            canvas_print(page, place.x, place.y, style, " %c%s ", toupper(*name), name + 1);
    }
}

static void draw_keys(const struct settings_screen *screen, struct canvas *page) {
    struct key_hint keys[] = {
        form_keys(&screen->form)[0], {"bksp", "default"}, {"tab", "page"}, {"esc", "back"}, {0}};
    if (screen->tab == TAB_KEYS)
        keys[0].does = "bind";
    widget_keys(page, screen->form.typing ? form_keys(&screen->form) : keys);
}

static void draw_binding(const struct settings_screen *screen, struct canvas *page) {
    static const struct key_hint keys[] = {{"esc", "cancel"}, {0}};
    char *title =
        text_format("A key for %s", screen->shown.options[form_option(&screen->form)].key);
    widget_dialog(page, ROLE_ACCENT, title,
                  "Press a key to add it, or one that is there already to remove it.", keys);
    free(title);
}

static void draw(struct screen *base, struct app *app, struct canvas *canvas) {
    struct settings_screen *screen = (struct settings_screen *)base;
    struct canvas page =
        widget_page(canvas, (struct size){PAGE_WIDTH, PAGE_HEIGHT}, &screen->origin);
    if (screen->page_width != page.width)
        app_wake_in(app, 0);
    screen->page_width = page.width;
    widget_header(&page, "Settings", NULL, app->kiosk ? "for this visit" : "saved as you go");
    draw_tabs(screen, &page);

    const bool beside = has_room_for_picture(screen);
    const int height = page.height - FORM_ROW - 2;
    form_draw(&screen->form, &page,
              (struct rect){0, FORM_ROW, beside ? FORM_WIDTH : page.width - 1, height + 1});
    const struct rect picture = {FORM_WIDTH + 1, FORM_ROW, page.width - FORM_WIDTH - 1, height};
    if (beside && is_on_rule(screen))
        preview_draw(&screen->preview, app, &page, picture);
    else if (beside)
        sideshow_draw(&screen->show, app, &page, picture);
    draw_keys(screen, &page);
    if (screen->binding)
        draw_binding(screen, &page);
}

static void reveal(struct screen *base, struct app *app) {
    struct settings_screen *screen = (struct settings_screen *)base;
    open_tab(screen, app, screen->tab);
}

static void destroy(struct screen *base, struct app *app) {
    (void)app;
    struct settings_screen *screen = (struct settings_screen *)base;
    sideshow_stop(&screen->show);
    preview_close(&screen->preview);
    themes_list_free(screen->themes);
    free(screen);
}

// Saving the name of a broken theme would keep the program from starting.
static char **sound_themes(void) {
    char **names = themes_list();
    char **kept = names;
    for (char **name = names; *name; name++) {
        if (themes_load(*name, &(struct theme){0}, &(struct fault){0}))
            *kept++ = *name;
        else
            free(*name);
    }
    *kept = NULL;
    return names;
}

struct screen *settings_screen(void) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct settings_screen *screen = memory_zeroed(1, sizeof *screen);
    screen->screen.type = &type;
    screen->themes = sound_themes();
    return &screen->screen;
}
