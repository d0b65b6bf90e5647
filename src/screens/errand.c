#include "screens/errand.h"

#include <string.h>

#include "base/clock.h"

enum {
    KEY_WAIT_MS = 25,
    QUEUE_LIMIT = 32, // keys that ask for more than the disk can do must wait for it after all
};

static void *run(void *argument) {
    struct errand *errand = argument;
    errand->run(errand);
    atomic_store(&errand->returned, true);
    app_rouse();
    return NULL;
}

// A notice that is on show is kept, since a damaged file is reported only once.
static void pass_on_notice(struct app *app, const char *notice) {
    if (!notice || strstr(app->notice, notice))
        return;
    char *both = text_format("%s%s%s", app->notice, *app->notice ? " | " : "", notice);
    app_notify(app, "%s", both);
    free(both);
}

static void complete(struct app *app, struct errand *errand) {
    pass_on_notice(app, errand->notice);
    free(errand->notice);
    errand->done = true;
    if (atomic_load(&errand->dropped))
        errand->destroy(errand);
}

static void finish_first(struct app *app) {
    struct errand *first = app->errands;
    thread_join(&first->thread);
    app->errands = first->next;
    if (app->errands)
        thread_start(&app->errands->thread, run, app->errands);
    complete(app, first);
}

void errand_send(struct app *app, struct errand *errand) {
    struct errand **end = &app->errands;
    int ahead = 0;
    for (; *end; end = &(*end)->next)
        ahead++;
    *end = errand;
    if (ahead == 0)
        thread_start(&errand->thread, run, errand);
    else if (ahead >= QUEUE_LIMIT)
        finish_first(app);
}

static void do_now(struct app *app, struct errand *errand) {
    errand->run(errand);
    complete(app, errand);
}

void errand_fetch(struct app *app, struct errand *errand, bool may_be_slow) {
    errands_tend(app);
    if (!may_be_slow && !app->errands) {
        do_now(app, errand);
        return;
    }
    errand_send(app, errand);
    // Counted from the key, so that the waits of several errands do not add up.
    const int64_t until_ms = app->started_ms + app->now_ms + KEY_WAIT_MS;
    while (!errand->done && clock_now_ms() < until_ms) {
        clock_sleep_ms(1);
        errands_tend(app);
    }
}

void errand_hurry(struct app *app, struct errand *errand, bool may_be_slow) {
    if (may_be_slow)
        errand_fetch(app, errand, true);
    else
        do_now(app, errand);
}

void errand_drop(struct errand *errand) {
    if (errand && errand->done)
        errand->destroy(errand);
    else if (errand)
        atomic_store(&errand->dropped, true);
}

void errands_tend(struct app *app) {
    while (app->errands && atomic_load(&app->errands->returned))
        finish_first(app);
}

void errands_finish(struct app *app) {
    while (app->errands)
        finish_first(app);
}
