#include "screens/stage.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "screens/widgets.h"

enum {
    PANEL_WIDTH = 17,
    PANEL_GAP = 2,
    PANEL_LEAST_HEIGHT = 18,
    WIDE_WIDTH = 72, // below this, the panel shrinks to a line under the board
    LONG_AGO_MS = 1 << 30,
};

void stage_open(struct stage *stage, struct session *session, enum occasion occasion,
                const struct app *app) {
    *stage = (struct stage){
        .session = session,
        .scene = {.record = &session->record, .phase = PHASE_PLAYING, .occasion = occasion},
        .memory = memory_zeroed(1, session->game->view->memory_size),
        .keys = session->game->view->keys,
        .opened_ms = app->now_ms,
        .action_ms = app->now_ms - LONG_AGO_MS,
    };
}

void stage_close(struct stage *stage) {
    free(stage->memory);
    *stage = (struct stage){0};
}

void stage_note_action(struct stage *stage, const struct app *app) {
    stage->action_ms = app->now_ms;
}

void stage_note_jump(struct stage *stage, const struct app *app) {
    stage->action_ms = app->now_ms - LONG_AGO_MS;
    stage_press(stage, app, &(struct input){INPUT_RESET}, NULL);
}

static void set_scene(struct stage *stage, const struct app *app) {
    const int64_t since_ms = app->now_ms - stage->action_ms;
    stage->scene.steps = stage->session->steps;
    stage->scene.motion = app_motion(app);
    stage->scene.now_ms = app->now_ms - stage->opened_ms;
    stage->scene.since_action_ms = since_ms < LONG_AGO_MS ? (int)since_ms : LONG_AGO_MS;
}

bool stage_press(struct stage *stage, const struct app *app, const struct input *input,
                 struct actions *actions) {
    const struct input local = input_within(input, (struct point){stage->board.x, stage->board.y});
    struct actions dropped = {0};
    set_scene(stage, app);
    const bool taken = stage->session->game->view->press(
        stage->memory, stage->session->state, &local, &stage->scene, actions ? actions : &dropped);
    actions_free(&dropped);
    return taken;
}

// Has the view draw, and places the result in `area` with `beside` columns kept free on its right.
// Returns the size that the view asked for.
static struct size draw_view(struct stage *stage, struct app *app, struct canvas *canvas,
                             struct rect area, int beside) {
    const struct size room = {area.width - beside, area.height};
    struct canvas sheet = canvas_create(room, canvas->look);
    set_scene(stage, app);
    const struct drawing drawing = stage->session->game->view->draw(
        stage->memory, stage->session->state, &stage->scene, &sheet);
    const struct size size = drawing.size;
    const bool fits = size.width <= room.width && size.height <= room.height;
    // The game has waited for room, and asked for no wake meanwhile.
    if (fits && stage->cramped)
        app_wake_in(app, 0);
    stage->cramped = !fits;
    stage->busy = drawing.busy && !stage->cramped;
    if (!stage->cramped) {
        stage->board =
            (struct rect){area.x + (room.width - size.width) / 2,
                          area.y + (room.height - size.height) / 2, size.width, size.height};
        const struct canvas painted =
            canvas_part(&sheet, (struct rect){0, 0, size.width, size.height});
        canvas_blit(canvas, stage->board.x, stage->board.y, &painted);
        if (drawing.redraw_ms)
            app_wake_in(app, drawing.redraw_ms);
    }
    canvas_free(&sheet);
    return size;
}

void stage_draw_board(struct stage *stage, struct app *app, struct canvas *canvas,
                      struct rect area) {
    draw_view(stage, app, canvas, area, 0);
}

static int draw_paragraph(struct canvas *side, int y, struct style style, const char *text) {
    if (!text || !*text)
        return y;
    return y +
           canvas_paragraph(side, (struct rect){0, y, side->width, side->height - y}, style, text);
}

