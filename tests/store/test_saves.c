#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/games.h"
#include "store/filing.h"
#include "store/guest.h"
#include "store/replays.h"
#include "store/saves.h"
#include "support/launch.h"
#include "support/wander.h"

static struct fault fault;

static void assert_file_holds(const char *path, const struct session *session) {
    struct session *loaded = NULL;
    struct record_label label;
    assert_int_equal(record_file_load(path, &loaded, &label, &fault), READING_GOOD);
    assert_string_equal(wander_trace(loaded), wander_trace(session));
    assert_int_equal(loaded->record.assisted, session->record.assisted);
    record_label_free(&label);
    session_free(loaded);
}

// Returns the path of a save that nobody holds, last played at that time.
static const char *leave_save(const char *game, time_t when) {
    struct session *session = wander_start(game, NULL, 1);
    struct save *save = save_create(session->game, "");
    for (int i = 0; i < 2; i++) {
        wander(session, &(struct rng){1}, 1);
        assert_true(save_write(save, session, &fault));
    }
    assert_true(save_settle(save, &fault));
    const char *path = scratch_format("%s", save_path(save));
    save_close(save);
    session_free(session);
    utimes(path, (struct timeval[]){{when, 0}, {when, 0}});
    return path;
}

static int count_saves(const char *game) {
    struct saves saves = saves_list(game ? games_find(game) : NULL, 1000);
    const int count = saves.count;
    saves_free(&saves);
    return count;
}

static void test_the_file_follows_any_mix_of_moves_undo_and_redo(void **state) {
    (void)state;
    struct rng rng = {7};
    for (int game = 0; games[game]; game++) {
        struct session *session = wander_start(games[game]->id, NULL, 3);
        struct save *save = save_create(session->game, "");
        for (int round = 0; round < 100; round++) {
            for (int changes = rng_below(&rng, 4); changes > 0; changes--) {
                if (round > 3 && rng_percent(&rng, 40))
                    session_undo(session);
                else if (rng_percent(&rng, 80) || !session_redo(session))
                    wander(session, &rng, 1 + rng_below(&rng, 3));
            }
            assert_true(save_write(save, session, &fault));
            assert_file_holds(save_path(save), session);
        }
        save_close(save);
        session_free(session);
    }
}

static void test_the_newest_comes_first_and_a_held_one_is_not_offered(void **state) {
    (void)state;
    const char *newer = leave_save("snake", 2000);
    leave_save("snake", 1000);
    leave_save("gomoku", 1500);
    struct saves saves = saves_list(NULL, 2);
    assert_int_equal(saves.count, 2);
    assert_string_equal(saves.entries[0].path, newer);
    assert_string_equal(saves.entries[1].game->id, "gomoku");
    saves_free(&saves);

    struct session *session = NULL;
    struct save *save = NULL;
    assert_true(save_open(newer, &session, &save, &fault));
    assert_true(save_write(save, session, &fault));
    assert_int_equal(count_saves("snake"), 1);
    assert_contains(scratch_defer(saves_dismiss(newer, NULL), free), "somewhere else");
    save_close(save);
    session_free(session);
    assert_int_equal(count_saves("snake"), 2);

    assert_contains(scratch_defer(saves_dismiss(newer, NULL), free), "among the replays");
    assert_int_equal(count_saves("snake"), 1);
    assert_int_equal(scratch_count(SCRATCH_REPLAYS, ".yaml"), 1);
}

static void test_damaged_saves_are_set_aside_and_newer_ones_left(void **state) {
    (void)state;
    scratch_write(SCRATCH_SAVES "/junk.yaml", "\001junk");
    scratch_write(SCRATCH_SAVES "/later.yaml", "version: 2\n");
    const char *cut = leave_save("gomoku", 1000);
    const char *text = scratch_read(cut);
    scratch_write_bytes(cut, text, (size_t)(strrchr(text, ' ') - text));

    struct saves saves = saves_list(NULL, 10);
    assert_non_null(saves.notice);
    saves_free(&saves);
    assert_string_equal(scratch_read(SCRATCH_SAVES "/junk.yaml.damaged"), "\001junk");
    assert_string_equal(scratch_read(SCRATCH_SAVES "/later.yaml"), "version: 2\n");
    assert_false(save_open(cut, &(struct session *){0}, &(struct save *){0}, &fault));
    assert_contains(fault.problem.message, "cut short");
    assert_true(scratch_exists(scratch_format("%s.damaged", cut)));
}

static void test_saving_recovers_from_a_full_disk_and_a_removed_file(void **state) {
    (void)state;
    struct session *session = wander_start("gomoku", NULL, 1);
    struct save *save = save_create(session->game, "");
    wander(session, &(struct rng){1}, 2);
    assert_true(save_write(save, session, &fault));

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    wander(session, &(struct rng){2}, 4);
    setrlimit(RLIMIT_FSIZE,
              &(struct rlimit){files_stamp(save_path(save)).size + 3, usual.rlim_max});
    const bool appended = save_write(save, session, &fault);
    const bool rewritten = save_write(save, session, &fault);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(appended || rewritten);
    session_seek(session, 2);
    assert_file_holds(save_path(save), session);

    session_seek(session, 6);
    for (int i = 0; i < 2; i++) {
        assert_true(save_write(save, session, &fault));
        assert_file_holds(save_path(save), session);
        unlink(save_path(save));
    }
    save_close(save);
    session_free(session);
}

