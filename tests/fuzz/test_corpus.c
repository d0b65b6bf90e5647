// Gives each parser its corpus, whole and cut short, with no fuzzer needed.
#include <stdlib.h>

#include "fuzz/targets.h"
#include "store/files.h"
#include "support/scratch.h"

enum { CUTS = 12, LARGEST_INPUT = 1 << 20 };

static void run_file(const struct fuzz_target *target, const char *path) {
    size_t length = 0;
    char *text = files_read(path, LARGEST_INPUT, &length, &(struct fault){0});
    assert_non_null(text);
    for (size_t cut = CUTS; text && cut > 0; cut--) {
        text[length * cut / CUTS] = '\0';
        target->run(text, length * cut / CUTS);
    }
    free(text);
}

static void test_every_parser_keeps_its_promises(void **state) {
    (void)state;
    for (const struct fuzz_target *target = fuzz_targets; target->name; target++) {
        struct file_list files =
            files_list(scratch_format("tests/fuzz/corpus/%s", target->name), "");
        assert_true(files.count > 0);
        for (int i = 0; i < files.count; i++)
            run_file(target, files.paths[i]);
        files_list_free(&files);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(test_every_parser_keeps_its_promises)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
