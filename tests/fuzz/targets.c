#include "fuzz/targets.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli/engine.h"
#include "games/games.h"
#include "store/config.h"
#include "store/level_file.h"
#include "store/micromouse.h"
#include "store/psq.h"
#include "store/record_file.h"
#include "store/reference.h"
#include "store/scores_file.h"
#include "store/sgf.h"
#include "store/yaml/emit.h"
#include "store/yaml/patch.h"
#include "support/patch_level.h"
#include "support/sample.h"

static void require(bool holds, const char *promise, const char *detail) {
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s\n%s\n", promise, detail);
    abort();
}

static void require_safe(const struct fault *fault) {
    for (const char *at = fault->excerpt; *at;)
        require(!text_is_control(text_next(&at)), "an excerpt is safe to print", "");
    require(fault->problem.place.line > 0, "a fault has a line", fault->problem.message);
}

static char *level_text(const struct level *level) {
    struct problem problem;
    char *text = patch_level("", 0, level, &problem);
    require(text != NULL, "any level can be written", problem.message);
    return text;
}

// Starting a level that asks for a vast maze is slow, not wrong, so only drawn ones are checked.
static void run_level(const char *text, size_t length) {
    struct level level;
    struct level again;
    struct fault fault;
    if (!level_file_parse_draft("f", text, length, &level, &fault)) {
        require_safe(&fault);
        return;
    }
    char *first = level_text(&level);
    require(level_file_parse_draft("f", first, strlen(first), &again, &fault),
            "a written level loads", first);
    char *second = level_text(&again);
    require(strcmp(first, second) == 0, "a written level is the same level", first);
    const int map = options_find(level.game->options, "map");
    if (map < 0 || level_value(&level, map)->map.tiles)
        level_check(&level, &fault.problem);
    free(first);
    free(second);
    level_free(&again);
    level_free(&level);
}

static void run_settings(const char *text, size_t length) {
    struct config config = config_defaults();
    struct fault fault;
    if (!config_parse(&config, "f", text, length, &fault)) {
        require_safe(&fault);
        if (!config_override(&config, NULL, text, &fault.problem)) {
            config_free(&config);
            return;
        }
    }
    struct draft draft;
    draft_open(&draft);
    reference_write_config(draft.stream, &config);
    char *written = draft_close(&draft);
    require(config_parse(&config, "f", written, draft.length, &fault), "written settings load",
            fault.problem.message);
    free(written);
    config_free(&config);
}

// The input is two documents with a `^` between them, and the first is made to give the second.
static void run_patch(const char *text, size_t length) {
    const char *divider = memchr(text, '^', length);
    const size_t first = divider ? (size_t)(divider - text) : length;
    const size_t second = divider ? first + 1 : length;
    struct settings wanted;
    struct fault fault;
    if (!document_load("f", text + second, length - second, sample_options, &wanted, &fault))
        return;
    char *once = patch_settings(text, first, &wanted, &fault.problem);
    char *twice = once ? patch_settings(once, strlen(once), &wanted, &fault.problem) : NULL;
    require(!once || (twice && strcmp(once, twice) == 0), "no change changes nothing", text);
    free(once);
    free(twice);
    settings_free(&wanted);
}

static void run_micromouse(const char *text, size_t length) {
    struct level level;
    struct problem problem;
    if (micromouse_recognise(text, length) && micromouse_parse(text, length, &level, &problem)) {
        level_check(&level, &problem);
        level_free(&level);
    }
}

static void run_record(const char *text, size_t length) {
    struct session *session = NULL;
    struct record_label label;
    struct fault fault;
    if (record_file_parse("f", text, length, &session, &label, &fault) == READING_GOOD) {
        session_free(session);
        record_label_free(&label);
    }
}

static int file_holding(char *path, const char *before, const char *text, size_t length) {
    const int descriptor = mkstemp(path);
    require(descriptor >= 0 && dprintf(descriptor, "%s", before) >= 0 &&
                write(descriptor, text, length) == (ssize_t)length &&
                lseek(descriptor, 0, SEEK_SET) == 0,
            "there is room for a temporary file", path);
    return descriptor;
}

static void run_scores(const char *text, size_t length) {
    char path[] = "/tmp/ttyarcade-fuzz-XXXXXX";
    close(file_holding(path, "", text, length));
    struct scores scores = {0};
    scores_file_read(path, &scores, &(struct fault){0});
    scores_free(&scores);
    unlink(path);
}

static void require_playable(struct record *record) {
    struct problem problem;
    struct session *session = session_restore(record, &problem);
    require(session != NULL, "the rules accept an imported game", problem.message);
    session_free(session);
}

static void run_psq(const char *text, size_t length) {
    struct record record;
    if (psq_recognise(text, length) && psq_parse(text, length, &record, &(struct problem){0}))
        require_playable(&record);
}

static void run_sgf(const char *text, size_t length) {
    struct record record;
    if (sgf_recognise(text, length) && sgf_parse(text, length, &record, &(struct problem){0}))
        require_playable(&record);
}

// Puts `descriptor` in the place of `standard`, and returns what was there.
static int redirect(int standard, int descriptor) {
    const int before = dup(standard);
    fflush(stdout);
    dup2(descriptor, standard);
    close(descriptor);
    return before;
}

static void run_gomocup(const char *text, size_t length) {
    char path[] = "/tmp/ttyarcade-fuzz-XXXXXX";
    const char *limits = "INFO max_node 20\nINFO timeout_turn 50\nINFO max_memory 1000000\n";
    const int input = redirect(STDIN_FILENO, file_holding(path, limits, text, length));
    const int output = redirect(STDOUT_FILENO, open("/dev/null", O_WRONLY));
    unlink(path);
    engine_serve();
    close(redirect(STDIN_FILENO, input));
    close(redirect(STDOUT_FILENO, output));
}

const struct fuzz_target fuzz_targets[] = {
    {"level", run_level},     {"settings", run_settings},
    {"patch", run_patch},     {"micromouse", run_micromouse},
    {"record", run_record},   {"scores", run_scores},
    {"psq", run_psq},         {"sgf", run_sgf},
    {"gomocup", run_gomocup}, {0},
};
