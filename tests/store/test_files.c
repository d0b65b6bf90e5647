#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "store/files.h"
#include "store/paths.h"
#include "support/scratch.h"

static struct fault fault;

static bool put(const char *name, const char *text) {
    return files_write_atomically(scratch_path(name), text, strlen(text), &fault);
}

static void assert_unreadable(const char *path, size_t limit, const char *why) {
    assert_null(files_read(path, limit, &(size_t){0}, &fault));
    assert_string_equal(fault.file, path);
    assert_contains(fault.problem.message, why);
}

static void test_only_ordinary_files_within_the_limit_are_read(void **state) {
    (void)state;
    const char *file = scratch_write("file", scratch_format("%1025s", ""));
    assert_unreadable(file, 1024, "the limit is 1 KB");
    assert_unreadable(scratch_path("missing"), 1024, "No such file");
    assert_unreadable(scratch_path("."), 1024, "a folder");
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_unreadable(scratch_path("pipe"), 1024, "a pipe");
    assert_false(put("pipe", "text"));

    size_t length = 0;
    scratch_defer(files_read(file, 1025, &length, &fault), free);
    assert_int_equal(length, 1025);
    assert_string_equal(scratch_defer(files_read_head(file, 3, &length, &fault), free), "   ");
}

static void test_a_write_keeps_links_and_modes_and_makes_folders(void **state) {
    (void)state;
    assert_int_equal(symlink("new/folder/real", scratch_path("link")), 0);
    assert_true(put("link", "one"));
    assert_int_equal(chmod(scratch_path("link"), 0640), 0);
    assert_true(put("link", "two"));
    assert_string_equal(scratch_read("new/folder/real"), "two");
    struct stat status;
    assert_int_equal(stat(scratch_path("link"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    assert_false(put("loop", "text"));
}

static void test_a_full_disk_leaves_the_old_file(void **state) {
    (void)state;
    const char *path = scratch_write("folder/file", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    const bool written = put(path, "too long");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_string_equal(scratch_read(path), "old");
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(scratch_path("folder")), 0);
}

static void test_a_stamp_notices_a_replacement(void **state) {
    (void)state;
    const char *path = scratch_write("file", "same");
    const struct file_stamp before = files_stamp(path);
    assert_true(files_stamp_equal(before, files_stamp(path)));
    assert_true(put(path, "same"));
    assert_false(files_stamp_equal(before, files_stamp(path)));
}

static void test_lists_are_sorted_and_sweeping_takes_only_stale_leftovers(void **state) {
    (void)state;
    const struct timeval long_ago[2] = {{1000, 0}, {1000, 0}};
    scratch_write("folder/b.YAML", "");
    scratch_write("folder/c.txt", "");
    scratch_write("folder/.ttyarcade-2-0", "");
    utimes(scratch_write("folder/a.yaml", ""), long_ago);
    utimes(scratch_write("folder/.ttyarcade-1-0", ""), long_ago);
    files_sweep(scratch_path("folder"));
    assert_false(scratch_exists("folder/.ttyarcade-1-0"));
    assert_true(scratch_exists("folder/.ttyarcade-2-0"));

    struct file_list list = files_list(scratch_path("folder"), ".yaml");
    assert_int_equal(list.count, 2);
    assert_string_equal(files_base_name(list.paths[0]), "a.yaml");
    files_list_free(&list);
    assert_string_equal(files_base_name(scratch_newest("folder", ".yaml")), "b.YAML");
}

static void test_setting_aside_never_overwrites(void **state) {
    (void)state;
    assert_true(files_set_aside(scratch_write("file", "one"), &fault));
    assert_true(files_set_aside(scratch_write("file", "two"), &fault));
    assert_string_equal(scratch_read("file.damaged"), "one");
    assert_string_equal(scratch_read("file.damaged-2"), "two");
}

static void test_paths_follow_xdg(void **state) {
    (void)state;
    assert_string_equal(scratch_defer(paths_get(PATH_SAVES), free), scratch_path(SCRATCH_SAVES));
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(scratch_defer(paths_get(PATH_OWN_LEVELS), free), "/data/ttyarcade/levels");
    setenv("XDG_CONFIG_HOME", "relative", 1);
    assert_string_equal(scratch_defer(paths_get(PATH_CONFIG_FILE), free),
                        scratch_path(SCRATCH_CONFIG));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_only_ordinary_files_within_the_limit_are_read),
        SCRATCH_TEST(test_a_write_keeps_links_and_modes_and_makes_folders),
        SCRATCH_TEST(test_a_full_disk_leaves_the_old_file),
        SCRATCH_TEST(test_a_stamp_notices_a_replacement),
        SCRATCH_TEST(test_lists_are_sorted_and_sweeping_takes_only_stale_leftovers),
        SCRATCH_TEST(test_setting_aside_never_overwrites),
        SCRATCH_TEST(test_paths_follow_xdg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
