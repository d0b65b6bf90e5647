#include <string.h>

#include "base/memory.h"
#include "engine/preferences.h"
#include "games/games.h"
#include "store/bindings.h"
#include "store/config.h"
#include "store/level_file.h"
#include "support/scratch.h"

#define ROOM "map: |\n    @...\n    ....\n"

static void release_config(void *config) {
    config_free(config);
    free(config);
}

static struct config *load_path(const char *path) {
    struct config *config = scratch_defer(memory_zeroed(1, sizeof *config), release_config);
    assert_true(config_load(config, path, &(struct fault){0}));
    return config;
}

static struct config *load(const char *text) {
    scratch_write(SCRATCH_CONFIG, text);
    return load_path(NULL);
}

static const struct value *value_in(const struct settings *settings, const char *key) {
    return &settings->values[options_find(settings->options, key)];
}

static const struct value *setting(const struct config *config, const char *game, const char *key) {
    return value_in(&config->games[games_index(games_find(game))], key);
}

static const char *set(struct config *config, const char *game, const char *assignment) {
    struct problem problem;
    const bool done = config_override(config, game ? games_find(game) : NULL, assignment, &problem);
    return done ? "done" : scratch_format("%s", problem.message);
}

static void release_level(void *level) {
    level_free(level);
    free(level);
}

static struct level *level_of(const char *text) {
    struct level *level = scratch_defer(memory_zeroed(1, sizeof *level), release_level);
    assert_true(level_file_parse("f", text, strlen(text), level, &(struct fault){0}));
    return level;
}

static void test_version_1_settings_open_whole(void **state) {
    (void)state;
    const struct config *config = load_path("tests/data/settings/version-1.yaml");
    assert_string_equal(config->program.values[PREFER_NAME].text, "No");
    assert_true(settings_number(&config->program, PREFER_ASCII));
    assert_int_equal(bindings_find(&config->program.values[PREFER_KEYS], '#'), INPUT_HINT);
    assert_int_equal(setting(config, "snake", "speed")->number, 12);
    assert_true(setting(config, "snake", "wrap")->number);
    assert_int_equal(setting(config, "maze", "fight")->items[0].number, 20);
    assert_string_equal(setting(config, "gomoku", "moves")->items[1].text, "i9");
    assert_int_equal(setting(config, "river", "devils")->number, 2);
}

static void test_a_version_1_level_opens_whole(void **state) {
    (void)state;
    struct level level;
    assert_true(level_file_load("tests/data/levels/version-1.yaml", &level, &(struct fault){0}));
    assert_string_equal(level.name, "Two Rooms: the door");
    assert_string_equal(level.author, "A. Player");
    assert_string_equal(level.description, "Mind the wall.");
    assert_int_equal(value_in(&level.settings, "goal")->number, 7);
    assert_int_equal(map_tile(&value_in(&level.settings, "map")->map, (struct point){3, 2}), '@');
    level_free(&level);
}

static void test_dev_null_means_no_settings(void **state) {
    (void)state;
    scratch_write(SCRATCH_CONFIG, "snake: {speed: 5}");
    assert_false(setting(load_path("/dev/null"), "snake", "speed")->given);
}

static void test_set_finds_its_key(void **state) {
    (void)state;
    struct config *config = load("snake: {speed: 5, goal: 4}");
    assert_string_equal(set(config, "snake", "SPEED=6"), "done");
    assert_string_equal(set(config, "snake", "maze.fight.blow=7"), "done");
    assert_string_equal(set(config, NULL, "width=300"), "done");
    assert_string_equal(set(config, NULL, "moves=[h8, i9]"), "done");
    assert_string_equal(set(config, NULL, "player_name=a: #b"), "done");
    assert_int_equal(setting(config, "snake", "speed")->number, 6);
    assert_int_equal(setting(config, "snake", "goal")->number, 4);
    assert_int_equal(setting(config, "maze", "fight")->items[0].number, 7);
    assert_int_equal(setting(config, "maze", "width")->number, 300);
    assert_false(setting(config, "snake", "width")->given);
    assert_int_equal(setting(config, "gomoku", "moves")->count, 2);
    assert_string_equal(config->program.values[PREFER_NAME].text, "a: #b");

    assert_contains(set(config, "snake", "speed"), "expected KEY=VALUE");
    assert_contains(set(config, "snake", "speed=12abc"), "must be a whole number");
    assert_contains(set(config, "snake", "them=x"), "did you mean \"theme\"");
    assert_contains(set(config, "river", "speed=3"), "unknown key");
    assert_contains(set(config, NULL, "boat=9"), "from 1 to 6");
}

