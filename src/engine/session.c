#include "engine/session.h"

#include "base/memory.h"

// Replaying this many actions takes a millisecond or two.
enum { FIRST_SNAPSHOT_SPACING = 1 << 15 };

// A full list keeps every second snapshot, so memory stays bounded however long the game.
static void thin_snapshots(struct session *session) {
    for (size_t i = 0; i < SESSION_SNAPSHOT_LIMIT / 2; i++) {
        session->snapshots[i] = session->snapshots[2 * i];
        session->game->rules->destroy(session->snapshots[2 * i + 1].state);
    }
    session->snapshot_count /= 2;
    session->snapshot_spacing *= 2;
}

static void keep_snapshots(struct session *session, size_t count) {
    while (session->snapshot_count > count)
        session->game->rules->destroy(session->snapshots[--session->snapshot_count].state);
}

// Those of positions after this one belong to moves that can no longer be redone.
static void drop_future(struct session *session) {
    if (session->record.actions.count > session->steps)
        keep_snapshots(session, session->steps / session->snapshot_spacing + 1);
    session->record.actions.count = session->steps;
}

static bool step(struct session *session, action_id action) {
    const struct rules *rules = session->game->rules;
    if (session->steps == session->snapshot_count * session->snapshot_spacing &&
        !session->forgetful) {
        if (session->snapshot_count == SESSION_SNAPSHOT_LIMIT)
            thin_snapshots(session);
        session->snapshots[session->snapshot_count++] =
            (struct snapshot){rules->copy(session->state), session->rng};
    }
    return action < rules->action_count && rules->update(session->state, action, &session->rng);
}

static bool replay_to(struct session *session, size_t steps) {
    while (session->steps < steps && step(session, session->record.actions.items[session->steps]))
        session->steps++;
    return session->steps == steps;
}

struct session *session_restore(struct record *record, struct problem *problem) {
    struct session *session = memory_zeroed(1, sizeof *session);
    session->game = record->level.game;
    session->record = *record;
    session->snapshot_spacing = FIRST_SNAPSHOT_SPACING;
    *record = (struct record){0};

    session->rng = rng_seeded(session->record.seed, RNG_RULES);
    session->state = session->game->rules->init(&session->record.level, &session->rng, problem);
    if (session->state) {
        const struct actions *actions = &session->record.actions;
        if (replay_to(session, actions->count))
            return session;
        const action_id refused = actions->items[session->steps];
        const struct rules *rules = session->game->rules;
        problem_at(problem, (struct place){0}, "move %zu (%s) is against the rules",
                   session->steps + 1,
                   refused < rules->action_count ? rules->spell(refused).text : "unknown");
    }
    session_free(session);
    return NULL;
}

struct session *session_start(const struct level *level, uint64_t seed, struct problem *problem) {
    struct record record = {.level = level_copy(level), .seed = seed};
    if (level->game->rules->generate) {
        struct rng rng = rng_seeded(seed, RNG_GENERATOR);
        level->game->rules->generate(&record.level, &rng);
    }
    return session_restore(&record, problem);
}

void session_free(struct session *session) {
    if (!session)
        return;
    keep_snapshots(session, 0);
    if (session->state)
        session->game->rules->destroy(session->state);
    record_free(&session->record);
    free(session);
}

bool session_act(struct session *session, action_id action) {
    if (!step(session, action))
        return false;
    session->verdict = OUTCOME_PLAYING;
    if (!session->forgetful) {
        drop_future(session);
        actions_add(&session->record.actions, action);
    }
    session->steps++;
    return true;
}

static void return_to_snapshot(struct session *session, size_t index) {
    const struct rules *rules = session->game->rules;
    rules->destroy(session->state);
    session->state = rules->copy(session->snapshots[index].state);
    session->rng = session->snapshots[index].rng;
    session->steps = index * session->snapshot_spacing;
}

void session_seek(struct session *session, size_t steps) {
    session->verdict = OUTCOME_PLAYING;
    if (steps > session->record.actions.count)
        steps = session->record.actions.count;
    if (steps == session->steps)
        return;
    size_t nearest = steps / session->snapshot_spacing;
    if (nearest >= session->snapshot_count)
        nearest = session->snapshot_count - 1;
    if (steps < session->steps || nearest * session->snapshot_spacing > session->steps)
        return_to_snapshot(session, nearest);
    replay_to(session, steps);
}

void session_start_again(struct session *session) {
    session_seek(session, 0);
    drop_future(session);
}

static bool is_opponents_turn(const struct session *session) {
    const struct standing standing = session_standing(session);
    return standing.outcome == OUTCOME_PLAYING && standing.opponents_turn;
}

bool session_undo(struct session *session) {
    const size_t from = session->steps;
    while (session->steps > 0) {
        session_seek(session, session->steps - 1);
        if (!is_opponents_turn(session)) {
            session->record.assisted = true;
            return true;
        }
    }
    session_seek(session, from);
    return false;
}

bool session_redo(struct session *session) {
    const size_t last = session->record.actions.count;
    if (session->steps == last)
        return false;
    do
        session_seek(session, session->steps + 1);
    while (session->steps < last && is_opponents_turn(session));
    return true;
}

struct standing session_standing(const struct session *session) {
    struct standing standing = session->game->rules->standing(session->state);
    if (standing.outcome == OUTCOME_PLAYING && session->verdict != OUTCOME_PLAYING) {
        standing.outcome = session->verdict;
        standing.reason = session->verdict == OUTCOME_WON          ? "That is far enough."
                          : session->verdict == OUTCOME_UNSOLVABLE ? "There is no way to win."
                                                                   : "The AI can get no further.";
    }
    return standing;
}

void session_give_up(struct session *session, const struct plan *plan) {
    session->verdict = plan->unsolvable ? OUTCOME_UNSOLVABLE : OUTCOME_STALLED;
}

// False if the plan was empty, or the rules refused a part of it.
static bool play_plan(struct session *session, const struct plan *plan) {
    for (size_t i = 0; i < plan->actions.count; i++)
        if (!session_act(session, plan->actions.items[i]))
            return false;
    return plan->actions.count > 0;
}

void session_solve(struct session *session) {
    session_solve_watched(session, &(struct solve_watch){0});
}

void session_solve_watched(struct session *session, const struct solve_watch *watch) {
    const struct ai *ai = session->game->ai;
    struct rng rng = rng_seeded(session->record.seed, RNG_AI);
    const struct request request = {PURPOSE_PLAY, &session->record.level, &rng, watch->cancel};
    struct plan plan = {0};
    void *mind = NULL;
    while (session_standing(session).outcome == OUTCOME_PLAYING) {
        plan_clear(&plan);
        ai->think(&mind, session->state, &request, &plan);
        if (request_cancelled(&request))
            break;
        if (!play_plan(session, &plan))
            session_give_up(session, &plan);
        else if (session_standing(session).enough)
            session->verdict = OUTCOME_WON;
        if (watch->progress)
            watch->progress(watch->context, session);
    }
    if (mind)
        ai->forget(mind);
    plan_free(&plan);
}
