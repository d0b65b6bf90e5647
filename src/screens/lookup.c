#include "screens/lookup.h"

#include "base/memory.h"
#include "store/level_file.h"
#include "store/replays.h"

struct lookup {
    struct errand errand;
    const struct game *game;
    bool with_own;
    int most;
    char *path;

    // One of these is filled in.
    struct scores scores;
    struct catalogue levels;
    struct level level;
    struct fault fault;
    struct saves saves;
    struct file_list replays;
};

static void destroy(struct errand *errand) {
    struct lookup *lookup = (struct lookup *)errand;
    scores_free(&lookup->scores);
    catalogue_free(&lookup->levels);
    level_free(&lookup->level);
    saves_free(&lookup->saves);
    files_list_free(&lookup->replays);
    free(lookup->path);
    free(lookup);
}

static struct lookup *replace(struct lookup **awaited, void (*run)(struct errand *errand)) {
    lookup_drop(awaited);
    struct lookup *lookup = *awaited = memory_zeroed(1, sizeof *lookup);
    lookup->errand.run = run;
    lookup->errand.destroy = destroy;
    return lookup;
}

static void read_scores(struct errand *errand) {
    struct lookup *lookup = (struct lookup *)errand;
    if (!atomic_load(&errand->dropped))
        lookup->scores = scores_load();
    errand->notice = text_copy(lookup->scores.notice);
}

void lookup_scores(struct lookup **awaited, struct app *app) {
    errand_fetch(app, &replace(awaited, read_scores)->errand, scores_are_many());
}

static void read_levels(struct errand *errand) {
    struct lookup *lookup = (struct lookup *)errand;
    lookup->levels = catalogue_load(lookup->game, false);
    if (lookup->with_own)
        catalogue_add_own(&lookup->levels, lookup->game, &errand->dropped);
}

void lookup_levels(struct lookup **awaited, struct app *app, const struct game *game) {
    struct lookup *lookup = replace(awaited, read_levels);
    lookup->game = game;
    lookup->with_own = !app->kiosk && catalogue_has_own();
    errand_fetch(app, &lookup->errand, lookup->with_own);
}

static void read_level(struct errand *errand) {
    struct lookup *lookup = (struct lookup *)errand;
    struct level level;
    if (!atomic_load(&errand->dropped) && level_file_load(lookup->path, &level, &lookup->fault))
        lookup->level = level;
}

void lookup_level(struct lookup **awaited, struct app *app, const char *path) {
    struct lookup *lookup = replace(awaited, read_level);
    lookup->path = text_copy(path);
    errand_fetch(app, &lookup->errand, true);
}

static void read_saves(struct errand *errand) {
    struct lookup *lookup = (struct lookup *)errand;
    if (!atomic_load(&errand->dropped))
        lookup->saves = saves_list(lookup->game, lookup->most);
    errand->notice = text_copy(lookup->saves.notice);
}

void lookup_saves(struct lookup **awaited, struct app *app, const struct game *game, int most) {
    struct lookup *lookup = replace(awaited, read_saves);
    lookup->game = game;
    lookup->most = most;
    errand_hurry(app, &lookup->errand, saves_are_many());
}

static void read_replays(struct errand *errand) {
    ((struct lookup *)errand)->replays = replays_list();
}

void lookup_replays(struct lookup **awaited, struct app *app) {
    errand_fetch(app, &replace(awaited, read_replays)->errand, true);
}

bool lookup_is_done(const struct lookup *lookup) {
    return lookup && lookup->errand.done;
}

struct scores lookup_take_scores(struct lookup **awaited) {
    const struct scores scores = (*awaited)->scores;
    (*awaited)->scores = (struct scores){0};
    lookup_drop(awaited);
    return scores;
}

struct catalogue lookup_take_levels(struct lookup **awaited) {
    const struct catalogue levels = (*awaited)->levels;
    (*awaited)->levels = (struct catalogue){0};
    lookup_drop(awaited);
    return levels;
}

struct level lookup_take_level(struct lookup **awaited, struct fault *fault) {
    const struct level level = (*awaited)->level;
    (*awaited)->level = (struct level){0};
    *fault = (*awaited)->fault;
    lookup_drop(awaited);
    return level;
}

struct saves lookup_take_saves(struct lookup **awaited) {
    const struct saves saves = (*awaited)->saves;
    (*awaited)->saves = (struct saves){0};
    lookup_drop(awaited);
    return saves;
}

struct file_list lookup_take_replays(struct lookup **awaited) {
    const struct file_list replays = (*awaited)->replays;
    (*awaited)->replays = (struct file_list){0};
    lookup_drop(awaited);
    return replays;
}

void lookup_drop(struct lookup **awaited) {
    errand_drop((struct errand *)*awaited);
    *awaited = NULL;
}