static void draw_side_panel(struct canvas *side, const struct panel *panel,
                            const struct stage_caption *caption, const char *message) {
    int y = 0;
    for (; y < panel->fact_count; y++) {
        const char *value = panel->facts[y].value;
        canvas_text(side, 0, y, style_of(ROLE_MUTED), panel->facts[y].label);
        canvas_text(side, max_int(0, side->width - text_width(value)), y, style_of(ROLE_PLAIN),
                    value);
    }
    if (panel->total)
        widget_bar(side, (struct point){0, y++}, side->width, panel->done, panel->total);
    if (caption->title || caption->text) {
        y = draw_paragraph(side, y + 1, style_bold(ROLE_ACCENT), caption->title);
        y = draw_paragraph(side, y, style_of(ROLE_PLAIN), caption->text);
    }
    draw_paragraph(side, y + 1, style_of(panel->message_role), message);
}

// Drops sentences from the end until it fits, or only one is left.
static void keep_whole_sentences(char *text, int width) {
    for (char *at = text + strlen(text); at > text && text_width(text) > width; at--)
        if (at[-1] == '.' && *at == ' ')
            *at = '\0';
}

// The first fact, and then whatever there is to say, or else more facts.
static void draw_line_panel(struct canvas *canvas, int y, const struct panel *panel,
                            const char *message) {
    int x = 1;
    char said[256];
    text_fill(said, sizeof said, "%s", message ? message : "");
    keep_whole_sentences(said, canvas->width - x);
    for (int i = 0; i < panel->fact_count && (i == 0 || !message); i++) {
        const char *label = panel->facts[i].label;
        const int room = canvas->width - x - (message ? text_width(said) + 2 : 0);
        if (text_width(label) + 1 + text_width(panel->facts[i].value) > room)
            break;
        x = canvas_text(canvas, x, y, style_of(ROLE_MUTED), label);
        x = canvas_text(canvas, x + 1, y, style_of(ROLE_PLAIN), panel->facts[i].value) + 2;
    }
    canvas_text_within(canvas, x, y, canvas->width, style_of(panel->message_role), said);
}

static void draw_badge(struct canvas *canvas, struct rect board,
                       const struct stage_caption *caption) {
    const int x = max_int(0, board.x + (board.width - text_width(caption->badge)) / 2 - 1);
    canvas_print(canvas, x, board.y, style_with(style_bold(caption->badge_role), STYLE_REVERSE),
                 " %s ", caption->badge);
}

void stage_draw(struct stage *stage, struct app *app, struct canvas *canvas,
                const struct stage_caption *caption) {
    static const struct stage_caption no_caption;
    caption = caption ? caption : &no_caption;
    const bool wide = canvas->width >= WIDE_WIDTH;
    const int beside = wide ? PANEL_GAP + PANEL_WIDTH + 1 : 0;
    const struct rect area = {0, 1, canvas->width, canvas->height - (wide ? 2 : 3)};
    const struct size size = draw_view(stage, app, canvas, area, beside);
    if (stage->cramped) {
        widget_too_small(canvas,
                         (struct size){max_int(canvas->width, size.width + beside),
                                       canvas->height + max_int(0, size.height - area.height)});
        return;
    }

    struct panel panel = {0};
    stage->session->game->view->describe(stage->memory, stage->session->state, &stage->scene,
                                         &panel);
    stage->keys = panel.keys ? panel.keys : stage->session->game->view->keys;
    const char *message = panel.message[0] ? panel.message : caption->message;
    const struct rect board = stage->board;
    const int below = board.y + board.height;
    if (message && below < area.y + area.height && text_width(message) < canvas->width - beside) {
        struct canvas under =
            canvas_part(canvas, (struct rect){0, below, canvas->width - beside, 1});
        canvas_text_centred(&under, 0, style_of(panel.message_role), message);
        message = NULL;
    }
    if (wide) {
        const int top = clamp_int(board.y + 1, area.y, area.y + area.height - PANEL_LEAST_HEIGHT);
        struct canvas side =
            canvas_part(canvas, (struct rect){board.x + board.width + PANEL_GAP, top, PANEL_WIDTH,
                                              area.y + area.height - top});
        draw_side_panel(&side, &panel, caption, message);
    } else {
        draw_line_panel(canvas, canvas->height - 2, &panel, message ? message : caption->brief);
    }
    if (caption->badge)
        draw_badge(canvas, board, caption);
}
