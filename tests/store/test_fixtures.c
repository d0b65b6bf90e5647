// Files that an earlier release wrote. They are never regenerated: if this fails, players' saves
// and scores have been broken.
#include <string.h>

#include "store/replays.h"
#include "support/launch.h"

static const char *fixture(const char *name) {
    return scratch_format("%s/%s", (char *)scratch_defer(realpath("tests/data/v1", NULL), free),
                          name);
}

// Each line names a record, and what `replay --json` prints for it.
static void test_records_play_out_as_they_did(void **state) {
    (void)state;
    int count = 0;
    for (const char *line = scratch_read(fixture("expected.txt")); *line; count++) {
        const char *printed = strchr(line, ' ') + 1;
        const char *next = strchr(line, '\n') + 1;
        const char *path = fixture(scratch_format("%.*s", (int)(printed - 1 - line), line));
        const struct output output = RUN("replay", path, "--json");
        assert_string_equal(output.err, "");
        assert_string_equal(output.out, scratch_format("%.*s", (int)(next - printed), printed));
        line = next;
    }
    assert_int_equal(count, 11);
}

static void test_each_level_still_finds_its_scores(void **state) {
    (void)state;
    scratch_write(SCRATCH_SCORES, scratch_read(fixture("scores.yaml")));
    struct scores scores = scores_load();
    assert_int_equal(scores.count, 6);
    for (int i = 0; i < scores.count; i++) {
        const char *path = fixture(scratch_format("replays/%s", scores.entries[i].replay));
        char *rules = NULL;
        struct session *session = replays_open(path, &rules, &(struct fault){0});
        assert_non_null(session);
        const struct progress progress = scores_progress(&scores, &session->record.level);
        assert_true(progress.played);
        assert_int_equal(progress.best, session_standing(session).score);
        assert_string_equal(scores.entries[i].name, "Ada");
        session_free(session);
        free(rules);
    }
    scores_free(&scores);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_records_play_out_as_they_did),
        SCRATCH_TEST(test_each_level_still_finds_its_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
