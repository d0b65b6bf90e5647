// The show beside the menu, driven without a terminal.
#include "support/scratch.h"

#include "engine/preferences.h"
#include "games/games.h"
#include "screens/sideshow.h"
#include "screens/tour.h"

struct rig {
    struct config config;
    struct app app;
    struct sideshow show;
};

static void rig_open(struct rig *rig, struct level level) {
    *rig = (struct rig){.config = config_defaults(), .app.config = &rig->config};
    settings_put(&rig->config.program, PREFER_MOTION, (struct value){.number = false});
    sideshow_start(&rig->show, level, &rig->app);
}

static void rig_close(struct rig *rig) {
    sideshow_stop(&rig->show);
    config_free(&rig->config);
}

// One turn of the loop. Returns when it asks for the next.
static int64_t turn(struct rig *rig, struct size room) {
    struct canvas canvas = canvas_create(room, (struct look){true, COLOURS_256});
    rig->app.wake_ms = INT64_MAX;
    sideshow_update(&rig->show, &rig->app);
    sideshow_draw(&rig->show, &rig->app, &canvas, canvas_bounds(&canvas));
    canvas_free(&canvas);
    return rig->app.wake_ms;
}

static void test_it_goes_on_once_there_is_room(void **state) {
    (void)state;
    struct rig rig;
    rig_open(&rig, tour_showcase(games_find("snake")));
    turn(&rig, (struct size){0, 20});
    assert_true(turn(&rig, (struct size){0, 20}) == INT64_MAX);
    assert_int_equal(turn(&rig, (struct size){60, 20}), 0);
    rig_close(&rig);
}

static void test_it_rests_after_a_game_that_ends_at_once(void **state) {
    (void)state;
    struct rig rig;
    rig_open(&rig, tour_showcase(games_find("snake")));
    rig.show.driver.phase = PHASE_OVER;
    const uint64_t seed = rig.show.seed;
    const struct size none = {0, 20};
    rig.app.now_ms = turn(&rig, none);
    assert_in_range(rig.app.now_ms, 1000, 10000);
    assert_int_equal(rig.show.seed, seed);
    turn(&rig, none);
    assert_int_equal(rig.show.seed, seed + 1);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_goes_on_once_there_is_room),
        cmocka_unit_test(test_it_rests_after_a_game_that_ends_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
