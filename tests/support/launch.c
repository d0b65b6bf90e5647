#include "support/launch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    ARGUMENT_LIMIT = 64,
    RUN_LIMIT_SECONDS = 300,
};

const char *launch_program(void) {
    const char *program = getenv("TTYARCADE");
    return program ? program : "build/ttyarcade";
}

static void set_environment(const char *const *changes) {
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    for (; changes && *changes; changes++) {
        if (strchr(*changes, '='))
            putenv(text_copy(*changes));
        else
            unsetenv(*changes);
    }
}

_Noreturn void launch_exec(const struct launch *launch) {
    set_environment(launch->environment);
    // A shell that runs tests in the background leaves some signals ignored.
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (launch->disk_is_full) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){launch->disk_room, launch->disk_room});
    }
    char *argv[ARGUMENT_LIMIT + 2] = {
        text_copy(launch->program ? launch->program : launch_program())};
    for (int i = 0; launch->arguments && launch->arguments[i] && i < ARGUMENT_LIMIT; i++)
        argv[i + 1] = text_copy(launch->arguments[i]);
    execvp(argv[0], argv);
    perror(argv[0]);
    _exit(127);
}

int launch_status(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

int64_t launch_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void redirect(int descriptor, const char *path, int flags) {
    const int opened = open(path, flags, 0600);
    dup2(opened, descriptor);
    close(opened);
}

struct output launch_run(const struct launch *launch) {
    const char *in = scratch_write(".stdin", launch->input ? launch->input : "");
    const char *out = scratch_write(".stdout", "");
    const char *err = scratch_write(".stderr", "");
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setsid();
        redirect(STDIN_FILENO, in, O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY);
        redirect(STDERR_FILENO, err, O_WRONLY);
        alarm(RUN_LIMIT_SECONDS);
        launch_exec(launch);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (struct output){launch_status(status), scratch_read(out), scratch_read(err)};
}
