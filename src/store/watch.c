#include "store/watch.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

enum { POLL_MS = 300 };

#ifdef __linux__
#include <signal.h>
#include <sys/inotify.h>

static void watch_folder_of(int alarm, char *path) {
    if (path)
        inotify_add_watch(alarm, dirname(path), IN_CLOSE_WRITE | IN_MOVED_TO);
    free(path);
}

static int open_alarm(const char *path) {
    const int alarm = inotify_init();
    if (alarm < 0)
        return alarm;
    // Until the terminal is open, nobody is listening for the signal.
    struct sigaction present;
    if (sigaction(SIGIO, NULL, &present) == 0 && present.sa_handler == SIG_DFL)
        signal(SIGIO, SIG_IGN);
    watch_folder_of(alarm, text_copy(path));
    watch_folder_of(alarm, realpath(path, NULL));
    fcntl(alarm, F_SETOWN, getpid());
    fcntl(alarm, F_SETFL, O_NONBLOCK | O_ASYNC);
    return alarm;
}
#else
static int open_alarm(const char *path) {
    (void)path;
    return -1;
}
#endif

struct watch watch_begin(const char *path) {
    if (!path)
        return (struct watch){0};
    return (struct watch){text_copy(path), files_stamp(path), open_alarm(path)};
}

void watch_end(struct watch *watch) {
    if (watch->path && watch->alarm >= 0)
        close(watch->alarm);
    free(watch->path);
    *watch = (struct watch){0};
}

bool watch_changed(struct watch *watch) {
    if (!watch->path)
        return false;
    char events[4096];
    bool stirred = watch->alarm < 0;
    while (watch->alarm >= 0 && read(watch->alarm, events, sizeof events) > 0)
        stirred = true;
    if (!stirred)
        return false;
    // An editor that saves by renaming leaves no file for a moment.
    const struct file_stamp stamp = files_stamp(watch->path);
    if (files_stamp_equal(stamp, watch->stamp) || files_missing(watch->path))
        return false;
    watch->stamp = stamp;
    return true;
}

int watch_interval_ms(const struct watch *watch) {
    return watch->path && watch->alarm < 0 ? POLL_MS : 0;
}
