#include "support/sshd.h"

#include <arpa/inet.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define SSHD "/usr/sbin/sshd"

static const char *make_key(const char *name) {
    const struct launch keygen = {
        .program = "ssh-keygen",
        .arguments = WORDS("-q", "-t", "ed25519", "-N", "", "-f", scratch_path(name))};
    assert_int_equal(launch_run(&keygen).status, 0);
    return scratch_read(scratch_format("%s.pub", name));
}

static int free_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, length), 0);
    getsockname(probe, (struct sockaddr *)&address, &length);
    close(probe);
    return ntohs(address.sin_port);
}

static const char *absolute(const char *path) {
    return scratch_defer(realpath(path, NULL), free);
}

static const char *lines_of_the_manual(void) {
    static const char opening[] = "Match User arcade\n";
    const char *start = strstr(scratch_read(absolute("docs/hosting.md")), opening);
    assert_non_null(start);
    start += strlen(opening);
    return scratch_format("%.*s", (int)strcspn(start, "`"), start);
}

// For each keyword, sshd takes the first value that it meets.
static const char *write_server_config(int port, const char *options) {
    const char *keys = scratch_format(
        "environment=\"TTYARCADE_GUEST=ada\" %senvironment=\"TTYARCADE_GUEST=bob\" %s%s",
        make_key("ada"), make_key("bob"), make_key("anyone"));
    return scratch_write(
        "sshd_config",
        scratch_format("ListenAddress 127.0.0.1:%d\nHostKey %s\nPidFile none\nStrictModes no\n"
                       "AuthorizedKeysFile %s\nAuthenticationMethods publickey\nAllowUsers %s\n"
                       "PermitUserEnvironment TTYARCADE_GUEST\nMaxStartups 200\nLogLevel INFO\n"
                       "SetEnv HOME=%s LANG=C.UTF-8\nForceCommand exec %s %s\n%s",
                       port, scratch_path("host"), scratch_write("authorized_keys", keys),
                       getpwuid(getuid())->pw_name, scratch_path(""), absolute(launch_program()),
                       options, lines_of_the_manual()));
}

struct sshd sshd_start(const char *options) {
    if (access(SSHD, X_OK) != 0)
        skip();
    // As root, sshd wants the empty folder that its service would have made.
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    const int port = free_port();
    const char *known =
        scratch_write("known_hosts", scratch_format("[127.0.0.1]:%d %s", port, make_key("host")));
    const char *config = write_server_config(port, options);
    struct console *log = console_start(&(struct launch){
        .program = SSHD,
        .arguments = WORDS("-D", "-E", scratch_write("sshd.log", ""), "-f", config)});
    console_expect_in_file(log, "sshd.log", "Server listening");
    const char *client = scratch_format(
        "HostName 127.0.0.1\nPort %d\nUserKnownHostsFile %s\nStrictHostKeyChecking yes\n"
        "IdentityFile %s/%%n\nIdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\n"
        "RequestTTY yes\nKexAlgorithms curve25519-sha256\n",
        port, known, scratch_path("."));
    return (struct sshd){scratch_write("ssh_config", client), port};
}

struct console *sshd_connect(const struct sshd *server, const char *who, const char *command) {
    return console_start(&(struct launch){
        .program = "ssh", .arguments = WORDS("-F", server->client_config, who, command)});
}
