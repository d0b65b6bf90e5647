#include "screens/keeping.h"

#include "base/memory.h"
#include "engine/preferences.h"
#include "screens/lookup.h"
#include "store/filing.h"
#include "store/guest.h"

enum {
    RETRY_MS = 5000, // after a failure, so that a full disk does not slow every key
    LARGE_MAP_TILES = 1 << 20,
};

struct clerk {
    struct errand errand;
    struct filing filing;
};

struct keeping {
    const struct session *session;
    char *rules;
    struct save *save; // NULL from the end of the game until an undo revives it
    struct clerk *clerk;

    bool begun;        // the person has moved, so there is something to keep
    size_t first_step; // until then, the steps that were already there
    bool early;        // it is to be written before that, once the first frame is out
    bool failing;
    int64_t retry_ms;

    struct lookup *awaited_scores;
    struct progress progress;
    char rank[64];
};

static void complain(struct app *app, const char *what, const struct fault *fault) {
    char *complaint = stored_complaint(what, fault);
    app_notify(app, "%s", complaint);
    free(complaint);
}

static void write_save(struct keeping *keeping, struct app *app) {
    struct fault fault;
    const bool failing = !save_write(keeping->save, keeping->session, &fault);
    if (failing && !keeping->failing)
        complain(app, "This game cannot be saved", &fault);
    keeping->early = false;
    keeping->failing = failing;
    keeping->retry_ms = failing ? app->now_ms + RETRY_MS : 0;
}

// Writing it would hold up the first move or the first frame, so it is done between them.
static bool is_large(const struct level *level) {
    return grid_area(settings_map(&level->settings)->size) > LARGE_MAP_TILES;
}

static void take_progress(struct keeping *keeping) {
    if (!lookup_is_done(keeping->awaited_scores))
        return;
    const struct level *level = &keeping->session->record.level;
    struct scores scores = lookup_take_scores(&keeping->awaited_scores);
    keeping->progress =
        scores_progress_under(&scores, level->game, level_title(level), keeping->rules);
    scores_free(&scores);
}

struct keeping *keeping_begin(struct app *app, const struct session *session,
                              const struct level *level, struct save *resumed) {
    struct keeping *keeping = memory_zeroed(1, sizeof *keeping);
    keeping->session = session;
    keeping->rules = resumed ? text_copy(save_rules(resumed))
                             : scores_rules(level ? level : &session->record.level);
    keeping->save = resumed ? resumed : save_create(session->game, keeping->rules);
    keeping->begun = save_is_on_disk(keeping->save);
    keeping->first_step = session->steps + session_standing(session).opponents_turn;

    keeping->early = !keeping->begun && is_large(&session->record.level);
    if (keeping->early)
        keeping->retry_ms = app->now_ms + APP_TICK_MS;
    if (keeping->begun)
        write_save(keeping, app);
    lookup_scores(&keeping->awaited_scores, app);
    take_progress(keeping);
    return keeping;
}

static void run_clerk(struct errand *errand) {
    struct filing *filing = &((struct clerk *)errand)->filing;
    filing_run(filing);
    errand->notice = text_copy(filing->notice);
}

static void destroy_clerk(struct errand *errand) {
    filing_free(&((struct clerk *)errand)->filing);
    free(errand);
}

static void start_filing(struct keeping *keeping, struct app *app) {
    struct clerk *clerk = keeping->clerk = memory_zeroed(1, sizeof *clerk);
    clerk->errand.run = run_clerk;
    clerk->errand.destroy = destroy_clerk;
    clerk->filing = filing_prepare(keeping->session, keeping->save,
                                   app->config->program.values[PREFER_NAME].text);
    keeping->save = NULL;
    keeping->early = false;
    errand_send(app, &clerk->errand);
}

// It finishes the filing all the same.
static void dismiss_clerk(struct keeping *keeping) {
    errand_drop((struct errand *)keeping->clerk);
    keeping->clerk = NULL;
}

static const char *ordinal_ending(int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return endings[number % 10 <= 3 && number % 100 / 10 != 1 ? number % 10 : 0];
}

static void take_rank(struct keeping *keeping, const struct filing *filing) {
    if (filing->label.score == 0)
        return;
    const char *table = filing->label.assisted ? " with help" : "";
    if (filing->rank == 1)
        text_fill(keeping->rank, sizeof keeping->rank, "A new best%s!", table);
    else if (filing->rank > 1)
        text_fill(keeping->rank, sizeof keeping->rank, "%d%s best%s.", filing->rank,
                  ordinal_ending(filing->rank), table);
    if (filing->rank == 1 && !filing->label.assisted)
        keeping->progress = (struct progress){.played = true, .best = filing->label.score};
}

// An undo has taken back the end, so what follows is a new game with the old one's score to beat.
static void revive(struct keeping *keeping, struct app *app) {
    if (keeping->clerk)
        lookup_scores(&keeping->awaited_scores, app);
    dismiss_clerk(keeping);
    keeping->save = save_create(keeping->session->game, keeping->rules);
    *keeping->rank = '\0';
}

void keeping_update(struct keeping *keeping, struct app *app) {
    if (!keeping)
        return;
    const struct session *session = keeping->session;
    const bool over = session_standing(session).outcome != OUTCOME_PLAYING;
    if (!keeping->save && !over)
        revive(keeping, app);
    if (session->steps < keeping->first_step && session->record.assisted)
        keeping->first_step = session->steps;
    keeping->begun |= session->steps > keeping->first_step;

    if ((keeping->begun || keeping->early) && keeping->save && app->now_ms >= keeping->retry_ms)
        write_save(keeping, app);
    if (keeping->early)
        app_wake_in(app, APP_TICK_MS);
    if (keeping->begun && keeping->save && over)
        start_filing(keeping, app);
    take_progress(keeping);
    if (keeping->clerk && keeping->clerk->errand.done) {
        take_rank(keeping, &keeping->clerk->filing);
        dismiss_clerk(keeping);
    }
}

bool keeping_best(const struct keeping *keeping, int *best) {
    if (!keeping || !keeping->progress.played)
        return false;
    *best = keeping->progress.best;
    return true;
}

const char *keeping_rank(const struct keeping *keeping) {
    return keeping && *keeping->rank ? keeping->rank : NULL;
}

static void end(struct keeping *keeping, struct app *app, bool for_good) {
    if (!keeping)
        return;
    keeping->retry_ms = 0;
    keeping->early = false;
    keeping_update(keeping, app);
    struct fault fault;
    if (!keeping->begun || keeping->session->steps == 0) {
        save_remove(keeping->save);
    } else if (keeping->save && for_good) {
        start_filing(keeping, app);
    } else if (keeping->save) {
        if (!save_write(keeping->save, keeping->session, &fault) ||
            !save_settle(keeping->save, &fault))
            complain(app, "The game could not be saved", &fault);
        save_close(keeping->save);
        guest_prune_saves();
    }
    dismiss_clerk(keeping);
    lookup_drop(&keeping->awaited_scores);
    free(keeping->rules);
    free(keeping);
}

void keeping_end(struct keeping *keeping, struct app *app) {
    end(keeping, app, false);
}

void keeping_abandon(struct keeping *keeping, struct app *app) {
    end(keeping, app, true);
}
