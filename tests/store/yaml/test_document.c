// Mostly the ways in which libcyaml, left to itself, would misread a file or blame the wrong line.
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "store/yaml/document.h"
#include "store/yaml/emit.h"
#include "support/sample.h"
#include "support/scratch.h"

static const char *refusal_of_bytes(const char *text, size_t length) {
    struct settings settings;
    struct fault fault;
    if (document_load("f", text, length, sample_options, &settings, &fault)) {
        settings_free(&settings);
        return "accepted";
    }
    struct draft draft;
    draft_open(&draft);
    fault_print(&fault, draft.stream);
    return scratch_defer(draft_close(&draft), free);
}

#define assert_refused(text, part) assert_contains(refusal_of_bytes(text, strlen(text)), part)

static const char *written(const struct settings *settings) {
    struct draft draft;
    draft_open(&draft);
    emit_settings(draft.stream, 0, settings);
    return scratch_defer(draft_close(&draft), free);
}

#define assert_reads_as(text, clean) assert_string_equal(written(sample_load(text)), clean)

static const char *repeated(const char *before, const char *part, int count, const char *after) {
    struct draft draft;
    draft_open(&draft);
    fputs(before, draft.stream);
    for (int i = 0; i < count; i++)
        fputs(part, draft.stream);
    fputs(after, draft.stream);
    return scratch_defer(draft_close(&draft), free);
}

