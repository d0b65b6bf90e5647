// A page that lists games, one to a row. The scores and the replays share it.
#pragma once

#include "engine/game.h"
#include "screens/list.h"
#include "screens/widgets.h"

// Only `result` may be NULL. What a row has no room for shows under the list when it is selected.
struct ledger_row {
    const struct game *game; // NULL for a row that is only a title and its variant
    const char *lead;        // a short first column: the game, or a rank
    const char *title;
    const char *variant; // follows the title, muted
    const char *result;  // in place of the stars
    enum role result_role;
    int stars, score;
    const char *name, *date;
};

enum { LEDGER_GAME_WIDTH = 10 };

struct ledger {
    struct list list;
    struct point origin; // of the page on the screen
};

struct ledger_page {
    const char *title, *subtitle;
    const char *when_empty;
    const struct key_hint *keys;
    int lead_width;

    // The row's texts need last only until the next call.
    struct ledger_row (*row)(void *context, int item);
    void *context;
};

enum list_event ledger_press(struct ledger *ledger, const struct input *input);
void ledger_draw(struct ledger *ledger, const struct app *app, struct canvas *canvas,
                 const struct ledger_page *page);

// Short enough for the first column: "Snake", "River".
struct word ledger_game_name(const struct game *game);
