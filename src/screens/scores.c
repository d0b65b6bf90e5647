#include "screens/scores.h"

#include "base/memory.h"
#include "screens/ledger.h"
#include "screens/lookup.h"
#include "screens/opening.h"
#include "store/replays.h"

enum { RANK_WIDTH = 4 };

// First the best score of each table, and then the whole of the one that is chosen.
struct hall {
    struct screen screen;
    struct lookup *awaited;
    struct scores scores;
    int *firsts; // the entry at which each table starts
    struct ledger tables, entries;
    bool inside;

    // The texts of the latest row.
    struct word lead;
    char *variant;
};

static const struct score *chosen_table(const struct hall *hall) {
    return &hall->scores.entries[hall->firsts[hall->tables.list.selected]];
}

static struct ledger_row row_of(const struct hall *hall, const struct score *score) {
    return (struct ledger_row){.game = score->game,
                               .lead = hall->lead.text,
                               .title = score->level,
                               .variant = "",
                               .stars = score->stars,
                               .score = score->score,
                               .name = score->name,
                               .date = score->date};
}

static struct ledger_row table_row(void *context, int item) {
    struct hall *hall = context;
    const struct score *best = &hall->scores.entries[hall->firsts[item]];
    hall->lead = ledger_game_name(best->game);
    free(hall->variant);
    hall->variant = scores_table_variant(&hall->scores, hall->firsts[item]);
    struct ledger_row row = row_of(hall, best);
    row.variant = hall->variant;
    return row;
}

static struct ledger_row entry_row(void *context, int item) {
    struct hall *hall = context;
    struct ledger_row row = row_of(hall, chosen_table(hall) + item);
    text_fill(hall->lead.text, sizeof hall->lead.text, "%*d.", RANK_WIDTH - 1, item + 1);
    row.title = row.name;
    return row;
}

static void draw_tables(struct hall *hall, const struct app *app, struct canvas *canvas) {
    static const struct key_hint keys[] = {
        {"↑↓", "choose"}, {"enter", "whole table"}, {"q", "back", INPUT_BACK}, {0}};
    ledger_draw(&hall->tables, app, canvas,
                &(struct ledger_page){.title = "High scores",
                                      .when_empty =
                                          hall->awaited ? "Reading…" : "Finish a game to set one.",
                                      .keys = keys,
                                      .lead_width = LEDGER_GAME_WIDTH,
                                      .row = table_row,
                                      .context = hall});
}

static void draw_entries(struct hall *hall, const struct app *app, struct canvas *canvas) {
    static const struct key_hint keys[] = {
        {"↑↓", "choose"}, {"enter", "watch"}, {"q", "back", INPUT_BACK}, {0}};
    const struct score *best = chosen_table(hall);
    char *variant = scores_table_variant(&hall->scores, hall->firsts[hall->tables.list.selected]);
    char *subtitle = text_format(*variant ? "%s (%s)" : "%s%s", best->level, variant);
    ledger_draw(&hall->entries, app, canvas,
                &(struct ledger_page){.title = best->game->title,
                                      .subtitle = subtitle,
                                      .keys = keys,
                                      .lead_width = RANK_WIDTH,
                                      .row = entry_row,
                                      .context = hall});
    free(subtitle);
    free(variant);
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct hall *hall = (struct hall *)screen;
    (hall->inside ? draw_entries : draw_tables)(hall, app, canvas);
}

static void choose(struct hall *hall, struct app *app) {
    if (hall->inside) {
        char *path = replays_path(chosen_table(hall)[hall->entries.list.selected].replay);
        opening_watch(app, path);
        free(path);
        return;
    }
    const int first = hall->firsts[hall->tables.list.selected];
    hall->entries.list = (struct list){.count = scores_table_length(&hall->scores, first)};
    hall->inside = true;
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct hall *hall = (struct hall *)screen;
    if (hall->awaited && app_defer_early_key(app, input))
        return;
    const bool back = input_goes_back(input);
    if (back && hall->inside)
        hall->inside = false;
    else if (back)
        app_pop(app);
    else if (ledger_press(hall->inside ? &hall->entries : &hall->tables, input) == LIST_CHOSEN)
        choose(hall, app);
}

static void update(struct screen *screen, struct app *app) {
    (void)app;
    struct hall *hall = (struct hall *)screen;
    if (!lookup_is_done(hall->awaited))
        return;
    hall->scores = lookup_take_scores(&hall->awaited);
    hall->firsts = memory_zeroed((size_t)hall->scores.count, sizeof *hall->firsts);
    for (int i = 0; i < hall->scores.count; i += scores_table_length(&hall->scores, i))
        hall->firsts[hall->tables.list.count++] = i;
}

// The scores are read only once, so that the rows stay put while their games are watched.
static void reveal(struct screen *screen, struct app *app) {
    struct hall *hall = (struct hall *)screen;
    if (!hall->firsts)
        lookup_scores(&hall->awaited, app);
    update(screen, app);
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    struct hall *hall = (struct hall *)screen;
    lookup_drop(&hall->awaited);
    scores_free(&hall->scores);
    free(hall->firsts);
    free(hall->variant);
    free(hall);
}

struct screen *scores_screen(void) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct hall *hall = memory_zeroed(1, sizeof *hall);
    hall->screen.type = &type;
    return &hall->screen;
}
