#include <string.h>

#include "base/memory.h"
#include "screens/ledger.h"
#include "screens/lookup.h"
#include "screens/opening.h"
#include "screens/replay.h"
#include "store/record_file.h"

// Read when its row first shows, so that the size of the folder hardly matters.
struct item {
    struct record_label label; // without a game if the file cannot be used
    char *variant;             // then, why not; NULL until it is read
    struct word game;
};

struct library {
    struct screen screen;
    struct ledger ledger;
    struct lookup *awaited;
    struct file_list files;
    struct item *items;
};

static void read_item(struct item *item, const char *path) {
    struct fault fault;
    if (record_file_peek(path, &item->label, &fault) != READING_GOOD) {
        item->variant = text_copy(fault.problem.message);
        return;
    }
    item->variant = scores_variant("", item->label.assisted);
    item->game = ledger_game_name(item->label.game);
}

static struct ledger_row row_of(void *context, int index) {
    static const struct {
        const char *word;
        enum role role;
    } results[OUTCOME_COUNT] = {
        [OUTCOME_PLAYING] = {"left", ROLE_MUTED},     [OUTCOME_WON] = {"won", ROLE_GOOD},
        [OUTCOME_LOST] = {"lost", ROLE_MUTED},        [OUTCOME_DRAWN] = {"drawn", ROLE_PLAIN},
        [OUTCOME_UNSOLVABLE] = {"stuck", ROLE_MUTED}, [OUTCOME_STALLED] = {"stuck", ROLE_MUTED},
    };
    struct library *library = context;
    struct item *item = &library->items[index];
    if (!item->variant)
        read_item(item, library->files.paths[index]);
    const struct record_label *label = &item->label;
    return (struct ledger_row){
        .game = label->game,
        .lead = item->game.text,
        .title = label->game ? label->title : files_base_name(library->files.paths[index]),
        .variant = item->variant,
        .result = results[label->outcome].word,
        .result_role = results[label->outcome].role,
        .score = label->score,
        .name = label->player,
        .date = label->date,
    };
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    static const struct key_hint keys[] = {
        {"↑↓", "choose"}, {"enter", "watch"}, {"q", "back", INPUT_BACK}, {0}};
    struct library *library = (struct library *)screen;
    ledger_draw(&library->ledger, app, canvas,
                &(struct ledger_page){
                    .title = "Replays",
                    .when_empty = library->awaited ? "Reading…" : "Finished games appear here.",
                    .keys = keys,
                    .lead_width = LEDGER_GAME_WIDTH,
                    .row = row_of,
                    .context = library});
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct library *library = (struct library *)screen;
    if (library->awaited && app_defer_early_key(app, input))
        return;
    if (input_goes_back(input))
        app_pop(app);
    else if (ledger_press(&library->ledger, input) == LIST_CHOSEN)
        opening_watch(app, library->files.paths[library->ledger.list.selected]);
}

static void empty(struct library *library) {
    for (int i = 0; i < library->files.count; i++) {
        record_label_free(&library->items[i].label);
        free(library->items[i].variant);
    }
    free(library->items);
    files_list_free(&library->files);
}

// The cursor stays on its replay as newer ones come in above it.
static int selected_among(const struct library *library, const struct file_list *files) {
    for (int i = 0; library->files.count && i < files->count; i++)
        if (strcmp(files->paths[i], library->files.paths[library->ledger.list.selected]) == 0)
            return i;
    return 0;
}

static void update(struct screen *screen, struct app *app) {
    (void)app;
    struct library *library = (struct library *)screen;
    if (!lookup_is_done(library->awaited))
        return;
    const struct file_list files = lookup_take_replays(&library->awaited);
    library->ledger.list.selected = selected_among(library, &files);
    library->ledger.list.count = files.count;
    empty(library);
    library->files = files;
    library->items = memory_zeroed((size_t)files.count, sizeof *library->items);
}

// A game that was taken over may have added a replay.
static void reveal(struct screen *screen, struct app *app) {
    lookup_replays(&((struct library *)screen)->awaited, app);
    update(screen, app);
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    struct library *library = (struct library *)screen;
    lookup_drop(&library->awaited);
    empty(library);
    free(library);
}

struct screen *replays_screen(void) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct library *library = memory_zeroed(1, sizeof *library);
    library->screen.type = &type;
    return &library->screen;
}
