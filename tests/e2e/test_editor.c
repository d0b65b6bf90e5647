#include <signal.h>
#include <string.h>

#include "support/console.h"

static const char room[] = "# My first level.\n"
                           "game: maze\n"
                           "name: 'Room'   # for now\n"
                           "\n"
                           "map: |\n"
                           "  #####\n"
                           "  #@.E#\n"
                           "  #...#\n"
                           "  #####\n"
                           "# The end.\n";

static const char *room_with(const char *row) {
    const char *old = strstr(room, "#...#");
    return scratch_format("%.*s%s%s", (int)(old - room), room, row, old + strlen(row));
}

static struct console *edit_room(void) {
    struct console *console = CONSOLE("edit", scratch_path("room.yaml"));
    console_expect(console, "Editor");
    return console;
}

static struct console *edit_room_and_paint(void) {
    scratch_write("room.yaml", room);
    struct console *console = edit_room();
    console_send(console, DOWN_KEY " ");
    console_expect(console, "Editor*");
    return console;
}

static void test_saving_changes_only_what_was_edited(void **state) {
    (void)state;
    struct console *console = edit_room_and_paint();
    console_send(console, CTRL_S);
    console_expect(console, "Saved");
    assert_string_equal(scratch_read("room.yaml"), room_with("##..#"));
    console_send(console, "u" CTRL_S "q");
    assert_int_equal(console_exit(console), 0);
    assert_string_equal(scratch_read("room.yaml"), room);
}

static void test_the_status_follows_the_drawing(void **state) {
    (void)state;
    scratch_write("room.yaml", room);
    struct console *console = edit_room();
    console_expect(console, "can be won: the AI took 2 steps");
    console_send(console, RIGHT_KEY "n " DOWN_KEY " ");
    console_expect(console, "Cannot be won");
    console_send(console, "g");
    console_expect(console, "3,1");
    console_send(console, "u" LEFT_KEY LEFT_KEY "x");
    console_expect(console, "Not valid");
    console_send(console, "p");
    console_expect(console, "cannot be played");
}

static void test_the_mouse_paints_erases_and_picks(void **state) {
    (void)state;
    scratch_write("room.yaml", room);
    struct console *console = edit_room();
    const struct point start = console_expect(console, "@<");
    const struct point below = {start.x, start.y + 2};
    console_mouse(console, below, 1, true);
    console_mouse(console, (struct point){below.x + 8, below.y}, 1, false);
    console_mouse(console, (struct point){below.x + 4, below.y}, 3, true);
    console_click(console, console_expect(console, "treasure"));
    console_click(console, below);
    console_send(console, CTRL_S);
    console_expect(console, "Saved");
    assert_string_equal(scratch_read("room.yaml"), room_with("#$.##"));
}

static void test_leaving_asks_first(void **state) {
    (void)state;
    struct console *console = edit_room_and_paint();
    console_send(console, "q");
    console_expect(console, "Save your changes?");
    console_send(console, "qn");
    assert_int_equal(console_exit(console), 0);
    assert_string_equal(scratch_read("room.yaml"), room);

    console = edit_room_and_paint();
    console_send(console, "qy");
    assert_int_equal(console_exit(console), 0);
    assert_string_equal(scratch_read("room.yaml"), room_with("##..#"));
}

static void test_a_file_that_changed_on_disk_is_not_overwritten_unasked(void **state) {
    (void)state;
    struct console *console = edit_room_and_paint();
    scratch_write("room.yaml", "game: river\n");
    console_send(console, CTRL_S);
    console_expect(console, "Overwrite the file?");
    console_send(console, "e2" ENTER_KEY);
    console_expect(console, "Saved");
    assert_string_equal(scratch_read("room.yaml"), "game: river\n");
    assert_string_equal(scratch_read("room.yaml2"), room_with("##..#"));

    scratch_write("room.yaml2", "game: river\n");
    console_send(console, "u" CTRL_S "yq");
    assert_int_equal(console_exit(console), 0);
    assert_string_equal(scratch_read("room.yaml2"), room);
}

