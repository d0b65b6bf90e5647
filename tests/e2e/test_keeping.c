// Nothing is lost: saves, Continue, scores, and a disk that fails.
#include <signal.h>
#include <unistd.h>

#include "base/numbers.h"
#include "games/games.h"
#include "support/corridor.h"

static int count_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const char *trace_of_newest(const char *folder) {
    const struct output output =
        RUN("replay", scratch_newest(folder, ".yaml"), "--verify", "--json", "--trace");
    assert_int_equal(output.status, 0);
    return output.out;
}

static void resume_and_win(void) {
    assert_int_equal(unlink(corridor_file()), 0);
    struct console *console = CONSOLE("play", "maze", "--resume");
    console_expect(console, "Paused");
    corridor_expect_steps(console, 2);
    console_send(console, "dddd");
    console_expect(console, "You won!");
    console_expect_files(console, SCRATCH_SAVES, 0);
    assert_int_equal(console_quit(console), 0);
    assert_contains(trace_of_newest(SCRATCH_REPLAYS), "\"moves\":\"RRRRRR\"");
}

static void test_every_way_out_saves_the_game(void **state) {
    (void)state;
    static const struct {
        const char *key;
        int signal;
    } ways[] = {{"q"}, {CTRL_C}, {NULL, SIGTERM}, {NULL, SIGHUP}, {NULL, SIGKILL}, {0}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct console *console = corridor_begin((struct launch){0});
        if (ways[i].key)
            console_send(console, ways[i].key);
        else if (ways[i].signal)
            console_signal(console, ways[i].signal);
        else
            console_hang_up(console);
        console_exit(console);
        resume_and_win();
    }
    assert_int_equal(count_in(RUN("scores").out, " 6 steps"), COUNT_OF(ways));
}

static void test_a_killed_real_time_game_continues_from_the_menu(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "snake", "--set", "wrap=true", "--set", "speed=30");
    console_expect(console, "Ready");
    console_send(console, UP_KEY);
    console_expect_files(console, SCRATCH_SAVES, 1);
    console_expect_in_file(console, scratch_newest(SCRATCH_SAVES, ".yaml"), "  U\n  U");
    console_send(console, "p");
    console_expect(console, "Paused");
    console_signal(console, SIGKILL);
    console_exit(console);
    const char *before = trace_of_newest(SCRATCH_SAVES);

    console = console_start(&(struct launch){0});
    console_expect(console, "Continue");
    console_send(console, ENTER_KEY);
    console_expect(console, "Paused");
    assert_int_equal(console_quit(console), 0);
    assert_string_equal(trace_of_newest(SCRATCH_SAVES), before);
}

static void test_every_game_is_resumed_just_where_it_was(void **state) {
    (void)state;
    for (int i = 0; games[i]; i++) {
        struct console *console = CONSOLE("play", games[i]->id, "--seed", "5");
        console_send(console, "\t");
        console_expect_files(console, SCRATCH_SAVES, 1);
        assert_int_equal(console_quit(console), 0);
        const char *before = trace_of_newest(SCRATCH_SAVES);
        assert_contains(before, "\"result\":\"playing\"");
        console = CONSOLE("play", games[i]->id, "--resume");
        console_expect(console, "Paused");
        assert_int_equal(console_quit(console), 0);
        assert_string_equal(trace_of_newest(SCRATCH_SAVES), before);
        unlink(scratch_newest(SCRATCH_SAVES, ".yaml"));
    }
}

static void test_a_game_that_was_only_looked_at_leaves_nothing(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "gomoku", "--set", "player=white");
    console_expect(console, "Last");
    console_settle(console, 300);
    assert_int_equal(console_quit(console), 0);
    assert_int_equal(scratch_count(SCRATCH_SAVES, ".yaml"), 0);
}

static void test_no_game_destroys_anothers_save(void **state) {
    (void)state;
    struct console *first = corridor_begin((struct launch){0});
    assert_contains(RUN("play", "maze", "--resume").err, "open in another copy");
    struct console *second = corridor_begin((struct launch){0});
    console_send(second, "dddd");
    console_expect_files(second, SCRATCH_REPLAYS, 1);
    console_quit(second);
    console_quit(first);
    resume_and_win();
}

static void test_a_restart_keeps_the_old_game_as_a_replay(void **state) {
    (void)state;
    struct console *console = corridor_begin((struct launch){0});
    console_send(console, "r");
    corridor_expect_steps(console, 0);
    console_quit(console);
    assert_int_equal(scratch_count(SCRATCH_SAVES, ".yaml"), 0);
    assert_contains(trace_of_newest(SCRATCH_REPLAYS), "\"moves\":\"RR\"");
}

