#include "screens/editor/live_check.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/thread.h"
#include "engine/session.h"
#include "screens/app.h"
#include "store/map_size.h"

enum {
    PAUSE_MS = 120, // in the drawing, before the level is copied
    PATIENCE_MS = 4000,
    // The map is said to lie on this line, past any in a file, so a problem's place gives its tile.
    MAP_LINE = 1 << 30,
};

enum stage { STAGE_STARTED, STAGE_CHECKED, STAGE_FINISHED };

// The rules' checks cannot be cut short, so nobody waits for the thread: whichever of it and the
// editor lets go last frees this.
struct attempt {
    struct level level;
    atomic_int holders;
    atomic_bool cancel;
    atomic_int stage; // how many of `results` the thread has written
    struct level_status results[2];
};

static void let_go(struct attempt *attempt) {
    if (atomic_fetch_sub(&attempt->holders, 1) == 1)
        free(attempt);
}

static struct level_status status_of_problem(enum finding finding, const struct problem *problem) {
    // A problem with the map as a whole is placed at its first tile.
    const struct point tile = {problem->place.column - 1, problem->place.line - MAP_LINE};
    struct level_status status = {finding, .has_tile = tile.y > 0 || (tile.y == 0 && tile.x > 0),
                                  .tile = tile};
    text_fill(status.text, sizeof status.text, "%s: %s",
              finding == FINDING_INVALID ? "Not valid" : "Cannot be won", problem->message);
    return status;
}

// Returns the game, if it is worth the AI's trying.
static struct session *inspect(const struct level *level, struct level_status *status) {
    struct problem problem = {0};
    const bool fits = map_size_fits_own(&level->settings, &problem);
    struct session *session = fits ? session_start(level, 1, &problem) : NULL;
    const struct rules *rules = level->game->rules;
    if (session && (!rules->inspect || rules->inspect(session->state, &problem))) {
        *status = (struct level_status){FINDING_VALID, "Valid. The AI is trying it…"};
        return session;
    }
    *status = status_of_problem(session ? FINDING_UNWINNABLE : FINDING_INVALID, &problem);
    session_free(session);
    return NULL;
}

static struct level_status try_out(struct session *session, const atomic_bool *cancel) {
    session->forgetful = true;
    session_solve_watched(session, &(struct solve_watch){.cancel = cancel});
    struct level_status status = {FINDING_UNDECIDED};
    const struct standing standing = session_standing(session);
    switch (standing.outcome) {
    case OUTCOME_WON:
        status.finding = FINDING_WINNABLE;
        text_fill(status.text, sizeof status.text, "Valid, and can be won: the AI took %zu step%s.",
                  session->steps, session->steps == 1 ? "" : "s");
        return status;
    case OUTCOME_UNSOLVABLE:
        return (struct level_status){FINDING_UNWINNABLE, "Cannot be won: there is no solution."};
    case OUTCOME_PLAYING:
        return (struct level_status){FINDING_UNDECIDED,
                                     "Valid. The AI needs longer; tab shows it."};
    default:
        text_fill(status.text, sizeof status.text, "Valid, but the AI did not win. %s",
                  standing.reason ? standing.reason : "");
        return status;
    }
}

static void *run_checks(void *argument) {
    struct attempt *attempt = argument;
    struct session *session = inspect(&attempt->level, &attempt->results[0]);
    level_free(&attempt->level);
    atomic_store(&attempt->stage, STAGE_CHECKED);
    app_rouse();
    attempt->results[1] = session ? try_out(session, &attempt->cancel) : attempt->results[0];
    session_free(session);
    atomic_store(&attempt->stage, STAGE_FINISHED);
    app_rouse();
    let_go(attempt);
    return NULL;
}

static void start(struct live_check *check, const struct level *level, int64_t now_ms) {
    struct attempt *attempt = check->attempt = memory_zeroed(1, sizeof *attempt);
    *attempt = (struct attempt){level_copy(level), .holders = 2};
    const int map = options_find(level->game->options, "map");
    if (map >= 0)
        attempt->level.settings.values[map].place = (struct place){MAP_LINE, 1};
    check->due = false;
    check->deadline_ms = now_ms + PATIENCE_MS;
    struct thread thread;
    thread_start(&thread, run_checks, attempt);
    if (thread.running)
        pthread_detach(thread.id);
}

static void collect(struct live_check *check, int64_t now_ms) {
    struct attempt *attempt = check->attempt;
    if (check->due || now_ms >= check->deadline_ms)
        atomic_store(&attempt->cancel, true);
    const int stage = atomic_load(&attempt->stage);
    if (stage != STAGE_STARTED && !check->due)
        check->status = attempt->results[stage == STAGE_FINISHED];
    if (stage == STAGE_FINISHED) {
        let_go(attempt);
        check->attempt = NULL;
    }
}

int live_check_update(struct live_check *check, const struct level *level, uint64_t revision,
                      int64_t now_ms) {
    if (revision != check->revision) {
        check->status = (struct level_status){FINDING_PENDING, "Checking…"};
        check->start_ms = check->revision ? now_ms + PAUSE_MS : now_ms;
        check->revision = revision;
        check->due = true;
    }
    if (check->attempt)
        collect(check, now_ms);
    if (check->due && !check->attempt && now_ms >= check->start_ms)
        start(check, level, now_ms);
    const int64_t next_ms = check->due ? check->start_ms : check->deadline_ms;
    return (check->due || check->attempt) && next_ms > now_ms ? (int)(next_ms - now_ms) : 0;
}

void live_check_rest(struct live_check *check) {
    if (!check->attempt)
        return;
    check->due = true;
    atomic_store(&check->attempt->cancel, true);
}

void live_check_free(struct live_check *check) {
    live_check_rest(check);
    if (check->attempt)
        let_go(check->attempt);
}
