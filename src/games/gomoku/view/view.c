#include "games/gomoku/view/view.h"

#include <string.h>

#include "base/numbers.h"
#include "games/gomoku/brain/brain.h"

enum {
    BAR_WIDTH = 2, // with the gap before it
    LIST_WIDTH = 14,
    LEAST_ROWS = 9, // of a window onto a board too large to show whole
    EIGHTHS = 8,
    EXPECTED_IN_PANEL = 6,
};

// A hint draws the cursor to it, so that Enter takes it, and a new stone draws the window.
static void keep_up(struct gomoku_memory *memory, const struct gomoku *game,
                    const struct scene *scene) {
    if (!memory->cursor_placed && !game->move_count)
        memory->focus = gomoku_cursor(memory, game);
    if (game->move_count && game->move_count != memory->followed_moves)
        memory->focus = gomoku_point(game, game->moves[game->move_count - 1]);
    memory->followed_moves = game->move_count;

    action_id hint = 0;
    const bool hinted = gomoku_hint(scene, &hint);
    if (hinted && !memory->hint_taken_up) {
        memory->cursor = memory->focus = gomoku_point(game, hint);
        memory->cursor_placed = true;
    }
    memory->hint_taken_up = hinted;

    if (game->ending == GOMOKU_FIVE) {
        memory->black_lead = game->winner == STONE_BLACK ? PLAN_CERTAIN : -PLAN_CERTAIN;
    } else if (scene->plan) {
        const enum stone planner = gomoku_mover(game, game->move_count - (int)scene->plan_played);
        memory->black_lead = scene->plan->evaluation * (planner == STONE_BLACK ? 1 : -1);
    }
}

// Black's share rises from the bottom.
static void draw_bar(struct canvas *canvas, int x, int height, int black_lead) {
    const int filled = (black_lead + PLAN_CERTAIN) * height * EIGHTHS / (2 * PLAN_CERTAIN);
    const bool smooth = canvas->look.unicode && canvas->look.colours != COLOURS_NONE;
    const struct style style = {paint_shaded(ROLE_BLACK_STONE, 2),
                                paint_shaded(ROLE_WHITE_STONE, -1), 0};
    for (int row = 0; row < height; row++) {
        const int eighths = clamp_int(filled - row * EIGHTHS, 0, EIGHTHS);
        struct cell cell = {eighths ? U'▁' + (uint32_t)eighths - 1 : ' ', style};
        if (eighths == EIGHTHS)
            cell = (struct cell){' ', {.paper = style.ink}};
        if (!smooth)
            cell = (struct cell){2 * eighths >= EIGHTHS ? canvas_glyph(canvas, U'█', '#')
                                                        : canvas_glyph(canvas, U'░', ':'),
                                 style_of(ROLE_MUTED)};
        canvas_put(canvas, x, height - 1 - row, cell.glyph, cell.style);
    }
}

// Black's and White's moves side by side. A replay also lists those still to come.
static void draw_moves(struct canvas *canvas, const struct gomoku *game,
                       const struct scene *scene) {
    const struct actions *record = &scene->record->actions;
    const int total = scene->occasion == OCCASION_REPLAY ? game->preset_count + (int)record->count
                                                         : game->move_count;
    const int skipped = gomoku_mover(game, 0) == STONE_WHITE;
    const int rows = canvas->height - 1;
    const int present_row = (game->move_count - 1 + skipped) / 2;
    const int first_row = clamp_int(present_row - rows / 2, 0, (total + skipped + 1) / 2 - rows);

    canvas_text(canvas, 2, 0, style_of(ROLE_MUTED), "Moves");
    for (int move = max_int(0, 2 * first_row - skipped); move < total; move++) {
        const int row = (move + skipped) / 2;
        const action_id action =
            move < game->move_count ? game->moves[move] : record->items[move - game->preset_count];
        struct style style = style_of(move < game->move_count ? ROLE_PLAIN : ROLE_MUTED);
        if (move == game->move_count - 1)
            style = style_bold(ROLE_ACCENT);
        const int y = 1 + row - first_row;
        const int side = (move + skipped) % 2;
        if (side == 0 || move == 0)
            canvas_print(canvas, 0, y, style_of(ROLE_MUTED), "%3d", move + 1);
        canvas_text(canvas, 5 + 4 * side, y, style, gomoku_spell(action).text);
    }
}

