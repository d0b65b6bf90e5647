#include "screens/review.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/worker.h"
#include "screens/stage.h"
#include "screens/verdict.h"
#include "screens/widgets.h"

enum {
    PAGE_MOVES = 10,
    GRAPH_LEAST_HEIGHT = 24, // of the screen
    GRAPH_LEVELS = 8,
    GRAPH_WIDEST_MOVE = 2,
};

struct review {
    struct screen screen;
    struct session *shown, *studied; // the same game: one for the player, one for the worker
    struct stage stage;
    struct worker *worker;
    struct verdict verdict;
    bool second_side; // the graph shows the person's fortunes
    bool steered;     // the player has chosen a position, so the verdict does not move it
    struct rect graph;
};

bool review_suits(const struct session *session) {
    return session->steps > 0 && options_find(session->game->options, "player") >= 0;
}

static int move_count(const struct review *review) {
    return (int)review->shown->record.actions.count;
}

static void go_to(struct review *review, const struct app *app, int position) {
    session_seek(review->shown, (size_t)clamp_int(position, 0, move_count(review)));
    stage_note_jump(&review->stage, app);
}

static int position_at(const struct review *review, int x) {
    return (x - review->graph.x) * (move_count(review) + 1) / review->graph.width;
}

// Where a key or a click leads, or the present position.
static int destination(const struct review *review, const struct input *input) {
    const int here = (int)review->shown->steps;
    switch (input->kind) {
    case INPUT_LEFT:
    case INPUT_UP:
    case INPUT_UNDO:
        return here - 1;
    case INPUT_RIGHT:
    case INPUT_DOWN:
    case INPUT_REDO:
        return here + 1;
    case INPUT_PAGE_UP:
        return here - PAGE_MOVES;
    case INPUT_PAGE_DOWN:
        return here + PAGE_MOVES;
    case INPUT_HOME:
        return 0;
    case INPUT_END:
        return move_count(review);
    case INPUT_ACT:
        return review->verdict.found ? (int)review->verdict.losing_move : here;
    case INPUT_CLICK:
    case INPUT_DRAG:
        return rect_contains(review->graph, input->at) ? position_at(review, input->at.x) : here;
    default:
        return here;
    }
}

static void press(struct screen *screen, struct app *app, const struct input *input) {
    struct review *review = (struct review *)screen;
    const int position = destination(review, input);
    if (input_goes_back(input)) {
        app_pop(app);
    } else if (position != (int)review->shown->steps) {
        review->steered = true;
        go_to(review, app, position);
    } else {
        stage_press(&review->stage, app, input, NULL);
    }
}

static void update(struct screen *screen, struct app *app) {
    struct review *review = (struct review *)screen;
    struct verdict *verdict = &review->verdict;
    struct plan plan = {0};
    if (worker_collect(review->worker, &plan)) {
        const bool was_found = verdict->found;
        verdict_add(verdict, &plan);
        if (verdict->found && !was_found && !review->steered)
            go_to(review, app, (int)verdict->losing_move);
    }
    if (verdict->unseen > 0 && !worker_busy(review->worker)) {
        worker_reset(review->worker);
        session_seek(review->studied, verdict->unseen - 1);
        worker_ask(review->worker, PURPOSE_ANALYSE);
    }
}

static void draw_graph(struct review *review, struct canvas *canvas, int y) {
    const struct verdict *verdict = &review->verdict;
    const int positions = move_count(review) + 1;
    const int width = min_int(positions * GRAPH_WIDEST_MOVE, canvas->width - 2);
    review->graph = (struct rect){(canvas->width - width) / 2, y, width, 1};
    for (int x = review->graph.x; x < review->graph.x + width; x++) {
        const size_t position = (size_t)position_at(review, x);
        if (position < verdict->unseen) {
            canvas_put(canvas, x, y, U'·', style_of(ROLE_FAINT));
            continue;
        }
        const int lead = verdict_lead(verdict, position) * (review->second_side ? -1 : 1);
        const int level = (lead + PLAN_CERTAIN) * GRAPH_LEVELS / (2 * PLAN_CERTAIN + 1);
        const bool losing = verdict->found && position == verdict->losing_move;
        const enum role role = position == review->shown->steps ? ROLE_ACCENT
                               : losing                         ? ROLE_BAD
                                                                : ROLE_MUTED;
        canvas_put(canvas, x, y, canvas_glyph(canvas, U'▁' + (uint32_t)level, "__..--^^"[level]),
                   style_of(role));
    }
}