static void test_a_guest_sees_only_their_own_saves(void **state) {
    (void)state;
    leave_save("snake", 1000);
    static const char *const names[] = {"ada", "Ada", "../saves", "..", "", "", NULL};
    for (int i = 0; names[i]; i++) {
        setenv("TTYARCADE_GUEST", names[i], 1);
        guest_arrive();
        assert_int_equal(count_saves(NULL), 0);
        for (int game = 0; game <= GUEST_SAVE_COUNT; game++)
            leave_save("snake", 1000);
        guest_prune_saves();
        assert_int_equal(count_saves(NULL), GUEST_SAVE_COUNT);
        guest_leave();
    }
    assert_int_equal(count_saves(NULL), 1);
    assert_int_equal(scratch_count(SCRATCH_STATE "/guests", ""), 4);
    setenv("TTYARCADE_GUEST", "ada", 1);
    guest_arrive();
    assert_int_equal(count_saves(NULL), GUEST_SAVE_COUNT);
    guest_leave();
}

static void test_a_guests_long_game_keeps_within_the_limits(void **state) {
    (void)state;
    guest_arrive();
    struct session *session = wander_start("maze", WORDS("width=100", "height=100"), 1);
    struct save *save = save_create(session->game, "");
    struct rng rng = {1};
    for (int round = 0; round < 10; round++) {
        session_seek(session, 0);
        session->record.assisted = true;
        wander(session, &rng, GUEST_SAVE_BYTES / 10);
        assert_true(save_write(save, session, &fault));
    }
    const size_t kept = session->steps;
    wander(session, &rng, GUEST_SAVE_BYTES);
    assert_false(save_write(save, session, &fault));
    assert_contains(fault.problem.message, "too large");
    session_seek(session, kept);
    assert_file_holds(save_path(save), session);

    struct filing filing = filing_prepare(session, save, NULL);
    filing.private = false; // as at the end of the game
    filing_run(&filing);
    assert_null(filing.notice);
    assert_int_equal(scratch_count(SCRATCH_REPLAYS, "") + count_saves(NULL), 0);
    filing_free(&filing);
    session_free(session);
    guest_leave();
}

// Goes through every kind of write, over and over.
static _Noreturn void write_for_ever(uint64_t seed, int ready) {
    struct rng rng = {seed};
    close(ready);
    for (;;) {
        struct session *session = wander_start("snake", WORDS("width=8", "height=8"), seed);
        struct save *save = save_create(session->game, "");
        while (session_standing(session).outcome == OUTCOME_PLAYING) {
            if (rng_percent(&rng, 20))
                session_undo(session);
            wander(session, &rng, 1);
            save_write(save, session, &fault);
        }
        struct filing filing = filing_prepare(session, save, NULL);
        filing_run(&filing);
        filing_free(&filing);
        session_free(session);
    }
}

static int open_and_remove_all(const char *folder) {
    struct file_list list = files_list(scratch_path(folder), "");
    for (int i = 0; i < list.count; i++) {
        char *rules = NULL;
        struct session *session = replays_open(list.paths[i], &rules, &fault);
        if (!session)
            fail_msg("%s\n%s", fault.problem.message, scratch_read(list.paths[i]));
        session_free(session);
        free(rules);
        unlink(list.paths[i]);
    }
    const int count = list.count;
    files_list_free(&list);
    return count;
}

static void kill_a_writer(uint64_t seed, int after_us) {
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        write_for_ever(seed, ready[1]);
    close(ready[1]);
    assert_int_equal(read(ready[0], &(char){0}, 1), 0);
    close(ready[0]);
    usleep((useconds_t)after_us);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

// The moments range from within the first write to past the last, on a fast disk or a slow one.
static void test_a_thousand_kills_leave_every_file_sound(void **state) {
    (void)state;
    struct rng rng = {1};
    int saves = 0;
    for (int round = 0; round < 1000; round++) {
        kill_a_writer((uint64_t)round, round % 250 ? rng_below(&rng, 400 << round % 5) : 200000);
        saves += open_and_remove_all(SCRATCH_SAVES);
        open_and_remove_all(SCRATCH_REPLAYS);
        struct scores scores = scores_load();
        assert_null(scores.notice);
        if (scores.count > 10)
            unlink(scratch_path(SCRATCH_SCORES));
        scores_free(&scores);
    }
    assert_true(saves > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_thousand_kills_leave_every_file_sound),
        SCRATCH_TEST(test_the_file_follows_any_mix_of_moves_undo_and_redo),
        SCRATCH_TEST(test_the_newest_comes_first_and_a_held_one_is_not_offered),
        SCRATCH_TEST(test_damaged_saves_are_set_aside_and_newer_ones_left),
        SCRATCH_TEST(test_saving_recovers_from_a_full_disk_and_a_removed_file),
        SCRATCH_TEST(test_a_guests_long_game_keeps_within_the_limits),
        SCRATCH_TEST(test_a_guest_sees_only_their_own_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