static void test_a_level_keeps_its_rules_but_takes_preferences(void **state) {
    (void)state;
    struct config *config = load("snake: {speed: 20, ai: cycle}");
    set(config, "snake", "goal=3");
    struct level *level = level_of("game: snake\ngoal: 9");
    assert_true(config_apply(config, level, &(struct problem){0}));
    assert_false(value_in(&level->settings, "speed")->given);
    assert_int_equal(value_in(&level->settings, "goal")->number, 3);
    assert_int_equal(value_in(&level->settings, "ai")->number,
                     setting(config, "snake", "ai")->number);
}

static void test_a_size_is_never_ignored(void **state) {
    (void)state;
    struct config *config = load("snake:\n  " ROOM);
    assert_non_null(setting(config, "snake", "map")->map.tiles);
    set(config, "snake", "width=9");
    assert_null(setting(config, "snake", "map")->map.tiles);
    struct problem problem;
    assert_false(config_apply(config, level_of("game: snake\n" ROOM), &problem));
    assert_contains(problem.message, "width cannot be 9, because the map (4 by 2 tiles)");
}

static void test_a_key_does_one_thing(void **state) {
    (void)state;
    struct config *config = load("keys: {hint: w}");
    const struct value *keys = &config->program.values[PREFER_KEYS];
    assert_int_equal(bindings_find(keys, 'w'), INPUT_HINT);
    assert_int_equal(bindings_find(keys, 'k'), INPUT_UP);
    set(config, NULL, "keys.view=w");
    assert_int_equal(bindings_find(keys, 'w'), INPUT_VIEW);
    set(config, NULL, "keys.view=,");
    assert_int_equal(bindings_find(keys, ','), INPUT_VIEW);
    assert_int_equal(bindings_find(keys, 'w'), INPUT_UP);
}

static void test_saving_keeps_what_else_the_file_has_now(void **state) {
    (void)state;
    struct config *config = load("");
    set(config, "snake", "goal=3");
    scratch_write(SCRATCH_CONFIG, "# mine\r\nsnake:\r\n    wrap: yes # nice\r\n");
    struct fault fault;
    assert_true(config_save(config, "snake", "speed", &(struct value){true, .number = 9}, &fault));
    assert_string_equal(scratch_read(SCRATCH_CONFIG),
                        "# mine\r\nsnake:\r\n    wrap: yes # nice\r\n    speed: 9\r\n");
    scratch_write(SCRATCH_CONFIG, "snake: [");
    assert_false(config_save(config, "snake", "speed", &(struct value){true, .number = 9}, &fault));
    assert_string_equal(scratch_read(SCRATCH_CONFIG), "snake: [");
}

static void test_setting_one_key_of_a_section_keeps_the_levels_others(void **state) {
    (void)state;
    struct config *config = load("");
    set(config, "maze", "fight.blow=20");
    struct level *level = level_of("game: maze\nfight: {blow: 3, attack: 50}");
    assert_true(config_apply(config, level, &(struct problem){0}));
    const struct value *fight = value_in(&level->settings, "fight");
    assert_int_equal(fight->items[0].number, 20);
    assert_int_equal(fight->items[1].number, 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_version_1_settings_open_whole),
        SCRATCH_TEST(test_a_version_1_level_opens_whole),
        SCRATCH_TEST(test_dev_null_means_no_settings),
        SCRATCH_TEST(test_set_finds_its_key),
        SCRATCH_TEST(test_a_level_keeps_its_rules_but_takes_preferences),
        SCRATCH_TEST(test_a_size_is_never_ignored),
        SCRATCH_TEST(test_a_key_does_one_thing),
        SCRATCH_TEST(test_saving_keeps_what_else_the_file_has_now),
        SCRATCH_TEST(test_setting_one_key_of_a_section_keeps_the_levels_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
