#include "screens/menu.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/games.h"
#include "screens/help.h"
#include "screens/list.h"
#include "screens/logo.h"
#include "screens/lookup.h"
#include "screens/opening.h"
#include "screens/picker.h"
#include "screens/play.h"
#include "screens/replay.h"
#include "screens/scores.h"
#include "screens/settings.h"
#include "screens/sideshow.h"
#include "screens/tour.h"
#include "screens/widgets.h"

enum {
    PAGE_WIDTH = 130,
    PAGE_HEIGHT = 44,
    LIST_WIDTH = 24,
    SHOW_LEAST_WIDTH = 36,
};

// The rows are Continue, if there is a save, then the games, then the rest of these.
enum item {
    ITEM_CONTINUE,
    ITEM_GAME,
    ITEM_DEMO,
    ITEM_SCORES,
    ITEM_REPLAYS,
    ITEM_SETTINGS,
    ITEM_QUIT,
};

static const struct {
    const char *label, *about;
} items[] = {
    [ITEM_CONTINUE] = {"Continue"},
    [ITEM_DEMO] = {"Watch the demo", "The AIs play each game in turn. Tab takes over."},
    [ITEM_SCORES] = {"High scores", "The best results on every level."},
    [ITEM_REPLAYS] = {"Replays", "Watch a finished game, or take it over."},
    [ITEM_SETTINGS] = {"Settings", "Themes, keys, and each game's options."},
    [ITEM_QUIT] = {"Quit", "Back to the shell."},
};

struct menu {
    struct screen screen;
    uint64_t seed;
    bool seed_is_fixed;
    bool drawn, touched;
    struct list list;
    struct point origin;
    struct saves saves;
    struct lookup *awaited_saves;
    struct sideshow show;
};

static int first_game_row(const struct menu *menu) {
    return menu->saves.count > 0;
}

static enum item item_at(const struct menu *menu, int row) {
    row -= first_game_row(menu);
    if (row < 0)
        return ITEM_CONTINUE;
    return row < games_count() ? ITEM_GAME : (enum item)(ITEM_DEMO + row - games_count());
}

// NULL for a row that is about no one game.
static const struct game *game_at(const struct menu *menu, int row) {
    const enum item item = item_at(menu, row);
    if (item == ITEM_CONTINUE)
        return menu->saves.entries[0].game;
    return item == ITEM_GAME ? games[row - first_game_row(menu)] : NULL;
}

// Continue may come or go. Once the player has pressed a key, the cursor keeps to its item.
static void take_saves(struct menu *menu) {
    const int game_row = menu->list.selected - first_game_row(menu);
    if (lookup_is_done(menu->awaited_saves)) {
        saves_free(&menu->saves);
        menu->saves = lookup_take_saves(&menu->awaited_saves);
    }
    menu->list.count = first_game_row(menu) + games_count() + ITEM_QUIT - ITEM_DEMO + 1;
    menu->list.selected = menu->touched ? max_int(0, game_row + first_game_row(menu)) : 0;
}

static void update(struct screen *screen, struct app *app) {
    struct menu *menu = (struct menu *)screen;
    take_saves(menu);
    // The menu itself goes out first, and the show a frame later.
    if (!menu->drawn) {
        app_wake_in(app, 0);
        return;
    }
    const struct game *showing = menu->show.level.game;
    const struct game *wanted = game_at(menu, menu->list.selected);
    if (!wanted)
        wanted = showing ? showing : games[0];
    if (wanted != showing)
        sideshow_start(&menu->show, tour_showcase(wanted), app);
    sideshow_update(&menu->show, app);
}

static void open_tour(const struct menu *menu, struct app *app) {
    struct level level = tour_level(app->config, 0, menu->seed);
    play_open(app, &(struct play_setup){
                       .level = &level, .seed = menu->show.seed, .demo = true, .tour = true});
    level_free(&level);
}

