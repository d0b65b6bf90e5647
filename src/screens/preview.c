#include "screens/preview.h"

#include "screens/kiosk.h"

enum { LARGEST_SIDE = 400 };

bool preview_is_too_large(const struct level *level) {
    const struct option *options = level->settings.options;
    if (grid_area(settings_map(&level->settings)->size) > (size_t)LARGEST_SIDE * LARGEST_SIDE)
        return true;
    const int width = options_find(options, "width");
    const int height = options_find(options, "height");
    return width >= 0 && height >= 0 &&
           level_number(level, width) * level_number(level, height) > LARGEST_SIDE * LARGEST_SIDE;
}

void preview_show(struct preview *preview, const struct level *level, uint64_t seed,
                  const struct app *app) {
    preview_close(preview);
    if (!level->game || preview_is_too_large(level))
        return;
    struct problem problem;
    struct level allowed = level_copy(level);
    kiosk_limit_level(&allowed);
    preview->session = session_start(&allowed, seed, &problem);
    level_free(&allowed);
    if (!preview->session) {
        preview->mistake = text_copy(problem.message);
        return;
    }
    stage_open(&preview->stage, preview->session, OCCASION_PREVIEW, app);
    preview->stage.scene.phase = PHASE_READY;
}

void preview_draw(struct preview *preview, struct app *app, struct canvas *canvas,
                  struct rect area) {
    if (preview->session)
        stage_draw_board(&preview->stage, app, canvas, area);
}

void preview_close(struct preview *preview) {
    stage_close(&preview->stage);
    session_free(preview->session);
    free(preview->mistake);
    *preview = (struct preview){0};
}
