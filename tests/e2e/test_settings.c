#include "support/console.h"

static struct console *open_settings(const struct launch *launch) {
    struct console *console = console_start(launch);
    console_expect(console, "Settings");
    console_send(console, END_KEY UP_KEY ENTER_KEY);
    console_expect(console, "Player name");
    return console;
}

static void test_changes_are_patched_into_the_file(void **state) {
    (void)state;
    const char *path =
        scratch_write("mine.yaml", "# mine\nsnake:\n  width: 12 # narrow\n  wrap: on\n");
    struct console *console =
        open_settings(&(struct launch){WORDS("--config", path, "--set", "sound=on")});
    console_send(console, "\t\t999" ENTER_KEY);
    console_expect(console, "width must be a whole number");
    console_send(console, BACKSPACE_KEY ENTER_KEY DOWN_KEY RIGHT_KEY DOWN_KEY BACKSPACE_KEY "q");
    console_expect(console, "High scores");
    assert_string_equal(scratch_read(path), "# mine\nsnake:\n  width: 99 # narrow\n  height: 21\n");
    assert_false(scratch_exists(SCRATCH_CONFIG));
}

static void test_a_key_is_bound_by_pressing_it(void **state) {
    (void)state;
    struct console *console = open_settings(&(struct launch){0});
    console_send(console, "\t" ENTER_KEY);
    console_expect(console, "A key for up");
    console_send(console, "q");
    console_expect(console, "the only key for going back");
    console_send(console, ENTER_KEY "i");
    console_expect(console, "Took i from hint, which now has no key");
    assert_contains(scratch_read(SCRATCH_CONFIG), "keys:\n  up: [w, k, i]\n");
    console_send(console, "i");
    console_expect(console, "Go back, or quit");
}

static void test_every_screen_names_the_keys_as_they_are_bound(void **state) {
    (void)state;
    scratch_write(SCRATCH_CONFIG,
                  "keys: {back: [Z], help: [H], view: [V], faster: [F], autopilot: [T]}\n");
    struct console *console = console_start(&(struct launch){0});
    console_expect(console, "H help   Z quit");
    console_send(console, "1");
    console_expect(console, "T watch");
    console_expect(console, "H help   Z back");
    console_send(console, ENTER_KEY);
    console_expect(console, "V 3D");
    console_send(console, "T");
    console_expect(console, "F - speed");
    console_send(console, "ZZ" END_KEY UP_KEY UP_KEY ENTER_KEY);
    console_expect(console, "enter watch   Z back");
}

// A sanitized build would exit with a leak of curses' colour pairs.
static void test_themes_can_be_tried_one_after_another(void **state) {
    (void)state;
    struct console *console = open_settings(&(struct launch){0});
    static const char *const themes[] = {"lcd", "light", "midnight"};
    for (int i = 0; i < 3; i++) {
        console_send(console, RIGHT_KEY);
        console_expect_in_file(console, SCRATCH_CONFIG, themes[i]);
        console_expect(console, themes[i]);
    }
    assert_int_equal(console_quit(console), 0);
}

static void test_the_mouse_reaches_tabs_and_values(void **state) {
    (void)state;
    struct console *console = open_settings(&(struct launch){0});
    console_click(console, console_expect(console, "River"));
    const struct point devils = console_expect(console, "Devils");
    console_click(console, devils);
    console_click(console, (struct point){devils.x + 8, devils.y});
    console_send(console, "q");
    console_expect(console, "High scores");
    assert_contains(scratch_read(SCRATCH_CONFIG), "river:\n  devils: 2\n");
}

static void test_rules_that_cannot_be_played_are_told(void **state) {
    (void)state;
    struct console *console = open_settings(&(struct launch){0});
    console_send(console, "\t\t" DOWN_KEY DOWN_KEY DOWN_KEY "9999" ENTER_KEY);
    console_expect(console, "Free play cannot start like this");
}

static void test_a_failed_save_is_told_and_loses_nothing(void **state) {
    (void)state;
    scratch_write(SCRATCH_CONFIG, "# mine\n");
    struct console *console = open_settings(&(struct launch){.disk_is_full = true});
    console_send(console, RIGHT_KEY);
    console_expect(console, "not saved");
    assert_string_equal(scratch_read(SCRATCH_CONFIG), "# mine\n");
}

static void test_a_guest_writes_nothing(void **state) {
    (void)state;
    struct console *console = open_settings(&(struct launch){WORDS("--kiosk")});
    assert_false(console_shows(console, "Kiosk idle"));
    console_send(console, RIGHT_KEY "q");
    console_expect(console, "High scores");
    assert_false(scratch_exists(SCRATCH_CONFIG));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_changes_are_patched_into_the_file),
        SCRATCH_TEST(test_a_key_is_bound_by_pressing_it),
        SCRATCH_TEST(test_every_screen_names_the_keys_as_they_are_bound),
        SCRATCH_TEST(test_themes_can_be_tried_one_after_another),
        SCRATCH_TEST(test_the_mouse_reaches_tabs_and_values),
        SCRATCH_TEST(test_rules_that_cannot_be_played_are_told),
        SCRATCH_TEST(test_a_failed_save_is_told_and_loses_nothing),
        SCRATCH_TEST(test_a_guest_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