static void choose(struct menu *menu, struct app *app) {
    switch (item_at(menu, menu->list.selected)) {
    case ITEM_CONTINUE:
        opening_continue(app, menu->saves.entries[0].path);
        break;
    case ITEM_GAME:
        app_push(app, picker_screen(game_at(menu, menu->list.selected), menu->seed,
                                    menu->seed_is_fixed));
        break;
    case ITEM_DEMO:
        open_tour(menu, app);
        break;
    case ITEM_SCORES:
        app_push(app, scores_screen());
        break;
    case ITEM_REPLAYS:
        app_push(app, replays_screen());
        break;
    case ITEM_SETTINGS:
        app_push(app, settings_screen());
        break;
    case ITEM_QUIT:
        app_pop(app);
        break;
    }
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct menu *menu = (struct menu *)screen;
    if (menu->awaited_saves && app_defer_early_key(app, input))
        return;
    const struct input local = input_within(input, menu->origin);
    const enum list_event event = list_press(&menu->list, &local);
    menu->touched |= input->kind != INPUT_INTERRUPTION;
    const int numbered = (int)input->character - '1';
    if (event == LIST_CHOSEN) {
        choose(menu, app);
    } else if (input->kind == INPUT_BACK) {
        app_pop(app);
    } else if (input->kind == INPUT_HELP) {
        app_push(app, help_screen(game_at(menu, menu->list.selected)));
    } else if (numbered >= 0 && numbered < games_count()) {
        menu->list.selected = first_game_row(menu) + numbered;
        choose(menu, app);
    }
}

static void draw_item(const void *context, int row, bool selected, struct canvas *canvas) {
    const struct menu *menu = context;
    const enum item item = item_at(menu, row);
    const char *label = item == ITEM_GAME ? game_at(menu, row)->title : items[item].label;
    const struct style resting = style_of(item <= ITEM_GAME ? ROLE_PLAIN : ROLE_MUTED);
    canvas_text(canvas, 0, 0, selected ? style_bold(ROLE_ACCENT) : resting, label);
}

static void draw_about(const struct menu *menu, struct canvas *page, int y) {
    const enum item item = item_at(menu, menu->list.selected);
    const struct game *game = game_at(menu, menu->list.selected);
    char *about = item == ITEM_CONTINUE ? text_format("%s: %s, just where you left it.",
                                                      game->title, menu->saves.entries[0].title)
                                        : text_copy(game ? game->summary : items[item].about);
    if (text_width(about) < page->width)
        canvas_text_centred(page, y, style_of(ROLE_MUTED), about);
    else
        canvas_paragraph(page, (struct rect){1, y - 1, page->width - 2, 2}, style_of(ROLE_MUTED),
                         about);
    free(about);
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    static const struct key_hint keys[] = {{"↑↓", "choose"},
                                           {"enter", "open"},
                                           {"?", "help", INPUT_HELP},
                                           {"q", "quit", INPUT_BACK},
                                           {0}};
    struct menu *menu = (struct menu *)screen;
    struct canvas page = widget_page(canvas, (struct size){PAGE_WIDTH, PAGE_HEIGHT}, &menu->origin);
    const int top = 1 + logo_draw(&page, 1, (page.height - 8) / 4);
    const int height = page.height - top - 3;
    const bool with_show = page.width >= LIST_WIDTH + SHOW_LEAST_WIDTH;
    const int margin = with_show ? page.width / 10 - 2 : (page.width - LIST_WIDTH) / 2 + 2;

    const int rows = min_int(menu->list.count, height);
    list_draw(&menu->list, &page,
              (struct rect){margin, top + (height - rows) / 2, LIST_WIDTH, rows}, draw_item, menu);
    const struct rect area = {margin + LIST_WIDTH, top,
                              with_show ? page.width - LIST_WIDTH - 2 * margin : 0, height};
    sideshow_draw(&menu->show, app, &page, area);
    draw_about(menu, &page, page.height - 2);
    widget_keys(&page, key_line_bound(app, keys).hints);
    menu->drawn = true;
}

static void reveal(struct screen *screen, struct app *app) {
    struct menu *menu = (struct menu *)screen;
    lookup_saves(&menu->awaited_saves, app, NULL, 1);
    take_saves(menu);
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    struct menu *menu = (struct menu *)screen;
    lookup_drop(&menu->awaited_saves);
    sideshow_stop(&menu->show);
    saves_free(&menu->saves);
    free(menu);
}

struct screen *menu_screen(uint64_t seed, bool seed_is_fixed) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct menu *menu = memory_zeroed(1, sizeof *menu);
    *menu = (struct menu){
        .screen.type = &type, .seed = seed, .seed_is_fixed = seed_is_fixed, .show.seed = seed};
    return &menu->screen;
}
