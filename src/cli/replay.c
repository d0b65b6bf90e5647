#include "screens/replay.h"
#include "cli/commands.h"
#include "store/replays.h"

static int export(const struct session *session, const char *from, const char *to) {
    if (files_stamp_equal(files_stamp(from), files_stamp(to)))
        return command_fail(EXIT_USAGE, "--export would overwrite the record itself");
    struct fault fault;
    if (replays_export(&session->record, to, &fault))
        return EXIT_SUCCESS;
    fault_print(&fault, stderr);
    return EXIT_FAILURE;
}

int command_replay(const struct arguments *arguments, struct config *config) {
    const char *path = arguments->operands[0];
    struct fault fault;
    char *rules = NULL;
    struct session *session = replays_open(path, &rules, &fault);
    if (!session) {
        fault_print(&fault, stderr);
        return EXIT_FAILURE;
    }
    const bool verify = arguments->verify || arguments->json || arguments->trace;
    if (!verify && !arguments->export) {
        struct screen *viewer = replay_screen(session, rules);
        free(rules);
        return app_run(config, false, viewer);
    }
    if (verify)
        report_session(&(struct report){stdout, arguments->json}, session, arguments->trace);
    const int status = arguments->export ? export(session, path, arguments->export) : EXIT_SUCCESS;
    session_free(session);
    free(rules);
    return status;
}
