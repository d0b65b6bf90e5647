#include "screens/prefetch.h"

#include "store/files.h"
#include "store/paths.h"
#include "store/scores.h"

// A shorter file is read in a few milliseconds, which is not worth a thread's memory.
enum { LONG_FILE_BYTES = 100000 };

static void *read_scores(void *argument) {
    struct prefetch *prefetch = argument;
    struct scores scores = scores_load();
    prefetch->notice = text_copy(scores.notice);
    scores_free(&scores);
    atomic_store(&prefetch->done, true);
    app_rouse();
    return NULL;
}

void prefetch_update(struct prefetch *prefetch, struct app *app) {
    if (!prefetch->begun) {
        prefetch->begun = true;
        char *path = paths_get(PATH_SCORES_FILE);
        if (files_stamp(path).size > LONG_FILE_BYTES)
            thread_start(&prefetch->thread, read_scores, prefetch);
        free(path);
    }
    if (atomic_load(&prefetch->done))
        prefetch_end(prefetch, app);
}

void prefetch_end(struct prefetch *prefetch, struct app *app) {
    thread_join(&prefetch->thread);
    if (prefetch->notice)
        app_notify(app, "%s", prefetch->notice);
    free(prefetch->notice);
    prefetch->notice = NULL;
}