static void test_numbers_are_whole_and_decimal(void **state) {
    (void)state;
    static const char *const bad[] = {"12abc", "1.5", "1e1", "0x10", "1_0", "nan",       "1,5",
                                      "0",     "61",  "-1",  "~",    "",    "4294967304"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_contains(refusal_of_bytes(scratch_format("speed: %-12s", bad[i]), 19),
                        "speed must be a whole number from 1 to 60, not");
    assert_reads_as("speed: 010", "speed: 10\n");
    assert_reads_as("speed: 08", "speed: 8\n");
    assert_reads_as("speed: '+7'\ninner: {depth: -3}", "speed: 7\ninner:\n  depth: -3\n");
}

static void test_only_known_words_are_taken(void **state) {
    (void)state;
    assert_refused("wrap: flase", "f:1:7: wrap must be true or false, not \"flase\" (did you mean "
                                  "\"false\"?)\n    1 | wrap: flase\n      |       ^\n");
    assert_refused("wrap: nope", "must be true or false");
    assert_refused("wrap: n", "must be true or false");
    assert_refused("wrap:", "must be true or false, not empty");
    assert_refused("ai: 1", "ai must be best or quick, not \"1\"\n");
    assert_reads_as("WRAP: Off\nAi: QUICK", "wrap: false\nai: quick\n");
}

static void test_nothing_set_leaves_the_defaults(void **state) {
    (void)state;
    static const char *const empty[] = {"", "# note\n", "---\n", "inner:\n  # depth: 2\n",
                                        "name: ~"};
    for (int i = 0; i < COUNT_OF(empty); i++) {
        const struct settings *settings = sample_load(empty[i]);
        assert_string_equal(written(settings), "");
        assert_int_equal(settings_number(settings, SAMPLE_SPEED), 8);
    }
    const struct value *things = &sample_load("things:\n- tag: x\n")->values[SAMPLE_THINGS];
    assert_int_equal(things->items[0].items[SAMPLE_DEPTH].number, 1);
}

static void test_keys_are_blamed_on_their_own_line(void **state) {
    (void)state;
    assert_refused("wrap: no\n\nspede: 3",
                   "f:3:1: unknown key \"spede\" (did you mean \"speed\"?)");
    assert_refused("inner:\n  tag: x\n  zzz: 1", "f:3:3: unknown key \"zzz\"; use depth or tag");
    assert_refused("speed: 1\nwrap: no\nSPEED: 2", "f:3:1: speed is already set on line 1");
    assert_refused("things:\n- depth: 1\n- depth: 10", "f:3:10: depth must be");
    assert_refused("snake: 1", "unknown key \"snake\"; use");
    assert_refused("speed: [1]", "f:1:8: speed must be a whole number");
    assert_refused("moves: [a, b, c, d, e]", "at most 4 items");
    assert_refused("speed:3", "with a space after the colon");
    assert_refused("name: \"open\nspeed: 1\n", "f:1:7: this quote is never closed");
}

static void test_a_newer_version_is_named_first(void **state) {
    (void)state;
    assert_refused("novelty: 1\nversion: 2", "f:2:10: this file is in format version 2");
    assert_reads_as("version: 1", "version: 1\n");
}

static void test_encodings_and_line_endings_make_no_difference(void **state) {
    (void)state;
    const char *clean = "name: \"é\"\nmap: |\n  #@\n  #.\n";
    assert_reads_as("\xef\xbb\xbfname: é  \r\nmap: |  \r\n  #@ \t\r\n  #\r\n\r\n", clean);
    assert_reads_as("name: é\rmap: |\r  #@\r  #.", clean);
    const char latin[] = "name: \xe9\nmap: |\n  #@\n  #.\n";
    char wide[2 * sizeof latin] = "\xff\xfe";
    for (size_t i = 0; latin[i]; i++)
        wide[2 + 2 * i] = latin[i];
    assert_string_equal(written(sample_load_bytes(wide, sizeof wide)), clean);
    wide[2] = 'm';
    assert_contains(refusal_of_bytes(wide, sizeof wide), "1 | mame: é\n");
    assert_refused("speed: 1\n# caf\xe9\nwrap: no\n", "f:2:6: this character is not UTF-8");
    assert_refused("speed:\u00a01\nwrap: no\n", "f:1:7: this is a no-break space");
    assert_refused("wrap: no\nspeed\uff1a1\n", "f:2:6: this is a wide colon");
    assert_refused("map: |\n  #\u00a0#\n  ###\n", "f:2:4: this is a no-break space");
    assert_refused("speed: \uff15", "those are wide characters");
    assert_refused("\uff41i: best", "those are wide characters");
    assert_refused("```yaml\nspeed: 1\n```\n", "f:1:1: this line is Markdown");
    assert_refused("inner:\n\tdepth: 1\n", "f:2:1: YAML does not allow a tab here");
}

static void test_text_is_never_lost_or_harmful(void **state) {
    (void)state;
    assert_refused("name: #ff0000", "f:1:7: '#' starts a comment");
    assert_refused("name: #", "f:1:7: '#' starts a comment");
    assert_refused("things:\n- tag: # none\n- depth: 2\n  tag: #12\n",
                   "f:4:8: '#' starts a comment");
    assert_refused("things:\n- {tag: #12\n  }\n", "f:2:9: '#' starts a comment");
    assert_refused("things:\n- {tag: #12}\n", "f:2:9: '#' starts a comment");
    assert_refused("inner: {tag: #12}\nspeed: 1\n", "f:1:14: '#' starts a comment");
    assert_refused("moves:\n- a\n- #12\n", "f:3:3: '#' starts a comment");
    assert_refused("name: &x", "put quotes round text");
    assert_refused("name: !now", "put quotes round text");
    assert_refused("name: \"\\e[31m\"", "control characters");
    assert_refused("name: \"a\\0b\"", "control characters");
    assert_refused("\"\\e[31m\": 1", "unknown key \"?[31m\"");
    assert_refused("name: \033[31m",
                   "control character 0x1b is not allowed; save the file as UTF-8 "
                   "text\n    1 | name: ?[31m\n");
    assert_refused("speed: 1\n---\nspeed: 2\n", "f:2:1: a second document");
}

static void test_written_text_loads_as_itself(void **state) {
    (void)state;
    static const char *const texts[] = {"",       "null",         "~",  "No",  "12", " a ",
                                        "a: b",   "a #b",         "#",  "-",   "[x", "\"\\",
                                        "a\nb\n", "日本\u2028語", "&x", "it's"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct settings *settings = sample_load("");
        settings_put(settings, SAMPLE_NAME, (struct value){.text = text_copy(texts[i])});
        assert_string_equal(sample_load(written(settings))->values[SAMPLE_NAME].text, texts[i]);
    }
    struct settings *settings = sample_load("");
    settings_put(settings, SAMPLE_NAME, (struct value){.text = text_copy("\033\xff\xed\xa0\x80")});
    assert_string_equal(sample_load(written(settings))->values[SAMPLE_NAME].text,
                        "\ufffd\ufffd\ufffd");
}

static void test_lists_may_be_typed_in_any_way(void **state) {
    (void)state;
    assert_reads_as("moves: h8 i9", "moves: [h8, i9]\n");
    assert_reads_as("moves: h8, i9,", "moves: [h8, i9]\n");
    assert_reads_as("moves:\n- h8\n- i9", "moves: [h8, i9]\n");
}

static void test_a_map_is_never_cut_short(void **state) {
    (void)state;
    const char *lost = "this row would be lost as a comment";
    assert_refused("map: |\n  ####\n  #@.#\n #..#\n  ####\n", "f:4:2: this row would be lost");
    assert_refused("map: |\n  ####\n  #@.#\n####", lost);
    assert_refused("map: |\n####\n  #@.#\n  ####\n", lost);
    assert_refused("map: |\n  ####\n  #@.#\n# the rest\n  #  #\n  ####\n", "f:5:3: this row");
    assert_refused("map: |\n  ####\n  #@.#\n #.x#\nspeed: 1\n", lost);
    assert_refused("map: |\n  ....\n  .@..\n ....\n", "f:4:2: this line is out of step");
    assert_refused("map: |\n ####\n  #@.#\n  ####\n", "f:2:2: this row is out of line");
    assert_refused("map: |\n  ####\n   #@.#\n  ####\n", "f:3:3: this row is out of line");
    assert_refused("map: >\n  ..\n  ..\n", "write \"map: |\"");
    assert_refused("map:\n  ####\n  #@.#\n", "write \"map: |\"");
    const char *clean = "map: |\n  ###\n  #@#\n";
    assert_reads_as("map: |\n  ###\n  #@#", clean);
    assert_reads_as("map: |\n  ###\n  #@#\n#\n# A note.\n", clean);
    assert_reads_as("map: |\n  ###\n  #@#\n\n##########\n", clean);
}

static void test_tiles_are_checked_in_place(void **state) {
    (void)state;
    assert_reads_as("map: |\n\n  # #\n\n   @\n  ####\n",
                    "map: |\n  #.#.\n  ....\n  .@..\n  ####\n");
    assert_refused("map: |\n\n    ..\n    .e\n",
                   "f:4:6: unknown map mark \"e\" (did you mean 'E'?)");
    assert_refused("map: |\n  ..\n  .█\n", "f:3:4: unknown map mark \"█\"");
    assert_refused("map: |\n  .@\n  @.\n", "f:3:3: a second '@'");
    assert_refused("map: |\n  .\t.\n  ..\n", "f:2:4: a map may not hold tabs");
    assert_refused("map: |\n  ..\n", "2 by 1 tiles; each side must be from 2 to 4001");
}

static void test_limits_are_refusals(void **state) {
    (void)state;
    assert_refused("moves: &a [x]\nthings: [*a, *a]", "anchors, aliases and tags are not allowed");
    assert_contains(refusal_of_bytes(repeated("", "[", 100000, ""), 100000), "more than 16 deep");
    const char *text = repeated("things: [", "a,", OUTLINE_NODE_LIMIT, "]");
    assert_refused(text, "at most 500000 keys and values");
    text = repeated("", "%TAG ! x\n", 200, "---\n");
    assert_refused(text, "too many %TAG");
    text = repeated("map: |\n ..\n ", ".", 4002, "\n");
    assert_refused(text, "4002 by 2 tiles");
    text = repeated("map: |\n ", ".", 3000, "x..\n");
    assert_refused(text, "f:2:3002: unknown");
    assert_refused(text, repeated("x..\n      | ", " ", 63, "^\n"));
}

static void test_the_largest_map_loads(void **state) {
    (void)state;
    const char *text = repeated("map: |\n", repeated("  ", "#.", 2000, "E\n"), 4001, "");
    const struct map *map = &sample_load(text)->values[SAMPLE_MAP].map;
    assert_int_equal(grid_area(map->size), 4001 * 4001);
    assert_int_equal(map_tile(map, (struct point){4000, 4000}), 'E');
}

static void test_a_long_line_is_cut_between_characters(void **state) {
    (void)state;
    const char *line = "";
    for (int i = 0; i < 40; i++)
        line = scratch_format("%s€", line);
    line = scratch_format("%sx%s", line, line);
    struct fault fault = {.problem.place = {1, 42}};
    fault_locate(&fault, "f", line, strlen(line));
    assert_string_equal(fault.excerpt, scratch_format("...%.57sx%.42s...", line, line));
    assert_int_equal(fault.caret, 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_numbers_are_whole_and_decimal),
        SCRATCH_TEST(test_only_known_words_are_taken),
        SCRATCH_TEST(test_nothing_set_leaves_the_defaults),
        SCRATCH_TEST(test_keys_are_blamed_on_their_own_line),
        SCRATCH_TEST(test_a_newer_version_is_named_first),
        SCRATCH_TEST(test_encodings_and_line_endings_make_no_difference),
        SCRATCH_TEST(test_text_is_never_lost_or_harmful),
        SCRATCH_TEST(test_written_text_loads_as_itself),
        SCRATCH_TEST(test_lists_may_be_typed_in_any_way),
        SCRATCH_TEST(test_a_map_is_never_cut_short),
        SCRATCH_TEST(test_tiles_are_checked_in_place),
        SCRATCH_TEST(test_limits_are_refusals),
        SCRATCH_TEST(test_the_largest_map_loads),
        SCRATCH_TEST(test_a_long_line_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
