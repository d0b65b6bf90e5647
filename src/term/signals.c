#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"

static const int relayed[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGIO};
static const int fatal[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

// A handler takes no argument of ours, so these have to be global.
static int relay_pipe[2] = {-1, -1};
static struct termios shell_modes;
static char rescue[256];
static struct sigaction before_fatal[COUNT_OF(fatal)];
static char crash_stack[1 << 16];
static int ending_signal;

static void relay(int number) {
    const int saved_errno = errno;
    const unsigned char byte = (unsigned char)number;
    (void)!write(relay_pipe[1], &byte, 1);
    errno = saved_errno;
}

static void crash(int number) {
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    (void)!write(STDOUT_FILENO, rescue, strlen(rescue));
    for (int i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &before_fatal[i], NULL);
    raise(number);
}

void signals_install(void) {
    tcgetattr(STDIN_FILENO, &shell_modes);
    if (pipe(relay_pipe) == 0) {
        fcntl(relay_pipe[0], F_SETFL, O_NONBLOCK);
        fcntl(relay_pipe[1], F_SETFL, O_NONBLOCK);
    }
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    for (int i = 0; i < COUNT_OF(relayed); i++)
        sigaction(relayed[i], &(struct sigaction){.sa_handler = relay, .sa_flags = SA_RESTART},
                  NULL);
    for (int i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &(struct sigaction){.sa_handler = crash, .sa_flags = SA_ONSTACK},
                  &before_fatal[i]);
    // A write that fails is reported; it must not end the game.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_set_rescue(const char *bytes) {
    text_fill(rescue, sizeof rescue, "%s", bytes);
}

int signals_descriptor(void) {
    return relay_pipe[0];
}

int signals_next(void) {
    unsigned char byte = 0;
    while (read(relay_pipe[0], &byte, 1) == 1)
        if (byte && byte != SIGIO)
            return byte;
    return 0;
}

void signals_rouse(void) {
    relay(0);
}

void signals_obey(int number) {
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    // Ctrl-Z stops the whole job, or a shell waiting on `make run` would never get the prompt.
    if (number == SIGTSTP)
        kill(0, number);
    else
        raise(number);
    sigaction(number, &ours, NULL);
}

static void obey_ending_signal(void) {
    signals_obey(ending_signal);
}

void signals_obey_at_exit(int number) {
    ending_signal = number;
    atexit(obey_ending_signal);
}
