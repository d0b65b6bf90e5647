// Work on files that may take longer than a key should wait. Errands run on another thread, one at
// a time and in the order sent, so whatever reads the scores sees each game that ended before it.
// They belong to the app: a screen can close without waiting for its own, and none is cut short.
#pragma once

#include <stdatomic.h>

#include "base/thread.h"
#include "screens/app.h"

// The first member of a struct that holds what the work needs and what it gives. The sender keeps
// off that struct until `done` is set.
struct errand {
    void (*run)(struct errand *errand);
    void (*destroy)(struct errand *errand); // frees the whole struct

    char *notice;        // `run` may leave a new string here, for the player
    atomic_bool dropped; // nobody wants what it gives, so one that only reads may stop
    bool done;

    // The rest is the queue's own.
    struct errand *next;
    struct thread thread;
    atomic_bool returned;
};

// The loop wakes when it is done.
void errand_send(struct app *app, struct errand *errand);

// For what is to be shown. It waits for as long as a key can, so that the screen is drawn in two
// stages only where the work is really long. One that cannot be slow needs no thread.
void errand_fetch(struct app *app, struct errand *errand, bool may_be_slow);

// The same for one that depends on no other, and so goes ahead of them unless it may be slow.
void errand_hurry(struct app *app, struct errand *errand, bool may_be_slow);

// Every errand is dropped by its sender in the end, done or not. Takes NULL.
void errand_drop(struct errand *errand);

// For the loop. The first takes in those that have returned; the second waits for them all.
void errands_tend(struct app *app);
void errands_finish(struct app *app);
