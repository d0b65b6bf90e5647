#include "base/numbers.h"
#include "screens/effects.h"
#include "screens/pace.h"
#include "screens/play_state.h"
#include "screens/review.h"
#include "screens/widgets.h"

enum {
    RESULT_DELAY_MS = 700, // to see how it ended before a box covers it
    LONGEST_EFFECT_MS = 60000,
};

static const struct {
    const char *title;
    enum role role;
} results[OUTCOME_COUNT] = {
    [OUTCOME_WON] = {"You won!", ROLE_GOOD},
    [OUTCOME_LOST] = {"Game over", ROLE_BAD},
    [OUTCOME_DRAWN] = {"A draw", ROLE_ACCENT},
    [OUTCOME_UNSOLVABLE] = {"Impossible", ROLE_WARNING},
    [OUTCOME_STALLED] = {"Stalled", ROLE_WARNING},
};

static const char *result_title(const struct play *play, struct standing standing) {
    if (standing.headline)
        return standing.headline;
    return standing.outcome == OUTCOME_WON && play->driver.autopilot
               ? "The AI won"
               : results[standing.outcome].title;
}

static struct key_line keys_at_end(const struct play *play, const struct app *app) {
    const struct session *session = play->driver.session;
    struct key_line line = {0};
    if (session->steps)
        key_line_add(&line, "enter", play->next.game ? "next level" : "again");
    if (review_suits(session))
        key_line_add(&line, "e", "review");
    else if (session_standing(session).outcome == OUTCOME_LOST)
        key_line_add(&line, app_key_name(app, INPUT_UNDO), "undo");
    return line;
}

static void add_playing_keys(struct key_line *line, const struct play *play,
                             const struct app *app) {
    const struct session *session = play->driver.session;
    const struct key_line owns = key_line_bound(app, play->driver.stage.keys);
    const struct key_hint *own = owns.hints;
    const bool moving = session_standing(session).real_time && play->driver.phase != PHASE_PAUSED;
    for (int i = 0; i < 2 && own->keys; i++, own++)
        key_line_add(line, own->keys, own->does);
    key_line_add(line, app_key_name(app, INPUT_AUTOPILOT), "autopilot");
    key_line_add(line, app_key_name(app, moving ? INPUT_PAUSE : INPUT_UNDO),
                 moving ? "pause" : "undo");
    key_line_add(line, app_key_name(app, INPUT_HINT), "hint");
    for (; own->keys; own++)
        key_line_add(line, own->keys, own->does);
}

static void draw_keys(const struct play *play, const struct app *app, struct canvas *canvas) {
    struct key_line line = {0};
    const struct pace_keys speed = pace_keys(app);
    if (play->driver.phase == PHASE_PAUSED)
        key_line_add(&line, app_key_name(app, INPUT_PAUSE), "resume");
    if (play->driver.phase == PHASE_OVER && !play->driver.stage.busy && !play_is_demo(play)) {
        line = keys_at_end(play, app);
        key_line_add(&line, "esc", play->result_hidden ? "result" : "see the board");
        key_line_add(&line, app_key_name(app, INPUT_RESTART), "restart");
    } else if (play->driver.autopilot) {
        key_line_add(&line, app_key_name(app, INPUT_AUTOPILOT), "take over");
        key_line_add(&line, speed.text, "speed");
        if (play_is_demo(play))
            key_line_add(&line, "n", "next");
        key_line_add(&line, app_key_name(app, INPUT_VIEW), "view");
        if (play->driver.phase != PHASE_PAUSED)
            key_line_add(&line, app_key_name(app, INPUT_PAUSE), "pause");
    } else {
        add_playing_keys(&line, play, app);
    }
    key_line_add(&line, app_key_name(app, INPUT_HELP), "help");
    key_line_add(&line, app_key_name(app, INPUT_BACK), play->screen.below ? "back" : "quit");
    widget_keys(canvas, line.hints);
}

static void draw_header(const struct play *play, struct canvas *canvas) {
    const struct level *level = &play->driver.session->record.level;
    char corner[48] = "";
    int best = 0;
    if (play->driver.autopilot)
        text_fill(corner, sizeof corner, "%s %s", play_is_demo(play) ? "demo" : "AI",
                  pace_name(play->driver.pace));
    else if (keeping_best(play->keeping, &best))
        text_fill(corner, sizeof corner, "best %d", best);
    widget_header(canvas, level->game->title, level_title(level), corner);
}

