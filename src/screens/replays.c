#include "store/replays.h"
#include "base/memory.h"
#include "screens/ledger.h"
#include "screens/replay.h"

// Read when its row first shows, so that the size of the folder hardly matters.
struct item {
    struct record_label label; // without a game if the file cannot be used
    char *variant;             // then, why not; NULL until it is read
    struct word game;
};

struct shelf {
    struct screen screen;
    struct ledger ledger;
    struct file_list files;
    struct item *items;
};

static void read_item(struct item *item, const char *path) {
    struct fault fault;
    if (record_file_peek(path, &item->label, &fault) != READING_GOOD) {
        item->variant = text_copy(fault.problem.message);
        return;
    }
    item->variant = scores_variant(
        &(struct score){.rules = item->label.rules, .assisted = item->label.assisted});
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
    struct shelf *shelf = context;
    struct item *item = &shelf->items[index];
    if (!item->variant)
        read_item(item, shelf->files.paths[index]);
    const struct record_label *label = &item->label;
    return (struct ledger_row){
        .game = label->game,
        .lead = item->game.text,
        .title = label->game ? label->title : files_base_name(shelf->files.paths[index]),
        .variant = item->variant,
        .result = results[label->outcome].word,
        .result_role = results[label->outcome].role,
        .score = label->score,
        .name = label->player,
        .date = label->date,
    };
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    (void)app;
    static const struct key_hint keys[] = {
        {"↑↓", "choose"}, {"enter", "watch"}, {"q", "back"}, {0}};
    struct shelf *shelf = (struct shelf *)screen;
    ledger_draw(&shelf->ledger, canvas,
                &(struct ledger_page){.title = "Replays",
                                      .when_empty = "Finished games appear here.",
                                      .keys = keys,
                                      .lead_width = LEDGER_GAME_WIDTH,
                                      .row = row_of,
                                      .context = shelf});
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct shelf *shelf = (struct shelf *)screen;
    if (input->kind == INPUT_BACK || input->kind == INPUT_ESCAPE)
        app_pop(app);
    else if (ledger_press(&shelf->ledger, input) == LIST_CHOSEN)
        replay_watch(app, shelf->files.paths[shelf->ledger.list.selected]);
}

static void empty(struct shelf *shelf) {
    for (int i = 0; i < shelf->files.count; i++) {
        record_label_free(&shelf->items[i].label);
        free(shelf->items[i].variant);
    }
    free(shelf->items);
    files_list_free(&shelf->files);
}

// A game that was taken over may have added a replay.
static void reveal(struct screen *screen, struct app *app) {
    (void)app;
    struct shelf *shelf = (struct shelf *)screen;
    empty(shelf);
    shelf->files = replays_list();
    shelf->items = memory_zeroed((size_t)shelf->files.count, sizeof *shelf->items);
    shelf->ledger.list.count = shelf->files.count;
    if (shelf->ledger.list.selected >= shelf->files.count)
        shelf->ledger.list.selected = 0;
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    empty((struct shelf *)screen);
    free(screen);
}

struct screen *replays_screen(void) {
    static const struct screen_type type = {press, NULL, draw, reveal, destroy};
    struct shelf *shelf = memory_zeroed(1, sizeof *shelf);
    shelf->screen.type = &type;
    return &shelf->screen;
}