static void test_a_tilde_in_a_typed_path_is_the_home_folder(void **state) {
    (void)state;
    struct console *console = edit_room_and_paint();
    scratch_write("room.yaml", "game: river\n");
    console_send(console, CTRL_S "e");
    for (size_t i = strlen(scratch_path("room.yaml")); i > 0; i--)
        console_send(console, BACKSPACE_KEY);
    console_send(console, "~/hut.yaml" ENTER_KEY "q");
    assert_int_equal(console_exit(console), 0);
    assert_string_equal(scratch_read(scratch_format("%s/hut.yaml", getenv("HOME"))),
                        room_with("##..#"));
}

static void test_a_failed_save_keeps_the_file_and_the_work(void **state) {
    (void)state;
    const char *path = scratch_write("room.yaml", room);
    struct console *console = console_start(
        &(struct launch){.arguments = WORDS("edit", path), .disk_is_full = true, .disk_room = 20});
    console_expect(console, "Editor");
    console_send(console, DOWN_KEY " qy");
    console_expect(console, "Could not save");
    assert_string_equal(scratch_read("room.yaml"), room);
    console_send(console, "n");
    console_expect_gone(console, "Could not save");
    assert_true(console_shows(console, "Editor*"));
}

static void test_work_outlasts_a_signal(void **state) {
    (void)state;
    struct console *console = edit_room_and_paint();
    console_signal(console, SIGTERM);
    console_exit(console);
    assert_string_equal(scratch_read("room.yaml"), room);

    console = edit_room();
    console_expect(console, "Restore unsaved changes?");
    console_send(console, ESCAPE_KEY "qy" CTRL_S "q");
    assert_int_equal(console_exit(console), 0);
    assert_string_equal(scratch_read("room.yaml"), room_with("##..#"));
    assert_int_equal(scratch_count(SCRATCH_STATE "/unsaved", ".yaml"), 0);
}

static void test_a_trial_comes_back_and_is_not_kept(void **state) {
    (void)state;
    struct console *console = edit_room_and_paint();
    console_send(console, "p");
    console_expect(console, "Steps");
    console_send(console, "q\t");
    console_expect(console, "Shortest");
    console_send(console, "q");
    console_expect(console, "Editor*");
    assert_false(scratch_exists(SCRATCH_STATE));
}

static void test_every_game_makes_a_new_level(void **state) {
    (void)state;
    for (const char *const *game = WORDS("snake", "microsnake", "maze", "gomoku", "river"); *game;
         game++) {
        const char *path = scratch_path(scratch_format("%s.yaml", *game));
        struct console *console = CONSOLE("edit", path, "--game", *game);
        console_expect(console, "Valid");
        if (strcmp(*game, "river") != 0)
            console_send(console, "m4o");
        console_send(console, ENTER_KEY "Mine: #1" ENTER_KEY CTRL_S);
        console_expect(console, "Saved");
        assert_int_equal(console_quit(console), 0);
        assert_contains(scratch_read(path), "Mine: #1");
        assert_int_equal(RUN("check", path).status, 0);
    }
}

static void test_resizing_checks_what_is_typed(void **state) {
    (void)state;
    scratch_write("room.yaml", room);
    struct console *console = edit_room();
    console_send(console, "r9999x4" ENTER_KEY);
    console_expect(console, "Each side must be");
    console_send(console, "qr10x3" DOWN_KEY ENTER_KEY CTRL_S);
    console_expect(console, "Saved");
    assert_contains(scratch_read("room.yaml"), "  #........#\n  ##########\n# The end.\n");
}

static void test_a_shipped_level_is_saved_as_a_copy(void **state) {
    (void)state;
    for (int copies = 1; copies <= 2; copies++) {
        struct console *console = CONSOLE("edit", "gomoku", "--level", "fork");
        console_expect(console, "Editor");
        console_send(console, CTRL_S "q");
        assert_int_equal(console_exit(console), 0);
        assert_int_equal(scratch_count(SCRATCH_LEVELS, ".yaml"), copies);
    }
    assert_contains(scratch_read(SCRATCH_LEVELS "/my-fork.yaml"), "name: Fork");
}

