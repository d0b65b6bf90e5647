#include <inttypes.h>
#include <math.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/commands.h"
#include "cli/target.h"
#include "engine/session.h"

enum { PROGRESS_MS = 250 };

struct tally {
    uint64_t runs, outcomes[OUTCOME_COUNT];
    size_t fewest, most;
    double mean, squares; // of the steps, by Welford's method
};

struct progress_line {
    uint64_t run, runs;
    int64_t due_ms;
    bool shown;
};

static void count_run(struct tally *tally, enum outcome outcome, size_t steps) {
    tally->outcomes[outcome]++;
    if (!tally->runs || steps < tally->fewest)
        tally->fewest = steps;
    if (steps > tally->most)
        tally->most = steps;
    const double from_old_mean = (double)steps - tally->mean;
    tally->mean += from_old_mean / (double)++tally->runs;
    tally->squares += from_old_mean * ((double)steps - tally->mean);
}

static void print_summary(const struct tally *tally) {
    const double runs = (double)tally->runs;
    const double seconds = (double)clock() / CLOCKS_PER_SEC;
    printf("%" PRIu64 " %s: %" PRIu64 " won", tally->runs, tally->runs == 1 ? "run" : "runs",
           tally->outcomes[OUTCOME_WON]);
    for (enum outcome outcome = OUTCOME_LOST; outcome < OUTCOME_COUNT; outcome++)
        if (tally->outcomes[outcome])
            printf(", %" PRIu64 " %s", tally->outcomes[outcome], outcome_name(outcome));
    if (tally->runs > 1)
        printf("; steps: mean %.1f, standard deviation %.1f, from %zu to %zu", tally->mean,
               sqrt(tally->squares / (runs - 1)), tally->fewest, tally->most);
    printf("; %.3f s of CPU a run\n", seconds / runs);
}

static void show_progress(void *context, const struct session *session) {
    struct progress_line *line = context;
    if (clock_now_ms() < line->due_ms)
        return;
    line->due_ms = clock_now_ms() + PROGRESS_MS;
    line->shown = true;
    fprintf(stderr, "\rrun %" PRIu64 " of %" PRIu64 ": %zu steps", line->run, line->runs,
            session->steps);
}

static int solve_all(const struct target *target, const struct arguments *arguments) {
    struct report report = {stdout, arguments->json};
    struct tally tally = {0};
    while (tally.runs < arguments->runs && !ferror(stdout)) {
        struct problem problem;
        struct session *session =
            session_start(&target->level, target->seed + tally.runs, &problem);
        if (!session)
            return target_refuse(target, &problem);
        session->forgetful = !arguments->trace;
        struct progress_line line = {tally.runs + 1, arguments->runs, clock_now_ms() + PROGRESS_MS};
        const bool watched = !arguments->json && isatty(STDERR_FILENO);
        session_solve_watched(
            session,
            &(struct solve_watch){.progress = watched ? show_progress : NULL, .context = &line});
        if (line.shown)
            fprintf(stderr, "\r%60s\r", "");
        count_run(&tally, report_session(&report, session, arguments->trace), session->steps);
        fflush(stdout);
        session_free(session);
    }
    if (!arguments->json)
        print_summary(&tally);
    return EXIT_SUCCESS;
}

int command_solve(const struct arguments *arguments, struct config *config) {
    if (arguments->runs == 0)
        return command_fail(EXIT_USAGE, "--runs needs a number from 1");
    struct target target;
    int status = target_load(&target, arguments, config);
    if (status == EXIT_SUCCESS)
        status = solve_all(&target, arguments);
    level_free(&target.level);
    return status;
}
