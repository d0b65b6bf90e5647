#include <string.h>

#include "base/numbers.h"
#include "games/maze/options.h"
#include "store/micromouse.h"
#include "support/scratch.h"

// The tiles, or where and why the text is refused.
static const char *parsed(const char *text) {
    struct level level;
    struct problem problem;
    assert_true(micromouse_recognise(text, strlen(text)));
    const char *tiles = NULL;
    if (micromouse_parse(text, strlen(text), &level, &problem)) {
        const struct map map = level_value(&level, MAZE_MAP)->map;
        if (level_check(&level, &problem))
            tiles = scratch_format("%.*s", (int)grid_area(map.size), map.tiles);
        level_free(&level);
    }
    return tiles ? tiles
                 : scratch_format("%d:%d: %s", problem.place.line, problem.place.column,
                                  problem.message);
}

static void test_files_as_people_save_them_read_alike(void **state) {
    (void)state;
    static const char *const texts[] = {
        "o---o---o\n| S   G |\no---o---o\n",
        "o---o---o\r\n| S   G |\r\no---o---o\r\n\r\n",
        "\xef\xbb\xbf\n\no---o---o  \n\n| s   g |\t\no---o---o",
        "o---o---o\r| S   G |\ro---o---o\r",
        "+---+---+\n|S     G|\n+---+---+\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(parsed(texts[i]), "######@.E######");
}

static void test_without_marks_it_goes_from_bottom_left_to_the_centre(void **state) {
    (void)state;
    assert_string_equal(parsed("o---o---o---o---o\n"
                               "|               |\n"
                               "o   o---o---o   o\n"
                               "|           |   |\n"
                               "o   o---o---o   o\n"
                               "|   |           |\n"
                               "o---o---o---o---o\n"),
                        "#########"
                        "#.......#"
                        "#.#####.#"
                        "#..E.E#.#"
                        "#.#####.#"
                        "#@#.....#"
                        "#########");
}

static void test_mistakes_are_named_and_placed(void **state) {
    (void)state;
    assert_contains(parsed("o---o---o\n| S   S |\no---o---o\n"), "2:7: a second start");
    assert_contains(parsed("o---o---o\n| S   X |\no---o---o\n"), "2:7: a cell holds");
    assert_contains(parsed("o---o---o\n| S ! G |\no---o---o\n"), "2:5: expected a wall '|'");
    assert_contains(parsed("o---o---o\n| S   G |\no---o- -o\n"), "3:6: expected a wall '---'");
    assert_contains(parsed("o---o---o\n| S   G |\no---o\n"), "3:9: expected a post");
    assert_contains(parsed("o---o---o\n| S   G |  |\no---o---o\n"), "2:10: this row runs past");
    assert_contains(parsed("o---o---o\n| S   G |\n"), "2:1: the maze stops short");
    assert_contains(parsed("o---o---o\n"), "1:1: a Micromouse maze has");
    assert_contains(parsed("o---o\n|   |\no---o\n"), "has no goal");
    assert_contains(parsed("\no---o---o\n| S | G |\no---o---o\n"), "3:7: the exit cannot be");
}

static void test_yaml_is_not_taken_for_a_maze(void **state) {
    (void)state;
    static const char *const texts[] = {"", "o", "game: maze\n", "---\ngame: maze\n", "other: 1\n"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_false(micromouse_recognise(texts[i], strlen(texts[i])));
}

static void test_a_maze_may_be_saved_as_utf_16(void **state) {
    (void)state;
    static const char plain[] = "o---o---o\r\n| S   G |\r\no---o---o\r\n";
    char wide[2 * sizeof plain] = "\xff\xfe";
    for (size_t i = 0; plain[i]; i++)
        wide[2 + 2 * i] = plain[i];
    struct level level;
    assert_true(micromouse_recognise(wide, sizeof wide));
    assert_true(micromouse_parse(wide, sizeof wide, &level, &(struct problem){0}));
    assert_memory_equal(level_value(&level, MAZE_MAP)->map.tiles, "######@.E######", 15);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_files_as_people_save_them_read_alike),
        SCRATCH_TEST(test_without_marks_it_goes_from_bottom_left_to_the_centre),
        SCRATCH_TEST(test_mistakes_are_named_and_placed),
        SCRATCH_TEST(test_yaml_is_not_taken_for_a_maze),
        SCRATCH_TEST(test_a_maze_may_be_saved_as_utf_16),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
