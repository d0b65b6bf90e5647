// Playing through a real OpenSSH server, and the kiosk.
#include <signal.h>

#include "store/save.h"
#include "support/corridor.h"
#include "support/sshd.h"

static bool is_let_go(struct console *console, const void *path) {
    (void)console;
    return !save_is_held(path);
}

static bool has_walked(struct console *console, const void *context) {
    (void)context;
    return corridor_steps(console) > 0;
}

// From the menu, and with the AI walking.
static void begin_a_maze(struct console *console) {
    console_expect(console, "High scores");
    console_send(console, "3" ENTER_KEY "\t");
    console_wait_for(console, "a first step", has_walked, NULL);
}

static void cut(struct console *console, const char *saves) {
    console_expect_files(console, saves, 1);
    console_signal(console, SIGKILL);
    console_wait_for(console, "the save to be let go", is_let_go, scratch_newest(saves, ".yaml"));
}

static void test_play_resize_cut_the_line_and_continue(void **state) {
    (void)state;
    const struct sshd server = sshd_start("--seed 1");
    struct console *console = sshd_connect(&server, "anyone", NULL);
    begin_a_maze(console);
    console_expect_files(console, SCRATCH_SAVES, 1);
    console_resize(console, (struct size){100, 30});
    console_expect(console, "Paused");
    assert_int_equal(console_expect(console, "q back").y, 29);
    console_settle(console, 100);
    const int steps = corridor_steps(console);
    cut(console, SCRATCH_SAVES);

    console = sshd_connect(&server, "anyone", NULL);
    console_expect(console, "Continue");
    console_send(console, ENTER_KEY);
    console_expect(console, "Paused");
    corridor_expect_steps(console, steps);
    assert_int_equal(console_quit(console), 0);
    assert_true(console_is_restored(console));
}

static bool is_offered_a_save(const struct sshd *server, const char *who) {
    struct console *console = sshd_connect(server, who, NULL);
    console_expect(console, "q quit");
    const bool offered = console_shows(console, "Continue");
    console_quit(console);
    return offered;
}

static void test_a_guests_save_is_offered_to_nobody_else(void **state) {
    (void)state;
    const struct sshd server = sshd_start("--kiosk");
    struct console *console = sshd_connect(&server, "ada", NULL);
    begin_a_maze(console);
    cut(console, SCRATCH_STATE "/guests/ada");

    console = sshd_connect(&server, "anyone", NULL);
    begin_a_maze(console);
    console_send(console, "q");
    console_expect_gone(console, "take over");
    console_send(console, "q");
    console_expect(console, "Continue");
    assert_false(is_offered_a_save(&server, "anyone"));
    console_quit(console);

    assert_false(is_offered_a_save(&server, "bob"));
    assert_true(is_offered_a_save(&server, "ada"));
    assert_int_equal(scratch_count(SCRATCH_STATE "/guests", ""), 1);
}

static void test_a_passer_by_whose_line_drops_leaves_no_save(void **state) {
    (void)state;
    struct console *console = CONSOLE("--kiosk");
    begin_a_maze(console);
    console_signal(console, SIGHUP);
    assert_int_equal(console_exit(console), 128 + SIGHUP);
    assert_true(scratch_exists(SCRATCH_STATE "/guests"));
    assert_int_equal(scratch_count(SCRATCH_STATE "/guests", ""), 0);
}

static void test_a_guest_gets_no_command_and_no_forwarding(void **state) {
    (void)state;
    const struct sshd server = sshd_start("--kiosk");
    struct console *console =
        sshd_connect(&server, "anyone", scratch_format("touch %s", scratch_path("ran")));
    console_expect(console, "High scores");
    console_send(console, CTRL_Z "q");
    assert_int_equal(console_exit(console), 0);
    assert_false(scratch_exists("ran"));

    const char *itself = scratch_format("127.0.0.1:%d", server.port);
    const struct output forwarded = launch_run(&(struct launch){
        .program = "ssh", .arguments = WORDS("-F", server.client_config, "-W", itself, "anyone")});
    assert_int_not_equal(forwarded.status, 0);
    assert_lacks(forwarded.out, "SSH-2.0");
}

static void test_guests_share_the_scores_under_their_own_names(void **state) {
    (void)state;
    const char *const *const guests[] = {WORDS("TTYARCADE_GUEST=Ada"), NULL};
    for (int i = 0; i < 2; i++) {
        struct console *console = console_start(&(struct launch){
            .arguments = WORDS("--kiosk", "play", "river"), .environment = guests[i]});
        console_send(console, "\t+++++++");
        console_expect(console, i ? "2nd best" : "A new best");
        console_quit(console);
    }
    const char *scores = RUN("scores").out;
    assert_contains(scores, "  Ada\n");
    assert_contains(scores, "  guest ");
}

static void test_a_kiosk_caps_the_effort_of_the_ai(void **state) {
    (void)state;
    setenv("TTYARCADE_GUEST", "ada", 1);
    struct console *console = CONSOLE("--kiosk", "demo", "snake");
    console_send(console, "+++++++-");
    console_expect(console, "demo 4×");
    console = CONSOLE("--kiosk", "play", "gomoku", "--set", "strength=10");
    console_send(console, ENTER_KEY);
    console_expect_files(console, SCRATCH_STATE "/guests/ada", 1);
    const char *save = scratch_read(scratch_newest(SCRATCH_STATE "/guests/ada", ".yaml"));
    assert_contains(save, "strength: ");
    assert_lacks(save, "strength: 10");
}

static void test_a_kiosk_has_no_files_or_editor_and_ends_when_idle(void **state) {
    (void)state;
    assert_int_equal(RUN("--kiosk", "edit", corridor_file()).status, 2);
    assert_int_equal(console_exit(CONSOLE("--kiosk", "play", corridor_file())), 2);

    scratch_write(SCRATCH_LEVELS "/own.yaml", "game: maze\nname: Private\n");
    struct console *console = CONSOLE("--kiosk");
    console_send(console, "3" END_KEY "e");
    console_expect(console, "q back");
    console_settle(console, 200);
    assert_lacks(console->from_program.bytes, "Private");
    assert_lacks(console->from_program.bytes, "edit");

    console = CONSOLE("--kiosk", "--set", "kiosk_idle=1");
    assert_int_equal(console_exit(console), 0);
    console_expect(console, "no key was pressed");
}

static void test_a_flood_of_keys_ends_a_guests_session(void **state) {
    (void)state;
    struct console *console = CONSOLE("--kiosk", "play", "river");
    console_expect(console, "q quit");
    for (int i = 0; i < 60; i++)
        console_send(console, scratch_format("%0100d", 0));
    assert_int_equal(console_exit(console), 0);
    assert_contains(console->from_program.bytes, "too many keys");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_play_resize_cut_the_line_and_continue),
        SCRATCH_TEST(test_a_guests_save_is_offered_to_nobody_else),
        SCRATCH_TEST(test_a_passer_by_whose_line_drops_leaves_no_save),
        SCRATCH_TEST(test_a_guest_gets_no_command_and_no_forwarding),
        SCRATCH_TEST(test_guests_share_the_scores_under_their_own_names),
        SCRATCH_TEST(test_a_kiosk_caps_the_effort_of_the_ai),
        SCRATCH_TEST(test_a_kiosk_has_no_files_or_editor_and_ends_when_idle),
        SCRATCH_TEST(test_a_flood_of_keys_ends_a_guests_session),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