static void test_help_is_scored_apart_even_after_a_resume_or_the_end(void **state) {
    (void)state;
    struct console *console = corridor_begin((struct launch){0});
    console_send(console, "i");
    console_expect(console, "Hint");
    console_signal(console, SIGKILL);
    console_exit(console);
    resume_and_win();

    console = CONSOLE("play", corridor_file(), "--set", "player_name=Ada");
    console_send(console, CORRIDOR_WIN);
    console_expect(console, "A new best!");
    console_expect(console, "best 6");
    console_send(console, "u");
    console_expect_files(console, SCRATCH_SAVES, 1);
    console_send(console, "d");
    console_expect(console, "2nd best with help.");
    const char *scores = RUN("scores", "--json").out;
    assert_int_equal(count_in(scores, "\"assisted\":true"), 2);
    assert_int_equal(count_in(scores, "\"assisted\":false"), 1);
    assert_int_equal(count_in(scores, "\"name\":\"Ada\""), 2);
}

static const char *scores_after_hint_and_restart(struct console *console, const char *way) {
    console_send(console, "i");
    console_expect(console, "Hint");
    console_send(console, scratch_format("r%sq", way));
    assert_int_equal(console_exit(console), 0);
    return RUN("scores", "--json").out;
}

static void test_help_outlasts_a_restart_only_in_a_generated_maze(void **state) {
    (void)state;
    struct console *drawn = CONSOLE("play", corridor_file());
    assert_contains(scores_after_hint_and_restart(drawn, CORRIDOR_WIN), "\"assisted\":false");
    unlink(scratch_path(SCRATCH_SCORES));
    struct console *generated =
        CONSOLE("play", "maze", "--seed=1", "--set=width=3", "--set=height=2");
    assert_contains(scores_after_hint_and_restart(generated, "ssddwwdd"), "\"assisted\":true");
}

static void test_a_save_restored_from_a_backup_overwrites_no_result(void **state) {
    (void)state;
    console_quit(corridor_begin((struct launch){0}));
    const char *path = scratch_newest(SCRATCH_SAVES, ".yaml");
    const char *backup = scratch_read(path);
    resume_and_win();
    scratch_write(path, backup);
    struct console *console = CONSOLE("play", "maze", "--resume");
    console_send(console, "adddddq");
    console_exit(console);
    assert_contains(RUN("scores").out, "1.       6 steps");
    assert_contains(RUN("scores").out, "2.       8 steps");
    assert_int_equal(scratch_count(SCRATCH_REPLAYS, ".yaml"), 2);
}

static const char *put_away_first_save(const char *option, const char *notice) {
    const struct launch launch = {.arguments = WORDS(option),
                                  .environment = WORDS("TTYARCADE_GUEST=ada")};
    struct console *console = console_start(&launch);
    console_send(console, "4" ENTER_KEY ENTER_KEY "q" HOME_KEY "x");
    console_expect(console, notice);
    console_expect_gone(console, "saved");
    console_quit(console);
    return scratch_count(SCRATCH_REPLAYS, ".yaml")
               ? scratch_read(scratch_newest(SCRATCH_REPLAYS, ".yaml"))
               : NULL;
}

static void test_putting_a_save_away_says_what_became_of_it(void **state) {
    (void)state;
    assert_null(put_away_first_save("--kiosk", "discarded"));
    assert_contains(put_away_first_save("--set=player_name=Zoe", "replays"), "player: Zoe");
}

static void test_a_game_between_two_people_is_a_replay_but_no_score(void **state) {
    (void)state;
    struct console *console = CONSOLE("play", "gomoku", "--set", "player=both");
    for (int i = 0; i < 4; i++)
        console_send(console, ENTER_KEY DOWN_KEY ENTER_KEY UP_KEY RIGHT_KEY);
    console_send(console, ENTER_KEY);
    console_expect_files(console, SCRATCH_REPLAYS, 1);
    console_quit(console);
    assert_string_equal(RUN("scores").out, "No high scores yet.\n");
}

