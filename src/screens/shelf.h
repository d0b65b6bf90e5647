// All that a player can start for one game, in the picker's order: saved games, free play, the
// daily level, the campaign, and their own levels. Any that are slow to read come in later.
#pragma once

#include "screens/lookup.h"

enum shelf_kind {
    SHELF_SAVE,
    SHELF_FREE_PLAY,
    SHELF_DAILY,
    SHELF_LEVEL,
};

struct shelf_item {
    enum shelf_kind kind;
    const struct saves_entry *save; // of SHELF_SAVE
    struct catalogue_entry *entry;  // of SHELF_LEVEL

    // These are filled in when the item is first asked for.
    bool ready;
    struct level level; // to play; without a game for a save, or if broken
    char *mistake;      // why it is broken
    struct progress progress;
};

// Set the game, and restock it.
struct shelf {
    const struct game *game;
    const struct config *config;
    struct shelf_item *items;
    int count;
    uint64_t daily_seed;
    struct saves saves;
    struct catalogue catalogue;
    struct scores scores;
    struct lookup *awaited_saves, *awaited_levels, *awaited_scores;
};

// Looks at the files again. Trouble with a stored one is shown as a notice.
void shelf_restock(struct shelf *shelf, struct app *app);

// Whether items are still to come; and whether anything is, their scores included.
bool shelf_may_grow(const struct shelf *shelf);
bool shelf_is_awaiting(const struct shelf *shelf);

// Whether a lookup has come in since, and the way to put it on the shelf.
bool shelf_has_delivery(const struct shelf *shelf);
void shelf_take_delivery(struct shelf *shelf);

void shelf_free(struct shelf *shelf);

// It lasts until the next restocking or delivery.
struct shelf_item *shelf_item(struct shelf *shelf, int row);

// The same, but a level whose file has changed is read again.
struct shelf_item *shelf_fresh_item(struct shelf *shelf, int row);

// Brings `progress` up to date, after a change to the item's level.
void shelf_rate(const struct shelf *shelf, struct shelf_item *item);

const char *shelf_title(const struct shelf_item *item);

// What an item is known by as others come and go, and the row that has it now, or -1.
const char *shelf_key(const struct shelf_item *item);
int shelf_find(const struct shelf *shelf, const char *key);
