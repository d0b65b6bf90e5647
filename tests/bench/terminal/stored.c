// What saves, replays and scores cost when they are large, in CPU time.
#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "games/games.h"
#include "store/filing.h"
#include "store/saves.h"
#include "store/scores_file.h"
#include "support/launch.h"
#include "support/wander.h"

static struct fault fault;
static clock_t lap_start;

static void lap(const char *what, int times) {
    if (what)
        printf("  %-44s %9.3f ms\n", what,
               (double)(clock() - lap_start) * 1000 / CLOCKS_PER_SEC / times);
    lap_start = clock();
}

static void measure_game(const char *title, struct session *session, int moves) {
    puts(title);
    struct rng rng = {1};
    wander(session, &rng, moves);
    struct save *save = save_create(session->game, "");
    lap(NULL, 1);
    assert_true(save_write(save, session, &fault));
    lap("first save", 1);
    for (int i = 0; i < 200; i++) {
        session->record.assisted = i >= 100;
        wander(session, &rng, 1);
        assert_true(save_write(save, session, &fault));
        if (i % 100 == 99)
            lap(i < 100 ? "save after a move" : "the same once there has been help", 100);
    }
    const char *path = scratch_format("%s", save_path(save));
    save_close(save);
    session_free(session);
    lap(NULL, 1);
    struct saves saves = saves_list(NULL, 1);
    lap("list it for Continue", 1);
    saves_free(&saves);
    assert_true(save_open(path, &session, &save, &fault) && save_write(save, session, &fault));
    lap("resume", 1);
    for (size_t i = 1; i <= 10; i++)
        session_seek(session, session->record.actions.count * (i * 7 % 11) / 10);
    lap("seek", 10);
    struct filing filing = filing_prepare(session, save, NULL);
    lap("end of the game, on the screen's thread", 1);
    filing_run(&filing);
    lap("end of the game, on the other", 1);
    filing_free(&filing);
    session_free(session);
}

static void measure_scores(int count, int per_table) {
    printf("%d scores, %d to a table\n", count, per_table);
    static char name[] = "Ada";
    static char date[] = "2027-01-02 13:54";
    struct score *entries = memory_zeroed((size_t)count, sizeof *entries);
    for (int i = 0; i < count; i++) {
        char *level = scratch_defer(text_format("Level %05d", i / per_table), free);
        char *replay = scratch_defer(text_format("20270102-135402-snake-%08x.yaml", i), free);
        entries[i] =
            (struct score){games[0], level, name, false, i, 1, OUTCOME_LOST, name, date, replay};
    }
    assert_true(
        scores_file_write(scratch_path(SCRATCH_SCORES), &(struct scores){entries, count}, &fault));
    for (int i = 0; i < 2; i++) {
        lap(NULL, 1);
        struct scores scores = scores_load();
        assert_int_equal(scores.count, count);
        scores_free(&scores);
        lap(i ? "load again" : "load", 1);
    }
    struct scores after;
    assert_true(scores_add(&entries[0], &after, &fault) > 0);
    scores_free(&after);
    lap("add one, off the screen's thread", 1);
    free(entries);
}

int main(void) {
    scratch_setup(NULL);
    measure_game("An ordinary maze", wander_start("maze", NULL, 1), 10);
    measure_game("A maze of 4001x4001 tiles",
                 wander_start("maze", WORDS("width=2000", "height=2000"), 1), 10);
    measure_game("A game of a million moves",
                 wander_start("maze", WORDS("width=100", "height=100"), 1), 1000000);
    measure_scores(1000, 100);
    measure_scores(10000, 100);
    measure_scores(10000, 1);
    return scratch_teardown(NULL);
}
