#include "screens/picker.h"

#include <time.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "screens/editor/editor.h"
#include "screens/form.h"
#include "screens/help.h"
#include "screens/opening.h"
#include "screens/preview.h"
#include "screens/shelf.h"
#include "screens/widgets.h"

enum {
    PAGE_WIDTH = 130,
    PAGE_HEIGHT = 44,
    LIST_WIDTH = 30,
    WIDE_WIDTH = 64,
    ABOUT_ROWS = 3,
};

struct picker {
    struct screen screen;
    uint64_t seed;
    bool seed_is_fixed;

    struct shelf shelf;
    struct list list;
    struct point origin;
    struct preview preview;
    struct form form;
    bool in_form;
    bool tuned; // the selected level's options were changed, and are kept for the next game
};

static struct shelf_item *selected_item(struct picker *picker) {
    return shelf_item(&picker->shelf, picker->list.selected);
}

static uint64_t seed_for(const struct picker *picker, const struct shelf_item *item) {
    return item->kind == SHELF_DAILY ? picker->shelf.daily_seed : picker->seed;
}

static void refresh_preview(struct picker *picker, const struct app *app) {
    const struct shelf_item *item = selected_item(picker);
    preview_show(&picker->preview, &item->level, seed_for(picker, item), app);
}

static void start(struct picker *picker, struct app *app, bool demo) {
    const struct shelf_item *item = shelf_fresh_item(&picker->shelf, picker->list.selected);
    if (item->save) {
        opening_continue(app, item->save->path);
    } else if (item->mistake) {
        app_notify(app, "%s", item->mistake);
    } else {
        opening_play(app, &(struct play_setup){
                              .level = &item->level,
                              .seed = seed_for(picker, item),
                              .seed_is_fixed = picker->seed_is_fixed || item->kind == SHELF_DAILY,
                              .path = item->entry ? item->entry->path : NULL,
                              .campaign = item->entry && !item->entry->path,
                              .demo = demo,
                          });
        if (!picker->seed_is_fixed)
            picker->seed = clock_seed();
    }
}

static void edit(struct picker *picker, struct app *app, const struct catalogue_entry *entry) {
    picker->tuned = false;
    if (entry && entry->path) {
        opening_edit(app, entry->path);
        return;
    }
    struct fault fault;
    struct screen *editor = entry ? editor_screen_for_copy(entry, &fault)
                                  : editor_screen_for_new(picker->shelf.game, &fault);
    if (editor)
        app_push(app, editor);
    else
        app_notify_fault(app, &fault);
}

static void press_letter(struct picker *picker, struct app *app, uint32_t letter) {
    struct shelf_item *item = selected_item(picker);
    if (letter == 'o' && item->level.game) {
        picker->form = form_open(&item->level.settings, form_is_single);
        picker->in_form = true;
    } else if (letter == 'x' && item->save) {
        opening_put_away(app, item->save->path);
    } else if (!app->kiosk && (letter == 'n' || (letter == 'e' && item->entry))) {
        edit(picker, app, letter == 'e' ? item->entry : NULL);
    }
}

static void press_in_form(struct picker *picker, struct app *app, const struct input *input) {
    const enum form_event event = form_press(&picker->form, input);
    if (event == FORM_CHANGED) {
        picker->tuned = true;
        shelf_rate(&picker->shelf, selected_item(picker));
        refresh_preview(picker, app);
    } else if (event == FORM_IGNORED) {
        picker->in_form = !input_goes_back(input) && input->character != 'o';
    }
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct picker *picker = (struct picker *)screen;
    const struct input local = input_within(input, picker->origin);
    if (picker->in_form) {
        press_in_form(picker, app, &local);
        return;
    }
    if (shelf_may_grow(&picker->shelf) && app_defer_early_key(app, input))
        return;
    const enum list_event event = list_press(&picker->list, &local);
    if (event == LIST_MOVED) {
        picker->tuned = false;
        refresh_preview(picker, app);
    } else if (event == LIST_CHOSEN || input->kind == INPUT_AUTOPILOT) {
        start(picker, app, event != LIST_CHOSEN);
    } else if (input_goes_back(input)) {
        app_pop(app);
    } else if (input->kind == INPUT_HELP) {
        app_push(app, help_screen(picker->shelf.game));
    } else {
        press_letter(picker, app, input->character);
    }
}