static void draw_stage(struct play *play, struct app *app, struct canvas *canvas,
                       struct standing standing) {
    struct stage *stage = driver_stage(&play->driver);
    const struct plan *plan = stage->scene.plan;
    struct stage_caption caption = {.badge_role = ROLE_ACCENT};
    char text[256];
    if (play->driver.autopilot && play->driver.phase != PHASE_OVER) {
        text_fill(text, sizeof text, "%s\n%s", plan && plan->method ? plan->method : "Thinking…",
                  plan ? plan->reason : "");
        caption.title = "Autopilot";
        caption.text = text;
        caption.brief = plan ? plan->reason : NULL;
    } else if (stage->scene.plan_is_hint) {
        caption.title = "Hint";
        caption.text = caption.brief = plan->reason;
    } else if (play->driver.phase == PHASE_READY) {
        caption.text = play->level.description;
    }

    if (play->held.character)
        caption.message = play->held.kind == INPUT_HINT ? "A hint, unless you type a row…"
                                                        : "Type the row, or wait…";
    if (play->awaited) {
        caption.badge = "One moment…";
    } else if (play->driver.phase == PHASE_PAUSED) {
        caption.badge = "Paused";
    } else if (play->driver.phase == PHASE_READY && standing.real_time) {
        caption.badge = "Ready: Enter starts";
    } else if (play->driver.phase == PHASE_OVER && !stage->busy) {
        caption.badge = result_title(play, standing);
        caption.badge_role = results[standing.outcome].role;
        caption.text = caption.brief = play_is_demo(play) ? standing.reason : NULL;
    }
    stage_draw(stage, app, canvas, &caption);
}

static void draw_result(const struct play *play, const struct app *app, struct canvas *canvas,
                        struct standing standing) {
    const struct session *session = play->driver.session;
    const char *reason = standing.reason ? standing.reason : "";
    const char *rank = keeping_rank(play->keeping);
    const bool counts =
        standing.outcome == OUTCOME_WON || (standing.score && !session->game->fewer_is_better);
    const int width = min_int(clamp_int(text_width(reason), 37, 44), canvas->width - 6);
    const int rows = widget_rows(reason, width);
    const int height = rows + (counts ? 3 : 0) + 2;

    // It is centred on the board, which stands to the left of its panel.
    const struct rect board = play->driver.stage.board;
    struct canvas over_board = canvas_part(
        canvas, (struct rect){0, 0, max_int(2 * board.x + board.width, width + 6), canvas->height});
    struct canvas box = widget_box(&over_board, (struct size){width, height},
                                   results[standing.outcome].role, result_title(play, standing));
    if (rows == 1)
        canvas_text_centred(&box, 0, style_of(ROLE_PLAIN), reason);
    else
        canvas_paragraph(&box, (struct rect){0, 0, width, rows}, style_of(ROLE_PLAIN), reason);
    if (counts) {
        char score[64];
        text_fill(score, sizeof score, "%s: %d", session->game->score_unit, standing.score);
        const int x = widget_stars(&box, (width - text_width(score) - STAR_LIMIT - 2) / 2, rows + 1,
                                   standing.stars);
        canvas_text(&box, x + 2, rows + 1, style_bold(ROLE_PLAIN), score);
        canvas_text_centred(&box, rows + 2, style_of(ROLE_ACCENT), rank ? rank : "");
    }
    struct key_line line = keys_at_end(play, app);
    key_line_add(&line, app_key_name(app, INPUT_BACK), play->screen.below ? "back" : "quit");
    widget_keys_at(&box, height - 1, line.hints);
}

static bool draw_effects(const struct play *play, struct canvas *canvas, struct standing standing,
                         int elapsed_ms) {
    if (standing.outcome == OUTCOME_WON)
        return effects_fireworks(canvas, elapsed_ms, play->driver.session->record.seed);
    return standing.outcome == OUTCOME_LOST && standing.real_time &&
           effects_crash(canvas, play->driver.stage.board, elapsed_ms);
}

static void draw_ending(const struct play *play, struct app *app, struct canvas *canvas,
                        struct standing standing) {
    const int64_t since_ms = app->now_ms - play->driver.over_ms;
    const int elapsed_ms = since_ms < LONGEST_EFFECT_MS ? (int)since_ms : LONGEST_EFFECT_MS;
    if (app_motion(app) && draw_effects(play, canvas, standing, elapsed_ms))
        app_wake_in(app, FRAME_MS);
    if (play_is_demo(play) || play->result_hidden)
        return;
    if (elapsed_ms < RESULT_DELAY_MS && play->driver.session->steps)
        app_wake_in(app, RESULT_DELAY_MS - elapsed_ms);
    else
        draw_result(play, app, canvas, standing);
}

void play_draw(struct screen *screen, struct app *app, struct canvas *canvas) {
    struct play *play = (struct play *)screen;
    const struct standing standing = session_standing(play->driver.session);
    draw_header(play, canvas);
    draw_stage(play, app, canvas, standing);
    draw_keys(play, app, canvas);
    const struct stage *stage = &play->driver.stage;
    if (play->driver.phase == PHASE_OVER && !stage->busy && !stage->cramped)
        draw_ending(play, app, canvas, standing);
    if (play->mistake)
        widget_notice(canvas, play->mistake);
}
