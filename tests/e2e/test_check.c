// `ttyarcade check` and `ttyarcade config`, and the files that are made from the options tables.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/files.h"
#include "store/yaml/document.h"
#include "support/launch.h"
#include "support/manual.h"

static const char *verdict(const char *text) {
    const struct output output = RUN("check", scratch_write("a.yaml", text));
    assert_int_equal(output.status, *output.err ? 1 : 0);
    assert_true(!*output.out != !*output.err);
    return *output.err ? output.err : output.out;
}

static void test_it_tells_the_kinds_apart(void **state) {
    (void)state;
    assert_contains(verdict("game: river"), "a.yaml: ok, a river level\n");
    assert_contains(verdict(""), "ok, a settings file");
    assert_contains(verdict("snake:\n  speed: 3"), "ok, a settings file");
    assert_contains(verdict("description: x\nwall: red"), "ok, a theme");
    assert_contains(verdict("o---o---o\n| S   G |\no   o   o\n|       |\no---o---o\n"),
                    "a maze level");
    assert_contains(verdict("name: x\ngmae: snake"),
                    "a.yaml:2:1: a level needs a line \"game: NAME\"");
    assert_contains(verdict("game: snek"),
                    "a.yaml:1:7: game must be snake, microsnake, maze, gomoku "
                    "or river, not \"snek\" (did you mean \"snake\"?)");
    assert_contains(verdict("game: maze\nmap: |\n  @?E\n"), " 7 8 9\n    3 |   @?E\n");
    assert_contains(verdict("wall: #ff0000"), "a.yaml:1:7: '#' starts a comment");
}

static void test_it_checks_meaning(void **state) {
    (void)state;
    assert_contains(verdict("game: maze\nmap: |\n  #####\n  #@#E#\n  #####\n"), "a.yaml:4:");
    assert_contains(verdict("game: snake\nwidth: 2\nheight: 2\nlength: 9\n"), "a.yaml:4:9: ");
    assert_contains(verdict("game: snake\nwidth: 9\nmap: |\n  @...\n  ....\n"),
                    "a.yaml:2:8: width");
    assert_contains(verdict("snake:\n  width: 2\n  height: 2\n  length: 9\n"), "a.yaml:4:11: ");
    assert_contains(verdict("ascii: no\ntheme: nonesuch"), "a.yaml:2:8: there is no theme");
    assert_contains(verdict("keys:\n  up: x\n  hint: [i, x]"),
                    "a.yaml:3:13: \"x\" is bound to both");
    assert_contains(verdict("game: snake\nversion: 2\nnew: 1"), "needs a newer ttyarcade");
    assert_contains(verdict("version: 2\nnew: 1"), "needs a newer ttyarcade");
}

static void test_one_bad_file_does_not_stop_the_rest(void **state) {
    (void)state;
    const char *vast = scratch_write("vast.yaml", "");
    assert_int_equal(truncate(vast, DOCUMENT_BYTE_LIMIT + 1), 0);
    const struct output output = RUN("check", scratch_path("none"), vast, "config/config.yaml");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "none: cannot be read");
    assert_contains(output.err, "64 MB");
    assert_string_equal(output.out, "config/config.yaml: ok, a settings file\n");
}

static void test_printed_settings_load_back(void **state) {
    (void)state;
    const struct output first = RUN(
        "config", "--config", "tests/data/settings/version-1.yaml", "--set", "snake.speed=13",
        "--set", "microsnake.map=@..\n.#.\n...", "--set", "monsters=[{kind: chaser, sight: 3}]");
    assert_int_equal(first.status, 0);
    assert_contains(first.out, "\n  speed: 13\n");
    assert_contains(first.out, "\nplayer_name: \"No\"\n");
    assert_contains(first.out, "\n  up: [k]\n");
    assert_string_equal(RUN("config", "--config", scratch_write("b.yaml", first.out)).out,
                        first.out);
}

static void assert_file_holds(const char *path, const char *text) {
    char *found = files_read(path, DOCUMENT_BYTE_LIMIT, &(size_t){0}, &(struct fault){0});
    if (!scratch_defer(found, free) || !text || strcmp(found, text) != 0)
        fail_msg("%s is out of step with the options tables; run make reference", path);
}

static void test_the_reference_is_in_step_with_the_tables(void **state) {
    (void)state;
    assert_file_holds("config/config.yaml", RUN("config").out);
    assert_file_holds("config/ttyarcade.schema.json", RUN("config", "--schema").out);
    char *page =
        files_read("man/ttyarcade.5", DOCUMENT_BYTE_LIMIT, &(size_t){0}, &(struct fault){0});
    assert_non_null(scratch_defer(page, free));
    assert_file_holds("man/ttyarcade.5", scratch_defer(manual_refreshed(page), free));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_it_tells_the_kinds_apart),
        SCRATCH_TEST(test_it_checks_meaning),
        SCRATCH_TEST(test_one_bad_file_does_not_stop_the_rest),
        SCRATCH_TEST(test_printed_settings_load_back),
        SCRATCH_TEST(test_the_reference_is_in_step_with_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
