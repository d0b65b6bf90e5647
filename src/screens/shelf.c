#include "screens/shelf.h"

#include "base/memory.h"
#include "store/daily.h"

enum { SAVES_SHOWN = 20 };

static void add_level(struct shelf *shelf, const struct config *config, struct shelf_item item) {
    struct problem problem;
    if (item.level.game && !config_apply(config, &item.level, &problem)) {
        level_free(&item.level);
        item.mistake = text_copy(problem.message);
    }
    shelf->items[shelf->count++] = item;
}

struct shelf shelf_load(const struct game *game, struct app *app) {
    struct shelf shelf = {
        .saves = saves_list(game, SAVES_SHOWN),
        .catalogue = catalogue_load(game, !app->kiosk),
        .scores = scores_load(),
    };
    if (shelf.saves.notice || shelf.scores.notice)
        app_notify(app, "%s", shelf.saves.notice ? shelf.saves.notice : shelf.scores.notice);

    shelf.items = memory_zeroed((size_t)shelf.saves.count + 2 + (size_t)shelf.catalogue.count,
                                sizeof *shelf.items);
    for (int i = 0; i < shelf.saves.count; i++)
        shelf.items[shelf.count++] =
            (struct shelf_item){SHELF_SAVE, .save = &shelf.saves.entries[i]};
    shelf.items[shelf.count++] =
        (struct shelf_item){SHELF_FREE_PLAY, .level = config_free_play(app->config, game)};
    add_level(&shelf, app->config,
              (struct shelf_item){SHELF_DAILY, .level = daily_level(game, &shelf.daily_seed)});
    for (int i = 0; i < shelf.catalogue.count; i++) {
        struct shelf_item item = {SHELF_LEVEL, .entry = &shelf.catalogue.entries[i]};
        if (item.entry->fault)
            item.mistake = fault_summary(item.entry->fault);
        else
            item.level = level_copy(&item.entry->level);
        add_level(&shelf, app->config, item);
    }
    return shelf;
}

void shelf_free(struct shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        level_free(&shelf->items[i].level);
        free(shelf->items[i].mistake);
    }
    free(shelf->items);
    saves_free(&shelf->saves);
    catalogue_free(&shelf->catalogue);
    scores_free(&shelf->scores);
    *shelf = (struct shelf){0};
}

const char *shelf_title(const struct shelf_item *item) {
    if (item->save)
        return item->save->title;
    if (item->level.game)
        return level_title(&item->level);
    return item->entry ? item->entry->id : "Daily";
}
