#include <string.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "store/yaml/document.h"
#include "store/yaml/patch.h"
#include "support/sample.h"
#include "support/scratch.h"

// Takes a value from `changes`, a document of its own, for each key that it gives.
static void take_changes(struct value *values, const struct value *changes,
                         const struct option *options) {
    for (int i = 0; options[i].key; i++) {
        if (options[i].type == OPTION_GROUP)
            take_changes(values[i].items, changes[i].items, options[i].members);
        else if (changes[i].given)
            settings_put(&(struct settings){options, values}, i, value_copy(&changes[i]));
    }
}

static const char *patched(const char *text, const char *changes, int removed) {
    struct settings *wanted = sample_load(text);
    take_changes(wanted->values, sample_load(changes)->values, sample_options);
    if (removed >= 0)
        wanted->values[removed].given = false;
    struct problem problem;
    char *result = patch_settings(text, strlen(text), wanted, &problem);
    return result ? scratch_defer(result, free) : scratch_format("refused: %s", problem.message);
}

#define assert_changed(text, changes, result) \
    assert_string_equal(patched(text, changes, -1), result)
#define assert_removed(text, option, result) assert_string_equal(patched(text, "", option), result)

static void test_only_the_value_changes(void **state) {
    (void)state;
    assert_changed("# top\nSpeed:   5   # why\nwrap: YES\n", "speed: 12\nwrap: true",
                   "# top\nSpeed:   12   # why\nwrap: YES\n");
    assert_changed("\xef\xbb\xbfname: 'é ü' # c\r\nspeed: 1\r\n", "name: 'a: b'",
                   "\xef\xbb\xbfname: \"a: b\" # c\r\nspeed: 1\r\n");
    assert_changed("name: # none\n", "name: x", "name: x # none\n");
    assert_changed("name: >\n  one\n  two\n\n# next\nspeed: 1\n", "name: x",
                   "name: x\n\n# next\nspeed: 1\n");
    assert_changed("{speed: 1, wrap: no}", "speed: 2\nname: x", "{speed: 2, wrap: no, name: x}");
}

static void test_a_new_key_goes_last_but_above_the_map(void **state) {
    (void)state;
    assert_changed("", "speed: 2", "speed: 2\n");
    assert_changed("# only this", "speed: 2", "# only this\nspeed: 2\n");
    assert_changed("wrap: no\n#####\n", "map: |\n ..\n ..",
                   "wrap: no\nmap: |\n  ..\n  ..\n\n#####\n");
    assert_changed("---\n", "speed: 2", "---\nspeed: 2\n");
    assert_changed("wrap: no\r\nai: best", "speed: 2", "wrap: no\r\nai: best\r\nspeed: 2\r\n");
    assert_changed("wrap: no # one\n         # two\n\n# end\n", "speed: 2",
                   "wrap: no # one\n         # two\nspeed: 2\n\n# end\n");
    assert_changed("wrap: no\n# the map\nmap: |\n  ..\n  ..\n", "speed: 2",
                   "wrap: no\nspeed: 2\n# the map\nmap: |\n  ..\n  ..\n");
}

static void test_sections_are_made_or_entered(void **state) {
    (void)state;
    const char *change = "inner: {depth: 4}";
    assert_changed("speed: 1\n", change, "speed: 1\ninner:\n  depth: 4\n");
    assert_changed("inner:\n  # depth: 1\nspeed: 1\n", change,
                   "inner:\n  depth: 4\n  # depth: 1\nspeed: 1\n");
    assert_changed("inner:\n    tag: x\nspeed: 1\n", change,
                   "inner:\n    tag: x\n    depth: 4\nspeed: 1\n");
    assert_changed("inner: ~\n", change, "inner: \n  depth: 4\n");
    assert_changed("inner: {}\n", change, "inner: {depth: 4}\n");
}

