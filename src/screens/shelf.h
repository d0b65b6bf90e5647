// All that a player can start for one game, in the picker's order: saved games, free play, the
// daily level, the campaign, and their own levels.
#pragma once

#include "screens/app.h"
#include "store/catalogue.h"
#include "store/saves.h"
#include "store/scores.h"

enum shelf_kind {
    SHELF_SAVE,
    SHELF_FREE_PLAY,
    SHELF_DAILY,
    SHELF_LEVEL,
};

struct shelf_item {
    enum shelf_kind kind;
    const struct saves_entry *save;      // of SHELF_SAVE
    const struct catalogue_entry *entry; // of SHELF_LEVEL
    struct level level;                  // ready to play; without a game for a save, or if broken
    char *mistake;                       // why it is broken
};

struct shelf {
    struct shelf_item *items;
    int count;
    uint64_t daily_seed;
    struct saves saves;
    struct catalogue catalogue;
    struct scores scores;
};

// Trouble with a stored file is shown as a notice.
struct shelf shelf_load(const struct game *game, struct app *app);
void shelf_free(struct shelf *shelf);

const char *shelf_title(const struct shelf_item *item);