static void draw_item(const void *context, int row, bool selected, struct canvas *canvas) {
    struct shelf *shelf = *(struct shelf *const *)context;
    const struct shelf_item *item = shelf_item(shelf, row);
    const int stars_x = canvas->width - STAR_LIMIT;
    if (item->entry && !item->entry->path)
        canvas_print(canvas, 0, 0, style_of(ROLE_MUTED), "%2d",
                     (int)(item->entry - shelf->catalogue.entries) + 1);
    else if (item->entry)
        canvas_text(canvas, 1, 0, style_of(ROLE_MUTED), "+");
    const struct style style =
        selected ? style_bold(ROLE_ACCENT) : style_of(item->mistake ? ROLE_BAD : ROLE_PLAIN);
    canvas_text_within(canvas, 3, 0, stars_x - (item->level.game ? 4 : 7), style,
                       shelf_title(item));

    if (item->save)
        canvas_text(canvas, canvas->width - 5, 0, style_of(ROLE_WARNING), "saved");
    else if (item->mistake)
        canvas_text(canvas, canvas->width - 5, 0, style_of(ROLE_BAD), "error");
    else
        widget_stars(canvas, stars_x, 0, item->progress.stars);
}

static char *describe(const struct picker *picker, const struct shelf_item *item) {
    if (item->save) {
        char when[32];
        strftime(when, sizeof when, "%Y-%m-%d %H:%M",
                 localtime_r(&item->save->played, &(struct tm){0}));
        return text_format("An unfinished game, left at %s.\n%s so far: %d", when,
                           picker->shelf.game->score_unit, item->save->score);
    }
    const struct level *level = &item->level;
    const char *fallback =
        item->kind == SHELF_FREE_PLAY ? picker->shelf.game->summary : level_title(level);
    return text_format("%s%s%s", level->description ? level->description : fallback,
                       level->author ? " By " : "", level->author ? level->author : "");
}

static void draw_about(struct picker *picker, struct canvas *page, struct rect area) {
    const struct shelf_item *item = selected_item(picker);
    const char *mistake = item->mistake ? item->mistake : picker->preview.mistake;
    char *about = mistake ? text_copy(mistake) : describe(picker, item);
    canvas_paragraph(page, area, style_of(mistake ? ROLE_BAD : ROLE_PLAIN), about);
    free(about);
}

static void draw_header(struct picker *picker, struct canvas *page) {
    const struct shelf_item *item = selected_item(picker);
    const struct progress progress = item->progress;
    char corner[48] = "";
    if (shelf_is_awaiting(&picker->shelf))
        text_fill(corner, sizeof corner, "reading…");
    else if (progress.played)
        text_fill(corner, sizeof corner, "best: %d %s", progress.best,
                  scores_unit(picker->shelf.game, progress.best).text);
    else if (progress.won_with_help)
        text_fill(corner, sizeof corner, "won with help");
    widget_header(page, picker->shelf.game->title, picker->in_form ? "Options" : shelf_title(item),
                  corner);
}

