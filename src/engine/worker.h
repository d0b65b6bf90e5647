// Runs a game's AI on another thread, on a copy of the state, so that the screen never waits.
#pragma once

#include "engine/session.h"

struct worker;

// `ready` is called on the other thread when a plan can be collected: pass `app_rouse`.
// The session is borrowed, and must outlive the worker.
struct worker *worker_create(const struct session *session, void (*ready)(void));
void worker_free(struct worker *worker);

// Starts thinking about the session's present position. It must not be busy.
void worker_ask(struct worker *worker, enum purpose purpose);

// From `worker_ask` until the plan is collected or cancelled.
bool worker_busy(const struct worker *worker);

// If the plan is ready, replaces `plan` with it.
bool worker_collect(struct worker *worker, struct plan *plan);

// Cancels any thinking and drops the AI's mind. Call it whenever the position changes other than
// by the AI's own plans, played in full.
void worker_reset(struct worker *worker);