static void draw_remark(const struct review *review, struct canvas *canvas, int y) {
    const struct verdict *verdict = &review->verdict;
    const struct rules *rules = review->shown->game->rules;
    char text[120];
    enum role role = ROLE_MUTED;
    if (verdict->found) {
        const size_t move = verdict->losing_move;
        const bool here = review->shown->steps == move;
        const struct word played = rules->spell(verdict->moves->items[move]);
        const struct word better = rules->spell(verdict->plans[move].actions.items[0]);
        if (here)
            text_fill(text, sizeof text, "%s lost the game; %s was better.", played.text,
                      better.text);
        else
            text_fill(text, sizeof text, "Enter shows the losing move, %s.", played.text);
        role = here ? ROLE_BAD : ROLE_MUTED;
    } else {
        text_fill(text, sizeof text, "%s",
                  verdict->unseen > 0   ? "Studying the game…"
                  : verdict->loser >= 0 ? "The game was lost from the start."
                                        : "Nobody lost this game.");
    }
    canvas_text_centred(canvas, y, style_bold(role), text);
}

static void draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    static const struct key_hint keys[] = {{"←→", "step"},
                                           {"home end", "jump"},
                                           {"enter", "losing move"},
                                           {"q", "back", INPUT_BACK},
                                           {0}};
    struct review *review = (struct review *)screen;
    const size_t position = review->shown->steps;
    const struct plan *plan = &review->verdict.plans[position];
    review->stage.scene.plan = plan->actions.count ? plan : NULL;
    review->stage.scene.plan_is_hint = true;

    const bool graphed = canvas->height >= GRAPH_LEAST_HEIGHT;
    const int remark_row = canvas->height - 2;
    struct canvas above =
        canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - 1 - graphed});
    stage_draw(&review->stage, app, &above, NULL);
    review->graph = (struct rect){0};
    if (graphed)
        draw_graph(review, canvas, remark_row - 1);
    draw_remark(review, canvas, remark_row);

    char corner[40];
    text_fill(corner, sizeof corner, "move %zu of %d", position, move_count(review));
    widget_header(canvas, "Review", level_title(&review->shown->record.level), corner);
    widget_keys(canvas, key_line_bound(app, keys).hints);
}

static void reveal(struct screen *screen, struct app *app) {
    struct review *review = (struct review *)screen;
    if (review->stage.session)
        return;
    stage_open(&review->stage, review->shown, OCCASION_REPLAY, app);
    review->stage.scene.phase = PHASE_PAUSED;
}

static void destroy(struct screen *screen, struct app *app) {
    struct review *review = (struct review *)screen;
    (void)app;
    worker_free(review->worker);
    if (review->stage.session)
        stage_close(&review->stage);
    verdict_free(&review->verdict);
    session_free(review->shown);
    session_free(review->studied);
    free(review);
}

// Moves that were undone are left behind.
static struct session *copy_of(const struct session *session) {
    struct record record = {level_copy(&session->record.level), session->record.seed};
    actions_append(&record.actions, session->record.actions.items, session->steps);
    return session_restore(&record, &(struct problem){0});
}

struct screen *review_screen(const struct session *session) {
    static const struct screen_type type = {press, update, draw, reveal, destroy};
    struct review *review = memory_zeroed(1, sizeof *review);
    const struct standing ending = session_standing(session);
    review->screen.type = &type;
    review->shown = copy_of(session);
    review->studied = copy_of(session);
    review->worker = worker_create(review->studied, app_rouse);
    review->verdict = verdict_begin(&review->shown->record.actions, ending);
    review->second_side = ending.second_side;
    return &review->screen;
}