static struct drawing draw(void *view_memory, const void *state, const struct scene *scene,
                           struct canvas *canvas) {
    struct gomoku_memory *memory = view_memory;
    const struct gomoku *game = state;
    const bool full = scene->occasion != OCCASION_PREVIEW;
    keep_up(memory, game, scene);

    const struct size room = {
        canvas->width - full * BAR_WIDTH,
        max_int(canvas->height, min_int(game->goban.size, LEAST_ROWS) + full)};
    struct size size = gomoku_board_fit(&memory->layout, gomoku_grid(game), room, canvas->look,
                                        full, memory->focus);
    struct spots spots;
    gomoku_mark(&spots, memory, game, scene);
    gomoku_board_draw(&memory->layout, &spots, canvas, size);
    if (!full)
        return (struct drawing){.size = size};

    size.width += BAR_WIDTH;
    draw_bar(canvas, size.width - 1, size.height - 1, memory->black_lead);
    if (size.width + LIST_WIDTH <= canvas->width) {
        struct canvas list =
            canvas_part(canvas, (struct rect){size.width + 1, 1, LIST_WIDTH - 1, size.height - 2});
        draw_moves(&list, game, scene);
        size.width += LIST_WIDTH;
    }
    return (struct drawing){.size = size};
}

static void say(struct panel *panel, enum role role, const char *text) {
    const size_t length = strlen(panel->message);
    text_fill(panel->message + length, sizeof panel->message - length, "%s%s", length ? " " : "",
              text);
    if (!length)
        panel->message_role = role;
}

static void describe_message(const struct gomoku_memory *memory, const struct gomoku *game,
                             const struct scene *scene, struct panel *panel) {
    if (memory->typing) {
        text_fill(panel->message, sizeof panel->message, "Play at: %s_", memory->typed);
        panel->message_role = ROLE_ACCENT;
        return;
    }
    if (memory->refusal[0]) {
        say(panel, ROLE_BAD, memory->refusal);
        return;
    }
    if (game->ending != GOMOKU_UNFINISHED)
        return;
    // A hint may cover the very mark that the coach would speak of.
    if (gomoku_coaching(memory, scene) && !scene->plan_is_hint) {
        struct spots spots;
        gomoku_mark(&spots, memory, game, scene);
        say(panel, spots.advice ? ROLE_WARNING : ROLE_MUTED,
            spots.advice ? spots.advice : "Coach: no threats.");
    }
    action_id line[EXPECTED_LIMIT];
    const int count = min_int(gomoku_expected(memory, scene, line), EXPECTED_IN_PANEL);
    if (count)
        say(panel, ROLE_MUTED, "Expected:");
    for (int i = 0; i < count; i++)
        say(panel, ROLE_MUTED, gomoku_spell(line[i]).text);
}

static void describe(const void *view_memory, const void *state, const struct scene *scene,
                     struct panel *panel) {
    const struct gomoku_memory *memory = view_memory;
    const struct gomoku *game = state;
    const bool playing = scene->occasion == OCCASION_PLAY;
    if (game->ending == GOMOKU_FIVE)
        panel_add(panel, "Winner", "%s", gomoku_side_name(game->winner));
    else if (game->ending == GOMOKU_UNFINISHED)
        panel_add(panel, "Turn", "%s", gomoku_side_name(game->goban.to_move));
    if (game->goal && game->ending == GOMOKU_UNFINISHED)
        panel_add(panel, "Win in", "%d", game->goal - gomoku_moves_used(game));
    if (game->move_count)
        panel_add(panel, "Last", "%s", gomoku_spell(game->moves[game->move_count - 1]).text);
    if (playing && !game->two_people)
        panel_add(panel, "You", "%s", gomoku_side_name(game->seat));
    if (!game->two_people)
        panel_add(panel, "AI", "%s %d", brain_strength_name(game->strength), game->strength);
    panel_add(panel, "Rule", "%s", gomoku_game.options[GOMOKU_RULE].choices[game->goban.rule]);
    if (memory->black_lead)
        panel_add(panel, "Odds", "%s %d%%",
                  gomoku_side_name(memory->black_lead > 0 ? STONE_BLACK : STONE_WHITE),
                  50 + 50 * abs(memory->black_lead) / PLAN_CERTAIN);
    if (playing && !scene->autopilot && game->ending == GOMOKU_UNFINISHED)
        panel_add(panel, "Cursor", "%s",
                  gomoku_spell(gomoku_action(game, gomoku_cursor(memory, game))).text);
    describe_message(memory, game, scene, panel);
}

static const struct key_hint keys[] = {
    {"←↑↓→", "move"}, {"enter", "place"}, {"v", "coach", INPUT_VIEW}, {"h8", "type a point"}, {0},
};

const struct view gomoku_view = {
    .memory_size = sizeof(struct gomoku_memory),
    .lasting_size = offsetof(struct gomoku_memory, layout),
    .press = gomoku_press,
    .draw = draw,
    .describe = describe,
    .keys = keys,
    .awaits_digit = gomoku_awaits_digit,
};