static void test_what_cannot_be_edited_is_refused(void **state) {
    (void)state;
    const struct output missing = RUN("edit", scratch_path("new.yaml"));
    assert_int_equal(missing.status, 2);
    assert_contains(missing.err, "--game");
    const struct output broken = RUN("edit", scratch_write("bad.yaml", "game: maze\nwidth: 1x\n"));
    assert_int_equal(broken.status, 1);
    assert_contains(broken.err, "bad.yaml:2:8:");
    assert_contains(RUN("edit", scratch_write("room.yaml", room), "--game", "snake").err,
                    "a level of maze, not of snake");
}

static void test_a_member_of_a_group_is_changed_and_dropped(void **state) {
    (void)state;
    scratch_write("room.yaml", room);
    struct console *console = edit_room();
    console_send(console, "o" END_KEY UP_KEY UP_KEY RIGHT_KEY CTRL_S);
    console_expect(console, "Fight potion");
    console_expect_in_file(console, "room.yaml", "fight:\n  potion: 41\n");
    console_send(console, BACKSPACE_KEY CTRL_S "qq");
    assert_int_equal(console_exit(console), 0);
    assert_lacks(scratch_read("room.yaml"), "potion");
    assert_int_equal(RUN("check", scratch_path("room.yaml")).status, 0);
}

// Large enough for its chores to go to another thread. The start is at the top left.
static struct console *edit_hall(bool disk_is_full) {
    enum { SIDE = 600 };
    char *text = scratch_defer(malloc((size_t)(SIDE + 1) * (SIDE + 3)), free);
    char *rows = stpcpy(text, "game: maze\nmap: |\n");
    char *end = rows;
    for (int y = 0; y < SIDE; y++)
        end = stpcpy((char *)memset(stpcpy(end, "  "), '.', SIDE) + SIDE, "\n");
    rows[2] = '@';
    end[-2] = 'E';
    struct console *console =
        console_start(&(struct launch){.arguments = WORDS("edit", scratch_write("hall.yaml", text)),
                                       .disk_is_full = disk_is_full,
                                       .disk_room = 20});
    console_expect(console, "Editor");
    return console;
}

static void test_what_is_drawn_during_a_save_is_not_taken_for_saved(void **state) {
    (void)state;
    struct console *console = edit_hall(false);
    console_send(console, RIGHT_KEY "#" CTRL_S RIGHT_KEY "$q");
    console_expect(console, "Save your changes?");
    assert_contains(scratch_read("hall.yaml"), "\n  @#..");
    console_send(console, "y");
    assert_int_equal(console_exit(console), 0);
    assert_contains(scratch_read("hall.yaml"), "\n  @#$.");
}

static void test_keys_wait_their_turn_behind_slow_work(void **state) {
    (void)state;
    struct console *console = edit_hall(false);
    console_send(console, RIGHT_KEY "f " RIGHT_KEY "x" CTRL_S RIGHT_KEY "x" CTRL_S "p");
    console_expect(console, "Steps");
    console_send(console, "qq");
    assert_int_equal(console_exit(console), 0);
    assert_contains(scratch_read("hall.yaml"), "\n  @#..###");
}

static void test_keys_behind_a_slow_trial_reach_it(void **state) {
    (void)state;
    struct console *console = edit_hall(false);
    console_send(console, "pdddqq");
    assert_int_equal(console_exit(console), 0);
}

static void test_ctrl_c_comes_after_the_keys_before_it(void **state) {
    (void)state;
    struct console *console = edit_hall(false);
    console_send(console, RIGHT_KEY "f " RIGHT_KEY "x" CTRL_S CTRL_C);
    assert_int_equal(console_exit(console), 0);
    assert_contains(scratch_read("hall.yaml"), "\n  @#.###");
}

