#include "engine/worker.h"

#include "base/memory.h"
#include "base/thread.h"

struct worker {
    const struct session *session;
    void (*ready)(void);
    struct thread thread;
    bool busy;
    atomic_bool cancel, done;

    // While it is busy, only the thread touches these.
    enum purpose purpose;
    struct rng rng;
    void *state, *mind;
    struct plan plan;
};

struct worker *worker_create(const struct session *session, void (*ready)(void)) {
    struct worker *worker = memory_zeroed(1, sizeof *worker);
    worker->session = session;
    worker->ready = ready;
    worker->rng = rng_seeded(session->record.seed, RNG_AI);
    return worker;
}

void worker_free(struct worker *worker) {
    if (!worker)
        return;
    worker_reset(worker);
    plan_free(&worker->plan);
    free(worker);
}

static void *think(void *argument) {
    struct worker *worker = argument;
    const struct level *level = &worker->session->record.level;
    const struct request request = {worker->purpose, level, &worker->rng, &worker->cancel};
    level->game->ai->think(&worker->mind, worker->state, &request, &worker->plan);
    atomic_store(&worker->done, true);
    worker->ready();
    return NULL;
}

void worker_ask(struct worker *worker, enum purpose purpose) {
    worker->busy = true;
    worker->purpose = purpose;
    worker->state = worker->session->game->rules->copy(worker->session->state);
    plan_clear(&worker->plan);
    atomic_store(&worker->cancel, false);
    atomic_store(&worker->done, false);
    thread_start(&worker->thread, think, worker);
}

bool worker_busy(const struct worker *worker) {
    return worker->busy;
}

static void finish(struct worker *worker) {
    thread_join(&worker->thread);
    worker->session->game->rules->destroy(worker->state);
    worker->busy = false;
}

bool worker_collect(struct worker *worker, struct plan *plan) {
    if (!worker->busy || !atomic_load(&worker->done))
        return false;
    finish(worker);
    const struct plan spent = *plan;
    *plan = worker->plan;
    worker->plan = spent;
    return true;
}

void worker_reset(struct worker *worker) {
    if (worker->busy) {
        atomic_store(&worker->cancel, true);
        finish(worker);
    }
    if (worker->mind)
        worker->session->game->ai->forget(worker->mind);
    worker->mind = NULL;
}
