#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "screens/kiosk.h"
#include "screens/play_state.h"
#include "screens/tour.h"
#include "store/catalogue.h"
#include "store/daily.h"
#include "store/scores.h"

enum {
    DEMO_REST_MS = 3000,  // between the end of one game and the next
    TOUR_STOP_MS = 40000, // the longest that the tour stays with one game
};

bool play_is_demo(const struct play *play) {
    return play->setup.demo && play->driver.autopilot;
}

void play_begin_keeping(struct play *play, struct app *app) {
    if (!play->keeping && !play->setup.trial && !play_is_demo(play))
        play->keeping = keeping_begin(app, play->driver.session, &play->level, play->setup.save);
    play->setup.save = NULL;
}

static void abandon(struct play *play, struct app *app) {
    keeping_abandon(play->keeping, app);
    play->keeping = NULL;
}

static void stop_awaiting(struct play *play) {
    errand_drop((struct errand *)play->awaited);
    play->awaited = NULL;
}

static void open_session(struct play *play, struct app *app, struct session *session) {
    const bool demo = play->driver.session ? play_is_demo(play) : play->setup.demo;
    abandon(play, app);
    driver_open(&play->driver, session, demo ? OCCASION_DEMO : OCCASION_PLAY, app);
    play->score_heard = session_standing(session).score;
    play_begin_keeping(play, app);
}

// Takes over both.
static void open_level(struct play *play, struct app *app, struct level level,
                       struct session *session) {
    level_free(&play->level);
    play->level = level;
    open_session(play, app, session);
}

static uint64_t next_seed(const struct play *play) {
    const uint64_t seed = play->driver.session->record.seed;
    if (play_is_demo(play))
        return seed + 1;
    return play->setup.seed_is_fixed ? seed : clock_seed();
}

// In the watched file. NULL means that there is none.
static void set_mistake(struct play *play, const struct problem *problem) {
    free(play->mistake);
    play->mistake = NULL;
    if (!problem)
        return;
    struct fault fault = {.problem = *problem};
    fault_locate(&fault, play->watch.path, NULL, 0);
    play->mistake = fault_summary(&fault);
}

// If it could not be started, the present game goes on.
static void take_fresh_game(struct play *play, struct app *app) {
    struct fresh_game *game = play->awaited;
    if (!game || !game->errand.done)
        return;
    if (game->session) {
        open_level(play, app, game->level, game->session);
        game->level = (struct level){0};
        game->session = NULL;
    } else {
        if (play->watch.path)
            set_mistake(play, &game->problem);
        else
            app_notify(app, "%s", game->problem.message);
        if (play_is_demo(play)) // or it would try again at once
            play->driver.over_ms = play->driver.stage.opened_ms = app->now_ms;
    }
    stop_awaiting(play);
}

// Takes over the level.
static void start(struct play *play, struct app *app, struct level level, uint64_t seed) {
    play->awaited = fresh_game_start(app, level, seed);
    take_fresh_game(play, app);
}

// A generated level is tried again as it was; any other gets new luck.
void play_restart(struct play *play, struct app *app) {
    if (!play->level.game->rules->generate) {
        start(play, app, level_copy(&play->level), next_seed(play));
        return;
    }
    abandon(play, app);
    session_start_again(play->driver.session);
    // Help has shown the way through this very maze, whose score stands beside those of unseen
    // ones. A drawn map is known to all who play it, so there a new try is unaided.
    if (settings_map(&play->level.settings)->tiles)
        play->driver.session->record.assisted = false;
    open_session(play, app, play->driver.session);
}

void play_go_on(struct play *play, struct app *app) {
    const uint64_t seed = next_seed(play);
    if (play->setup.tour && play_is_demo(play))
        start(play, app, tour_level(app->config, ++play->tour_stop, seed), seed);
    else
        start(play, app, level_copy(play->next.game ? &play->next : &play->level), seed);
}

static void find_next_level(struct play *play, const struct app *app) {
    struct catalogue catalogue = catalogue_load(play->level.game, false);
    const struct catalogue_entry *entry = catalogue_find(&catalogue, level_title(&play->level));
    if (entry && entry + 1 < catalogue.entries + catalogue.count) {
        play->next = level_copy(&entry[1].level);
        if (!config_apply(app->config, &play->next, &(struct problem){0}))
            level_free(&play->next);
    }
    catalogue_free(&catalogue);
}