static void test_a_fill_that_is_under_way_outlasts_ctrl_c(void **state) {
    (void)state;
    struct console *console = edit_hall(false);
    console_send(console, RIGHT_KEY "f " CTRL_C);
    assert_int_equal(console_exit(console), 0);
    assert_contains(scratch_read(scratch_newest(SCRATCH_STATE "/unsaved", ".yaml")), "\n  @###");
}

static void test_help_names_the_keys_as_they_are_bound(void **state) {
    (void)state;
    scratch_write(SCRATCH_CONFIG, "keys: {back: [Z], undo: [B], redo: [], autopilot: [T]}\n");
    scratch_write("room.yaml", room);
    struct console *console = edit_room();
    console_send(console, "?");
    console_expect(console, "B      undo       p    play");
    console_expect(console, "T      AI tries   ^S   save");
    console_expect(console, "Z      back");
}

static void test_a_slow_save_that_fails_is_seen(void **state) {
    (void)state;
    struct console *console = edit_hall(true);
    console_send(console, RIGHT_KEY "#qy");
    console_expect(console, "Could not save");
    assert_contains(scratch_read("hall.yaml"), "\n  @...");
}

static void test_a_signal_waits_for_a_save(void **state) {
    (void)state;
    struct console *console = edit_hall(false);
    console_send(console, RIGHT_KEY "#" CTRL_S);
    console_expect(console, "Sav");
    console_signal(console, SIGTERM);
    console_exit(console);
    assert_contains(scratch_read("hall.yaml"), "\n  @#..");
    assert_int_equal(scratch_count(SCRATCH_STATE "/unsaved", ".yaml"), 0);
}

static void test_a_huge_maze_is_generated_anew_for_its_options(void **state) {
    (void)state;
    struct console *console =
        CONSOLE("edit", scratch_write("vast.yaml", "game: maze\nwidth: 300\nheight: 300\n"));
    console_expect(console, "601x601");
    console_send(console, "o" DOWN_KEY DOWN_KEY DOWN_KEY RIGHT_KEY "o" RIGHT_KEY);
    console_expect(console, "2,1  603x601");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_saving_changes_only_what_was_edited),
        SCRATCH_TEST(test_the_status_follows_the_drawing),
        SCRATCH_TEST(test_the_mouse_paints_erases_and_picks),
        SCRATCH_TEST(test_leaving_asks_first),
        SCRATCH_TEST(test_a_file_that_changed_on_disk_is_not_overwritten_unasked),
        SCRATCH_TEST(test_a_tilde_in_a_typed_path_is_the_home_folder),
        SCRATCH_TEST(test_a_failed_save_keeps_the_file_and_the_work),
        SCRATCH_TEST(test_work_outlasts_a_signal),
        SCRATCH_TEST(test_a_trial_comes_back_and_is_not_kept),
        SCRATCH_TEST(test_every_game_makes_a_new_level),
        SCRATCH_TEST(test_resizing_checks_what_is_typed),
        SCRATCH_TEST(test_a_shipped_level_is_saved_as_a_copy),
        SCRATCH_TEST(test_what_cannot_be_edited_is_refused),
        SCRATCH_TEST(test_a_member_of_a_group_is_changed_and_dropped),
        SCRATCH_TEST(test_what_is_drawn_during_a_save_is_not_taken_for_saved),
        SCRATCH_TEST(test_keys_wait_their_turn_behind_slow_work),
        SCRATCH_TEST(test_keys_behind_a_slow_trial_reach_it),
        SCRATCH_TEST(test_ctrl_c_comes_after_the_keys_before_it),
        SCRATCH_TEST(test_a_fill_that_is_under_way_outlasts_ctrl_c),
        SCRATCH_TEST(test_help_names_the_keys_as_they_are_bound),
        SCRATCH_TEST(test_a_slow_save_that_fails_is_seen),
        SCRATCH_TEST(test_a_signal_waits_for_a_save),
        SCRATCH_TEST(test_a_huge_maze_is_generated_anew_for_its_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
