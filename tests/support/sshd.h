// A real OpenSSH server on loopback, with keys of its own, in the scratch home. It takes the
// `Match` block of docs/hosting.md, so that the manual's lines are the ones tested. The teardown
// stops it, and the test is skipped where there is no sshd.
#pragma once

#include "support/console.h"

struct sshd {
    const char *client_config;
    int port;
};

// `options` are the program's, as in the ForceCommand: "--kiosk".
struct sshd sshd_start(const char *options);

// `who` is "ada" or "bob", whose keys name them as guests, or "anyone". `command` may be NULL.
struct console *sshd_connect(const struct sshd *server, const char *who, const char *command);