// Once a changed file has been read, it is started with the same seed.
static void follow_file(struct play *play, struct app *app) {
    if (watch_changed(&play->watch))
        lookup_level(&play->reread, app, play->watch.path);
    if (watch_interval_ms(&play->watch))
        app_wake_in(app, watch_interval_ms(&play->watch));
    if (!lookup_is_done(play->reread))
        return;
    struct fault fault;
    struct level level = lookup_take_level(&play->reread, &fault);
    if (level.game && config_apply(app->config, &level, &fault.problem)) {
        set_mistake(play, NULL);
        stop_awaiting(play);
        start(play, app, level, play->driver.session->record.seed);
    } else {
        set_mistake(play, &fault.problem);
        level_free(&level);
    }
}

static void notice_changes(struct play *play, struct app *app) {
    const struct standing standing = session_standing(play->driver.session);
    const bool changed = play->driver.phase != play->phase_heard;
    const bool ended = changed && play->driver.phase == PHASE_OVER;
    const bool scored = standing.score > play->score_heard && standing.real_time;
    if ((ended || scored) && !play->driver.autopilot)
        app_ring(app);
    if (changed) {
        play->result_hidden = false;
        level_free(&play->next);
    }
    if (ended && standing.outcome == OUTCOME_WON && play->setup.campaign && !play_is_demo(play))
        find_next_level(play, app);
    play->phase_heard = play->driver.phase;
    play->score_heard = standing.score;
}

static void keep_demo_going(struct play *play, struct app *app) {
    const struct driver *driver = &play->driver;
    int64_t due_ms = driver->over_ms + DEMO_REST_MS;
    if (driver->phase != PHASE_OVER) {
        if (!play->setup.tour || driver->phase == PHASE_PAUSED)
            return;
        due_ms = driver->stage.opened_ms + TOUR_STOP_MS;
    }
    if (due_ms <= app->now_ms)
        play_go_on(play, app);
    app_wake_in(app, (int)(due_ms - app->now_ms));
}

static void update(struct screen *screen, struct app *app) {
    struct play *play = (struct play *)screen;
    play_time_held_key(play, app);
    take_fresh_game(play, app);
    follow_file(play, app);
    driver_advance(&play->driver, app);
    notice_changes(play, app);
    keeping_update(play->keeping, app);
    if (play_is_demo(play) && !play->awaited)
        keep_demo_going(play, app);
}

static void reveal(struct screen *screen, struct app *app) {
    struct play *play = (struct play *)screen;
    struct session *session = play->setup.session;
    if (!session)
        return;
    play->setup.session = NULL;
    open_session(play, app, session);
    if (play->resumed)
        driver_pause(&play->driver);
}

static void destroy(struct screen *screen, struct app *app) {
    struct play *play = (struct play *)screen;
    stop_awaiting(play);
    keeping_end(play->keeping, app);
    driver_close(&play->driver);
    session_free(play->setup.session);
    save_close(play->setup.save);
    level_free(&play->level);
    level_free(&play->next);
    watch_end(&play->watch);
    lookup_drop(&play->reread);
    free(play->mistake);
    free(play);
}

// A record holds whatever was generated for it, so starting from that would give the same maze for
// ever, in a score table of its own. The save's rules tell whether the map was the level's.
static struct level level_before_generating(const struct session *session,
                                            const struct save *save) {
    const struct level *recorded = &session->record.level;
    const int map = options_find(session->game->options, "map");
    struct level level = level_copy(recorded);
    if (!session->game->rules->generate || map < 0 || !save)
        return level;
    value_free(&level.settings.values[map]);
    char *rules = scores_rules(&level);
    if (strcmp(rules, save_rules(save)) != 0)
        level.settings.values[map] = value_copy(level_value(recorded, map));
    free(rules);
    return level;
}

struct screen *play_screen(const struct play_setup *setup, struct problem *problem) {
    static const struct screen_type type = {play_press, update, play_draw, reveal, destroy};
    struct level level = setup->level ? level_copy(setup->level)
                                      : level_before_generating(setup->session, setup->save);
    kiosk_limit_level(&level);
    struct session *session =
        setup->session ? setup->session : session_start(&level, setup->seed, problem);
    if (!session) {
        level_free(&level);
        return NULL;
    }
    struct play *play = memory_zeroed(1, sizeof *play);
    play->screen.type = &type;
    play->setup = *setup;
    play->setup.session = session;
    play->setup.seed_is_fixed |= daily_is(&level, session->record.seed);
    play->resumed = setup->session != NULL;
    play->level = level;
    play->watch = watch_begin(setup->path);
    return &play->screen;
}

struct screen *play_screen_resumed(const char *path, struct fault *fault) {
    struct play_setup setup = {.campaign = true};
    return save_open(path, &setup.session, &setup.save, fault)
               ? play_screen(&setup, &fault->problem)
               : NULL;
}

void play_open(struct app *app, const struct play_setup *setup) {
    struct problem problem;
    struct screen *screen = play_screen(setup, &problem);
    if (screen)
        app_push(app, screen);
    else
        app_notify(app, "%s", problem.message);
}