static void test_fifty_copies_finishing_at_once_lose_no_score(void **state) {
    (void)state;
    struct console *copies[50];
    const char *level = corridor_file();
    for (int i = 0; i < COUNT_OF(copies); i++) {
        copies[i] = CONSOLE("play", level, "--set", scratch_format("player_name=<%d>", i));
        console_send(copies[i], "ddddd");
    }
    for (int i = 0; i < COUNT_OF(copies); i++)
        corridor_expect_steps(copies[i], 5);
    for (int i = 0; i < COUNT_OF(copies); i++)
        console_send(copies[i], "d" CTRL_C);
    for (int i = 0; i < COUNT_OF(copies); i++)
        assert_int_equal(console_exit(copies[i]), 0);
    const char *scores = RUN("scores").out;
    for (int i = 0; i < COUNT_OF(copies); i++)
        assert_contains(scores, scratch_format("<%d>", i));
    assert_int_equal(scratch_count(SCRATCH_REPLAYS, ".yaml"), COUNT_OF(copies));
}

static void test_a_score_that_could_not_be_stored_is_filed_on_the_next_visit(void **state) {
    (void)state;
    struct console *console = corridor_begin((struct launch){0});
    const char *obstacle = scratch_write(SCRATCH_SCORES "/obstacle", "");
    console_send(console, "dddd");
    console_expect(console, "The score cannot be saved");
    console_quit(console);
    assert_true(unlink(obstacle) == 0 && rmdir(scratch_path(SCRATCH_SCORES)) == 0);

    console = CONSOLE("play", "maze", "--resume");
    console_expect(console, "A new best!");
    assert_int_equal(scratch_count(SCRATCH_SAVES, ".yaml"), 0);
    assert_int_equal(scratch_count(SCRATCH_REPLAYS, ".yaml"), 1);
}

static void play_without_a_disk(struct launch launch) {
    launch.arguments = WORDS("play", corridor_file());
    struct console *console = console_start(&launch);
    console_send(console, "d");
    console_expect(console, "This game cannot be saved");
    console_send(console, "ddddd");
    console_expect(console, "You won!");
    console_expect(console, "The score cannot be saved");
    assert_int_equal(console_quit(console), 0);

    console = console_start(&launch);
    console_send(console, "dq");
    console_exit(console);
    assert_contains(console_text(console), "The game could not be saved");
}

static void test_play_goes_on_and_says_what_cannot_be_saved(void **state) {
    (void)state;
    play_without_a_disk((struct launch){.disk_is_full = true, .disk_room = 20});
    assert_int_equal(scratch_count(SCRATCH_SAVES, ""), 0);
    // Not even root can make a folder inside a file.
    const char *blocked = scratch_format("XDG_STATE_HOME=%s", scratch_write("file", ""));
    play_without_a_disk((struct launch){.environment = WORDS(blocked)});
}

static void test_damaged_files_are_reported_and_kept(void **state) {
    (void)state;
    scratch_write(SCRATCH_SAVES "/old.yaml", "game: [");
    scratch_write(SCRATCH_SAVES "/later.yaml", "version: 2\n");
    struct console *console = console_start(&(struct launch){.size = {200, 24}});
    console_expect(console, "2 saves cannot be opened");
    console_expect(console, "old.yaml");
    console_expect(console, "set aside");
    assert_string_equal(scratch_read(SCRATCH_SAVES "/old.yaml.damaged"), "game: [");

    scratch_write(SCRATCH_SCORES, "tables: 3\n");
    const struct output output = RUN("scores");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "scores.yaml:1:9: damaged");
    assert_string_equal(scratch_read(SCRATCH_SCORES ".damaged"), "tables: 3\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_way_out_saves_the_game),
        SCRATCH_TEST(test_a_killed_real_time_game_continues_from_the_menu),
        SCRATCH_TEST(test_every_game_is_resumed_just_where_it_was),
        SCRATCH_TEST(test_a_game_that_was_only_looked_at_leaves_nothing),
        SCRATCH_TEST(test_no_game_destroys_anothers_save),
        SCRATCH_TEST(test_a_restart_keeps_the_old_game_as_a_replay),
        SCRATCH_TEST(test_help_is_scored_apart_even_after_a_resume_or_the_end),
        SCRATCH_TEST(test_help_outlasts_a_restart_only_in_a_generated_maze),
        SCRATCH_TEST(test_a_save_restored_from_a_backup_overwrites_no_result),
        SCRATCH_TEST(test_putting_a_save_away_says_what_became_of_it),
        SCRATCH_TEST(test_a_game_between_two_people_is_a_replay_but_no_score),
        SCRATCH_TEST(test_fifty_copies_finishing_at_once_lose_no_score),
        SCRATCH_TEST(test_a_score_that_could_not_be_stored_is_filed_on_the_next_visit),
        SCRATCH_TEST(test_play_goes_on_and_says_what_cannot_be_saved),
        SCRATCH_TEST(test_damaged_files_are_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
