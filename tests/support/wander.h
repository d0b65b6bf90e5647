// Games played at random, for the tests of stored files.
#pragma once

#include "engine/session.h"

// On the default level, with each KEY=VALUE (or NULL). The caller frees it.
struct session *wander_start(const char *game, const char *const *assignments, uint64_t seed);

// Makes up to that many legal moves; fewer if the game ends.
void wander(struct session *session, struct rng *rng, int moves);

// The line of `solve --json --trace` for the game so far. It lasts until the teardown.
const char *wander_trace(const struct session *session);