static void draw_keys(struct picker *picker, const struct app *app, struct canvas *page) {
    const struct shelf_item *item = selected_item(picker);
    struct key_line line = {0};
    key_line_add(&line, "enter", item->save ? "continue" : "play");
    if (item->save) {
        key_line_add(&line, "x", app->kiosk ? "discard" : "put away");
    } else {
        key_line_add(&line, "o", "options");
        key_line_add(&line, app_key_name(app, INPUT_AUTOPILOT), "watch");
        if (!app->kiosk && item->entry)
            key_line_add(&line, "e", "edit");
        if (!app->kiosk)
            key_line_add(&line, "n", item->entry ? "new" : "new level");
    }
    key_line_add(&line, app_key_name(app, INPUT_HELP), "help");
    key_line_add(&line, app_key_name(app, INPUT_BACK), "back");
    if (picker->in_form)
        line = key_line_bound(app, form_keys(&picker->form));
    widget_keys(page, line.hints);
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct picker *picker = (struct picker *)screen;
    struct canvas page =
        widget_page(canvas, (struct size){PAGE_WIDTH, PAGE_HEIGHT}, &picker->origin);
    const bool wide = page.width >= WIDE_WIDTH;
    const int height = page.height - 4;
    struct rect left = {1, 2, wide ? LIST_WIDTH + (picker->in_form ? 4 : 0) : page.width - 2,
                        height};
    struct rect right = {left.width + 3, 2, page.width - left.width - 4, height};
    if (!wide) {
        left.height -= picker->in_form ? 0 : ABOUT_ROWS + 1;
        right = (struct rect){1, 3 + left.height, left.width, picker->in_form ? 0 : ABOUT_ROWS};
    } else if (picker->preview.session) {
        preview_draw(&picker->preview, app, &page,
                     (struct rect){right.x, 1, right.width, height + 1 - ABOUT_ROWS});
        right.y += height - ABOUT_ROWS + 1;
        right.height = ABOUT_ROWS;
    }
    if (picker->in_form)
        form_draw(&picker->form, &page, left);
    else
        list_draw(&picker->list, &page, left, draw_item, &(struct shelf *){&picker->shelf});
    draw_about(picker, &page, right);
    draw_header(picker, &page);
    draw_keys(picker, app, &page);
}

// What the cursor is on, to be found again once the shelf has changed.
struct bookmark {
    char *key;
    int row;            // for when the item is gone; counted from the first level
    struct level tuned; // without a game if its options were not changed
};

static struct bookmark take_bookmark(struct picker *picker) {
    if (!picker->shelf.count)
        return (struct bookmark){text_copy(shelf_key(&(struct shelf_item){SHELF_FREE_PLAY}))};
    struct shelf_item *item = selected_item(picker);
    struct bookmark mark = {text_copy(shelf_key(item)),
                            picker->list.selected - picker->shelf.saves.count};
    if (picker->tuned) {
        mark.tuned = item->level;
        item->level = (struct level){0};
    }
    return mark;
}

static void return_to(struct picker *picker, const struct app *app, struct bookmark *mark) {
    struct shelf *shelf = &picker->shelf;
    const int found = shelf_find(shelf, mark->key);
    picker->list.count = shelf->count;
    picker->list.selected =
        found >= 0 ? found : clamp_int(mark->row + shelf->saves.count, 0, shelf->count - 1);
    struct shelf_item *item = selected_item(picker);
    picker->tuned = found >= 0 && mark->tuned.game && item->level.game;
    if (picker->tuned) {
        level_free(&item->level);
        item->level = mark->tuned;
        shelf_rate(shelf, item);
    } else {
        level_free(&mark->tuned);
    }
    free(mark->key);
    refresh_preview(picker, app);
}

// The form points into its level, so a delivery waits until it is closed.
static void update(struct screen *screen, struct app *app) {
    struct picker *picker = (struct picker *)screen;
    if (picker->in_form || !shelf_has_delivery(&picker->shelf))
        return;
    struct bookmark mark = take_bookmark(picker);
    shelf_take_delivery(&picker->shelf);
    return_to(picker, app, &mark);
}

static void reveal(struct screen *screen, struct app *app) {
    struct picker *picker = (struct picker *)screen;
    struct bookmark mark = take_bookmark(picker);
    shelf_restock(&picker->shelf, app);
    return_to(picker, app, &mark);
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    struct picker *picker = (struct picker *)screen;
    preview_close(&picker->preview);
    shelf_free(&picker->shelf);
    free(picker);
}

struct screen *picker_screen(const struct game *game, uint64_t seed, bool seed_is_fixed) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct picker *picker = memory_zeroed(1, sizeof *picker);
    *picker = (struct picker){.screen.type = &type,
                              .shelf.game = game,
                              .seed = seed_is_fixed ? seed : clock_seed(),
                              .seed_is_fixed = seed_is_fixed};
    return &picker->screen;
}
