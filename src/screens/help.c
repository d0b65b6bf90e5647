#include "screens/help.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "screens/widgets.h"

enum {
    PAGE_WIDTH = 78,
    PAGE_HEIGHT = 28,
    SHEET_HEIGHT = 120,
    COLUMN_WIDTH = 36,
    KEY_WIDTH = 11,
};

static const char arcade_help[] =
    "Choose a game, then a level. Each game has an AI that gives hints, or plays for you while "
    "you watch it plan. A game that you leave is saved, and waits under Continue. "
    "`man ttyarcade` tells the rest.";

static const struct key_hint commands[] = {
    {"p", "pause (or esc)", INPUT_PAUSE},
    {"r", "restart", INPUT_RESTART},
    {"u", "undo", INPUT_UNDO},
    {"U", "redo", INPUT_REDO},
    {"i", "hint", INPUT_HINT},
    {"tab", "autopilot on or off", INPUT_AUTOPILOT},
    {"+", "faster AI", INPUT_FASTER},
    {"-", "slower AI", INPUT_SLOWER},
    {"v", "change the view", INPUT_VIEW},
    {"q", "back; the game is saved", INPUT_BACK},
    {"ctrl-c", "save and exit"},
    {0},
};

struct help {
    struct screen screen;
    const struct game *game;
    int scroll, most_scroll;
};

// Keys run across the page, in as many columns as fit.
struct key_table {
    struct canvas *sheet;
    int top, count;
};

static int columns_of(const struct key_table *table) {
    return max_int(1, table->sheet->width / COLUMN_WIDTH);
}

static void add_keys(struct key_table *table, const struct app *app, const struct key_hint *hints) {
    const struct key_line bound = key_line_bound(app, hints);
    for (const struct key_hint *hint = bound.hints; hint->keys; hint++) {
        const int x = table->count % columns_of(table) * COLUMN_WIDTH;
        const int y = table->top + table->count++ / columns_of(table);
        const int end = canvas_text(table->sheet, x, y, style_bold(ROLE_PLAIN), hint->keys);
        canvas_text(table->sheet, max_int(end + 1, x + KEY_WIDTH), y, style_of(ROLE_PLAIN),
                    hint->does);
    }
}

static void begin_section(struct key_table *table, const char *title) {
    table->top += (table->count + columns_of(table) - 1) / columns_of(table) + 1;
    table->count = 0;
    if (title)
        canvas_text(table->sheet, 0, table->top++, style_bold(ROLE_ACCENT), title);
}

// Returns the rows that it took.
static int write_sheet(const struct help *help, const struct app *app, struct canvas *sheet) {
    struct key_table table = {sheet};
    table.top = canvas_paragraph(sheet, canvas_bounds(sheet), style_of(ROLE_PLAIN),
                                 help->game ? help->game->help : arcade_help);
    if (help->game) {
        begin_section(&table, "In this game");
        add_keys(&table, app, help->game->view->keys);
    }
    begin_section(&table, "In every game");
    add_keys(&table, app, commands);
    begin_section(&table, NULL);
    return table.top - 1;
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct help *help = (struct help *)screen;
    struct canvas page =
        widget_page(canvas, (struct size){PAGE_WIDTH, PAGE_HEIGHT}, &(struct point){0});
    struct canvas body = canvas_part(&page, (struct rect){1, 2, page.width - 2, page.height - 3});
    struct canvas sheet = canvas_create((struct size){body.width, SHEET_HEIGHT}, canvas->look);
    help->most_scroll = max_int(0, write_sheet(help, app, &sheet) - body.height);
    help->scroll = clamp_int(help->scroll, 0, help->most_scroll);
    canvas_blit(&body, 0, -help->scroll, &sheet);
    canvas_free(&sheet);

    static const struct key_hint keys[] = {{"↑↓", "scroll"}, {"any key", "back"}, {0}};
    widget_header(&page, "Help", help->game ? help->game->title : NULL,
                  help->scroll < help->most_scroll ? "more ↓" : NULL);
    widget_keys(&page, help->most_scroll ? keys : keys + 1);
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct help *help = (struct help *)screen;
    if (help->most_scroll && (input->kind == INPUT_UP || input->kind == INPUT_DOWN))
        help->scroll += input->kind == INPUT_UP ? -1 : 1;
    else if (input->kind != INPUT_INTERRUPTION && input->kind != INPUT_RELEASE &&
             input->kind != INPUT_DRAG)
        app_pop(app);
}

static void destroy(struct screen *screen, struct app *app) {
    (void)app;
    free(screen);
}

struct screen *help_screen(const struct game *game) {
    static const struct screen_type type = {.press = press, .draw = draw, .destroy = destroy};
    struct help *help = memory_zeroed(1, sizeof *help);
    *help = (struct help){.screen.type = &type, .game = game};
    return &help->screen;
}
