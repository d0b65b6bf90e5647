#include "screens/editor/judge.h"

#include "engine/session.h"
#include "store/level_file.h"

enum {
    PAUSE_MS = 120, // in the drawing, before the level is copied
    PATIENCE_MS = 4000,
    // The map is said to lie on this line, past any in a file, so a problem's place gives its tile.
    MAP_LINE = 1 << 30,
};

enum stage { STAGE_STARTED, STAGE_CHECKED, STAGE_FINISHED };

static struct judgement condemn(enum finding finding, const struct problem *problem) {
    // A problem with the map as a whole is placed at its first tile.
    const struct point tile = {problem->place.column - 1, problem->place.line - MAP_LINE};
    struct judgement judgement = {finding, .has_tile = tile.y > 0 || (tile.y == 0 && tile.x > 0),
                                  .tile = tile};
    text_fill(judgement.text, sizeof judgement.text, "%s: %s",
              finding == FINDING_INVALID ? "Not valid" : "Cannot be won", problem->message);
    return judgement;
}

// Returns the game, if it is worth the AI's trying.
static struct session *check(const struct level *level, struct judgement *judgement) {
    struct problem problem = {0};
    const int map = options_find(level->game->options, "map");
    const bool fits =
        map < 0 || level_file_fits_map(&level->settings, &level_value(level, map)->map, &problem);
    struct session *session = fits ? session_start(level, 1, &problem) : NULL;
    const struct rules *rules = level->game->rules;
    if (session && (!rules->inspect || rules->inspect(session->state, &problem))) {
        *judgement = (struct judgement){FINDING_VALID, "Valid. The AI is trying it…"};
        return session;
    }
    *judgement = condemn(session ? FINDING_UNWINNABLE : FINDING_INVALID, &problem);
    session_free(session);
    return NULL;
}

static struct judgement try_out(struct session *session, const atomic_bool *cancel) {
    session->forgetful = true;
    session_solve_watched(session, &(struct solve_watch){.cancel = cancel});
    struct judgement judgement = {FINDING_UNDECIDED};
    const struct standing standing = session_standing(session);
    switch (standing.outcome) {
    case OUTCOME_WON:
        judgement.finding = FINDING_WINNABLE;
        text_fill(judgement.text, sizeof judgement.text,
                  "Valid, and can be won: the AI took %zu step%s.", session->steps,
                  session->steps == 1 ? "" : "s");
        return judgement;
    case OUTCOME_UNSOLVABLE:
        return (struct judgement){FINDING_UNWINNABLE, "Cannot be won: there is no solution."};
    case OUTCOME_PLAYING:
        return (struct judgement){FINDING_UNDECIDED, "Valid. The AI needs longer; tab shows it."};
    default:
        text_fill(judgement.text, sizeof judgement.text, "Valid, but the AI did not win. %s",
                  standing.reason ? standing.reason : "");
        return judgement;
    }
}

static void *deliberate(void *argument) {
    struct judge *judge = argument;
    struct session *session = check(&judge->level, &judge->results[0]);
    level_free(&judge->level);
    atomic_store(&judge->stage, STAGE_CHECKED);
    judge->ready();
    judge->results[1] = session ? try_out(session, &judge->cancel) : judge->results[0];
    session_free(session);
    atomic_store(&judge->stage, STAGE_FINISHED);
    judge->ready();
    return NULL;
}

static void start(struct judge *judge, const struct level *level, int64_t now_ms) {
    judge->level = level_copy(level);
    const int map = options_find(level->game->options, "map");
    if (map >= 0)
        judge->level.settings.values[map].place = (struct place){MAP_LINE, 1};
    judge->due = false;
    judge->deadline_ms = now_ms + PATIENCE_MS;
    atomic_store(&judge->cancel, false);
    atomic_store(&judge->stage, STAGE_STARTED);
    judge->running = true;
    thread_start(&judge->thread, deliberate, judge);
}

// The rules' checks cannot be cut short, so a thread is only ever joined once it has finished.
static void collect(struct judge *judge) {
    const int stage = atomic_load(&judge->stage);
    if (stage != STAGE_STARTED && !judge->due)
        judge->judgement = judge->results[stage == STAGE_FINISHED];
    if (stage == STAGE_FINISHED) {
        thread_join(&judge->thread);
        judge->running = false;
    }
}

int judge_update(struct judge *judge, const struct level *level, uint64_t revision, int64_t now_ms,
                 void (*ready)(void)) {
    if (revision != judge->revision) {
        judge->judgement = (struct judgement){FINDING_PENDING, "Checking…"};
        judge->start_ms = judge->revision ? now_ms + PAUSE_MS : now_ms;
        judge->revision = revision;
        judge->due = true;
    }
    if (judge->running && (judge->due || now_ms >= judge->deadline_ms))
        atomic_store(&judge->cancel, true);
    if (judge->running)
        collect(judge);
    if (judge->due && !judge->running && now_ms >= judge->start_ms) {
        judge->ready = ready;
        start(judge, level, now_ms);
    }
    const int64_t next_ms = judge->due ? judge->start_ms : judge->deadline_ms;
    return (judge->due || judge->running) && next_ms > now_ms ? (int)(next_ms - now_ms) : 0;
}

void judge_rest(struct judge *judge) {
    judge->due = judge->due || judge->running;
    atomic_store(&judge->cancel, true);
}

void judge_free(struct judge *judge) {
    judge_rest(judge);
    if (judge->running)
        thread_join(&judge->thread);
}
