#include "screens/sideshow.h"

enum {
    REST_MS = 2500,
    IDLE_MS = 120000, // then the AI stops, and a forgotten screen costs nothing
};

static void start_game(struct sideshow *show, const struct app *app) {
    struct session *session = session_start(&show->level, show->seed++, &(struct problem){0});
    if (session)
        driver_open(&show->driver, session, OCCASION_PREVIEW, app);
    else
        sideshow_stop(show);
}

void sideshow_start(struct sideshow *show, struct level level, const struct app *app) {
    level_free(&show->level);
    show->level = level;
    start_game(show, app);
}

void sideshow_stop(struct sideshow *show) {
    driver_close(&show->driver);
    level_free(&show->level);
}

void sideshow_update(struct sideshow *show, struct app *app) {
    if (!show->level.game || app->now_ms - app->last_key_ms > IDLE_MS)
        return;
    driver_advance(&show->driver, app);
    if (show->driver.phase != PHASE_OVER)
        return;
    const int64_t left_ms = show->driver.over_ms + REST_MS - app->now_ms;
    if (left_ms <= 0)
        start_game(show, app);
    app_wake_in(app, left_ms > 0 ? (int)left_ms : 0);
}

void sideshow_draw(struct sideshow *show, struct app *app, struct canvas *canvas,
                   struct rect area) {
    if (show->level.game)
        stage_draw_board(driver_stage(&show->driver), app, canvas, area);
}
