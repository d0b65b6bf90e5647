#include "screens/shelf.h"

#include <string.h>

#include "base/memory.h"
#include "store/daily.h"

enum { SAVES_SHOWN = 20 };

static void forget(struct shelf_item *item) {
    level_free(&item->level);
    free(item->mistake);
    *item = (struct shelf_item){item->kind, item->save, item->entry};
}

static void free_items(struct shelf *shelf) {
    for (int i = 0; i < shelf->count; i++)
        forget(&shelf->items[i]);
    free(shelf->items);
    shelf->count = 0;
}

static void arrange(struct shelf *shelf) {
    free_items(shelf);
    struct shelf_item *items = shelf->items = memory_zeroed(
        (size_t)shelf->saves.count + 2 + (size_t)shelf->catalogue.count, sizeof *shelf->items);
    for (int i = 0; i < shelf->saves.count; i++)
        items[shelf->count++] = (struct shelf_item){SHELF_SAVE, .save = &shelf->saves.entries[i]};
    items[shelf->count++].kind = SHELF_FREE_PLAY;
    items[shelf->count++].kind = SHELF_DAILY;
    for (int i = 0; i < shelf->catalogue.count; i++)
        items[shelf->count++] =
            (struct shelf_item){SHELF_LEVEL, .entry = &shelf->catalogue.entries[i]};
}

void shelf_restock(struct shelf *shelf, struct app *app) {
    shelf->config = app->config;
    lookup_saves(&shelf->awaited_saves, app, shelf->game, SAVES_SHOWN);
    lookup_levels(&shelf->awaited_levels, app, shelf->game);
    lookup_scores(&shelf->awaited_scores, app);
    if (!shelf->catalogue.count && !lookup_is_done(shelf->awaited_levels))
        shelf->catalogue = catalogue_load(shelf->game, false);
    shelf_take_delivery(shelf);
}

bool shelf_may_grow(const struct shelf *shelf) {
    return shelf->awaited_saves || shelf->awaited_levels;
}

bool shelf_is_awaiting(const struct shelf *shelf) {
    return shelf_may_grow(shelf) || shelf->awaited_scores;
}

bool shelf_has_delivery(const struct shelf *shelf) {
    return lookup_is_done(shelf->awaited_saves) || lookup_is_done(shelf->awaited_levels) ||
           lookup_is_done(shelf->awaited_scores);
}

void shelf_take_delivery(struct shelf *shelf) {
    if (lookup_is_done(shelf->awaited_saves)) {
        saves_free(&shelf->saves);
        shelf->saves = lookup_take_saves(&shelf->awaited_saves);
    }
    if (lookup_is_done(shelf->awaited_levels)) {
        catalogue_free(&shelf->catalogue);
        shelf->catalogue = lookup_take_levels(&shelf->awaited_levels);
    }
    if (lookup_is_done(shelf->awaited_scores)) {
        scores_free(&shelf->scores);
        shelf->scores = lookup_take_scores(&shelf->awaited_scores);
    }
    arrange(shelf);
}

void shelf_free(struct shelf *shelf) {
    lookup_drop(&shelf->awaited_saves);
    lookup_drop(&shelf->awaited_levels);
    lookup_drop(&shelf->awaited_scores);
    free_items(shelf);
    saves_free(&shelf->saves);
    catalogue_free(&shelf->catalogue);
    scores_free(&shelf->scores);
}

static void prepare(struct shelf *shelf, struct shelf_item *item) {
    if (item->kind == SHELF_FREE_PLAY) {
        item->level = config_free_play(shelf->config, shelf->game);
    } else if (item->entry && item->entry->fault) {
        item->mistake = fault_summary(item->entry->fault);
    } else if (item->kind != SHELF_SAVE) {
        item->level = item->entry ? level_copy(&item->entry->level)
                                  : daily_level(shelf->game, &shelf->daily_seed);
        struct problem problem;
        if (!config_apply(shelf->config, &item->level, &problem)) {
            level_free(&item->level);
            item->mistake = text_copy(problem.message);
        }
    }
    shelf_rate(shelf, item);
    item->ready = true;
}

struct shelf_item *shelf_item(struct shelf *shelf, int row) {
    struct shelf_item *item = &shelf->items[row];
    if (!item->ready)
        prepare(shelf, item);
    return item;
}

struct shelf_item *shelf_fresh_item(struct shelf *shelf, int row) {
    struct shelf_item *item = &shelf->items[row];
    if (item->entry && catalogue_refresh(item->entry))
        forget(item);
    return shelf_item(shelf, row);
}

void shelf_rate(const struct shelf *shelf, struct shelf_item *item) {
    if (item->level.game)
        item->progress = scores_progress(&shelf->scores, &item->level);
}

const char *shelf_title(const struct shelf_item *item) {
    if (item->save)
        return item->save->title;
    if (item->level.game)
        return level_title(&item->level);
    return item->entry ? item->entry->id : "Daily";
}

const char *shelf_key(const struct shelf_item *item) {
    if (item->save)
        return item->save->path;
    if (item->entry)
        return item->entry->path ? item->entry->path : item->entry->id;
    return item->kind == SHELF_DAILY ? DAILY_ID : "";
}

int shelf_find(const struct shelf *shelf, const char *key) {
    for (int row = 0; row < shelf->count; row++)
        if (strcmp(shelf_key(&shelf->items[row]), key) == 0)
            return row;
    return -1;
}