static void test_a_key_is_removed_with_its_lines(void **state) {
    (void)state;
    assert_removed("# a\nspeed: 1 # b\n# c\nwrap: no\n", SAMPLE_SPEED, "# a\n# c\nwrap: no\n");
    assert_removed("map: |\n  ..\n  ..\n\nwrap: no\n", SAMPLE_MAP, "\nwrap: no\n");
    assert_removed("{speed: 1, wrap: no}", SAMPLE_SPEED, "{wrap: no}");
    assert_removed("{speed: 1, wrap: no}", SAMPLE_WRAP, "{speed: 1}");
    assert_removed("{speed: 1,}", SAMPLE_SPEED, "{}");
}

static void test_unchanged_rows_stay_as_typed(void **state) {
    (void)state;
    assert_changed("map: | # c\r\n    #####  \r\n    #@  #\r\n    ###\r\n\r\nspeed: 1\r\n",
                   "map: |\n #####\n #.@..\n ###..\n",
                   "map: | # c\r\n    #####  \r\n    # @ .\r\n    ###\r\n\r\nspeed: 1\r\n");
    assert_changed("map: |\n   ..\n   ..\n# end\n", "map: |\n ...\n .@.\n ...\n",
                   "map: |\n   ...\n   .@.\n   ...\n# end\n");
    assert_changed("map: |1\n  ##\n ###", "map: |\n .##\n #@#\n", "map: |1\n  ##\n #@#");
}

static void test_items_keep_their_comments(void **state) {
    (void)state;
    const char *text = "moves:\n- a # 1\n# 2\n- b\n- c # 3\n";
    assert_changed(text, "moves: a x c", "moves:\n- a # 1\n# 2\n- x\n- c # 3\n");
    assert_changed(text, "moves: a c", "moves:\n- a # 1\n# 2\n- c # 3\n");
    assert_changed(text, "moves: z a b c", "moves:\n- z\n- a # 1\n# 2\n- b\n- c # 3\n");
    assert_changed(text, "moves: a b c d", "moves:\n- a # 1\n# 2\n- b\n- c # 3\n- d\n");
    assert_changed(text, "moves: []", "moves: [] # 3\n");
    assert_changed("things:\n  - tag: x # c\n    depth: 2\n", "things: [{depth: 2, tag: x}, {}]",
                   "things:\n  - tag: x # c\n    depth: 2\n  - {}\n");
}

static void test_what_cannot_be_patched_is_refused(void **state) {
    (void)state;
    assert_contains(patched("{speed: 1}", "map: |\n ..\n ..\n", -1),
                    "refused: map cannot be added");
}

static void test_any_series_of_changes_keeps_the_comments(void **state) {
    (void)state;
    static const char *const changes[] = {
        "speed: 3",           "speed: 40",          "wrap: on",
        "name: \"#1: 'x'\"",  "name: \"a\\nb\"",    "moves: a b",
        "moves: []",          "moves: b",           "inner: {tag: 'no'}",
        "inner: {depth: 7}",  "things: [{}, {}]",   "things: [{depth: 3}]",
        "map: |\n ##\n .@\n", "map: |\n @#\n ##\n", "map: |\n ###\n #@#\n ###\n"};
    struct rng rng = rng_seeded(1, RNG_COSMETIC);
    for (int round = 0; round < 40; round++) {
        const char *text = "# one\nmoves:\n  - a\n\n# two\nmap: |\n  # #\n  ###\n\n# three\ninner:";
        for (int step = 0; step < 20; step++) {
            const int removed = rng_below(&rng, 3) ? -1 : rng_below(&rng, SAMPLE_INNER);
            text = patched(text, changes[rng_below(&rng, COUNT_OF(changes))], removed);
            assert_contains(text, "# one\n");
            assert_contains(text, "# two\n");
            assert_contains(text, "# three\n");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_only_the_value_changes),
        SCRATCH_TEST(test_a_new_key_goes_last_but_above_the_map),
        SCRATCH_TEST(test_sections_are_made_or_entered),
        SCRATCH_TEST(test_a_key_is_removed_with_its_lines),
        SCRATCH_TEST(test_unchanged_rows_stay_as_typed),
        SCRATCH_TEST(test_items_keep_their_comments),
        SCRATCH_TEST(test_what_cannot_be_patched_is_refused),
        SCRATCH_TEST(test_any_series_of_changes_keeps_the_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
