// The errands that read what screens show: scores, levels, saves and replays.
#pragma once

#include "screens/errand.h"
#include "store/catalogue.h"
#include "store/saves.h"
#include "store/scores.h"

struct lookup;

// Each takes the place of any lookup in `*awaited`.
void lookup_scores(struct lookup **awaited, struct app *app);
void lookup_levels(struct lookup **awaited, struct app *app, const struct game *game);
void lookup_level(struct lookup **awaited, struct app *app, const char *path);
void lookup_saves(struct lookup **awaited, struct app *app, const struct game *game, int most);
void lookup_replays(struct lookup **awaited, struct app *app);

// False for NULL.
bool lookup_is_done(const struct lookup *lookup);

// Once it is done, each ends the lookup and returns its result, which the caller frees.
struct scores lookup_take_scores(struct lookup **awaited);
struct catalogue lookup_take_levels(struct lookup **awaited);
struct level lookup_take_level(struct lookup **awaited, struct fault *fault); // no game if at fault
struct saves lookup_take_saves(struct lookup **awaited);
struct file_list lookup_take_replays(struct lookup **awaited);

// Ends any lookup in `*awaited`, without waiting for it.
void lookup_drop(struct lookup **awaited);
