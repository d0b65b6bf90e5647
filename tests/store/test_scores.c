#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/games.h"
#include "store/filing.h"
#include "store/replays.h"
#include "store/scores_file.h"
#include "support/launch.h"
#include "support/wander.h"

static struct fault fault;
static char garden[] = "Garden";
static char nothing[] = "";
static char date[] = "2027-01-02 13:54";
static char awkward_name[] = "Zoë: \"#1\", {x}";

static struct score entry(const char *game, int points) {
    static int serial;
    char *replay = scratch_defer(text_format("replay-%d.yaml", serial++), free);
    return (struct score){games_find(game), garden,       nothing, false, points, 1,
                          OUTCOME_WON,      awkward_name, date,    replay};
}

static int add(struct score score) {
    struct scores after;
    const int rank = scores_add(&score, &after, &fault);
    scores_free(&after);
    return rank;
}

static void release_scores(void *scores) {
    scores_free(scores);
    free(scores);
}

static const struct scores *load(void) {
    struct scores *scores = scratch_defer(malloc(sizeof *scores), release_scores);
    *scores = scores_load();
    return scores;
}

static void test_ranks_and_progress(void **state) {
    (void)state;
    assert_int_equal(add(entry("snake", 160)), 1);
    assert_int_equal(add(entry("snake", 0)), 2);
    assert_int_equal(add(entry("snake", 160)), 2);
    assert_int_equal(add(entry("river", 13)), 1);
    assert_int_equal(add(entry("river", 11)), 1);
    struct score helped = entry("snake", 999);
    helped.assisted = true;
    helped.stars = 3;
    assert_int_equal(add(helped), 1);
    assert_int_equal(add(helped), 1);

    const struct scores *scores = load();
    assert_int_equal(scores->count, 6);
    assert_int_equal(scores_table_length(scores, 0), 3);
    assert_string_equal(scores->entries[0].name, awkward_name);
    const struct progress snake = scores_progress_under(scores, helped.game, garden, "");
    assert_true(snake.played && snake.won_with_help);
    assert_int_equal(snake.best, 160);
    assert_int_equal(snake.stars, 1);
    assert_string_equal(scores_unit(helped.game, 1).text, "apple");
    assert_string_equal(scores_unit(helped.game, 0).text, "apples");
    assert_int_equal(scores_progress_under(scores, games_find("river"), garden, "").best, 11);
    assert_false(scores_progress_under(scores, helped.game, garden, "wrap").played);
}

static void test_of_equal_scores_the_first_added_stays_ahead_whatever_the_clock(void **state) {
    (void)state;
    static char clocks_put_back[] = "2027-01-02 12:59";
    struct score later = entry("snake", 5);
    later.date = clocks_put_back;
    assert_int_equal(add(entry("snake", 5)), 1);
    assert_int_equal(add(later), 2);
    assert_int_equal(add(entry("snake", 1)), 3);
    assert_string_equal(load()->entries[1].replay, later.replay);
}

static void test_a_full_table_drops_its_last(void **state) {
    (void)state;
    struct score entries[SCORES_PER_TABLE];
    for (int i = 0; i < SCORES_PER_TABLE; i++)
        entries[i] = entry("snake", 10 + i);
    assert_true(scores_file_write(scratch_path(SCRATCH_SCORES),
                                  &(struct scores){entries, SCORES_PER_TABLE}, &fault));
    assert_int_equal(add(entry("snake", 10)), 0);
    assert_int_equal(add(entry("snake", 500)), 1);
    assert_int_equal(load()->count, SCORES_PER_TABLE);
    assert_int_equal(load()->entries[SCORES_PER_TABLE - 1].score, 11);
}

static const char *rules_of(const char *const *assignments) {
    struct session *session = wander_start("snake", assignments, 1);
    char *rules = scores_rules(&session->record.level);
    session_free(session);
    return scratch_defer(rules, free);
}

static void test_only_changed_rules_set_a_table_apart(void **state) {
    (void)state;
    assert_string_equal(rules_of(WORDS("wrap=false", "ai=dfs")), "");
    assert_string_equal(rules_of(WORDS("wrap=true", "width=33")), "width 33, wrap");
    assert_string_not_equal(rules_of(WORDS("map=...@..\n......\n.....#")),
                            rules_of(WORDS("map=...@..\n......\n....#.")));
    char *variant = scores_variant("map #0badcafe, wrap, goal 3", true);
    assert_string_equal(scratch_defer(variant, free), "with help, wrap, goal 3");
}

static void test_fifty_copies_at_once_lose_no_score(void **state) {
    (void)state;
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int copy = 0; copy < 50; copy++) {
        const struct score score = entry("snake", copy);
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 || add(score) < 1);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    const struct scores *scores = load();
    assert_int_equal(scores->count, 50);
    for (int i = 0; i < 50; i++)
        assert_int_equal(scores->entries[i].score, 49 - i);
}

static void test_a_damaged_file_is_set_aside_and_a_newer_one_left(void **state) {
    (void)state;
    scratch_write(SCRATCH_SCORES, "version: 1\ntables: [{game: sna");
    assert_int_equal(add(entry("snake", 1)), 1);
    assert_contains(scratch_read(SCRATCH_SCORES ".damaged"), "{game: sna");
    scratch_write(SCRATCH_SCORES, "just words");
    assert_contains(load()->notice, "set aside");
    assert_string_equal(scratch_read(SCRATCH_SCORES ".damaged-2"), "just words");

    scratch_write(SCRATCH_SCORES, "version: 2\nwhatever: [\n");
    assert_contains(load()->notice, "newer");
    assert_int_equal(add(entry("snake", 1)), SCORES_REFUSED);
    assert_string_equal(scratch_read(SCRATCH_SCORES), "version: 2\nwhatever: [\n");
    scratch_write(SCRATCH_SCORES, "\ufeffversion: 2\r\n");
    assert_int_equal(add(entry("snake", 1)), SCORES_REFUSED);
}

static const char *plant_replay(const char *name, const char *text, time_t when) {
    const char *path = scratch_write(scratch_format(SCRATCH_REPLAYS "/%s", name), text);
    utimes(path, (struct timeval[]){{when, 0}, {when, 0}});
    return path;
}

static void test_pruning_spares_what_is_behind_a_score_or_not_ours(void **state) {
    (void)state;
    struct session *session = wander_start("snake", NULL, 1);
    wander(session, &(struct rng){1}, 100000);
    struct filing filing = filing_prepare(session, save_create(session->game, ""), "Ada");
    filing_run(&filing);
    assert_int_equal(filing.rank, 1);
    filing_free(&filing);
    session_free(session);

    const char *scored = scratch_newest(SCRATCH_REPLAYS, ".yaml");
    const char *text = scratch_read(scored);
    plant_replay(files_base_name(scored), text, 1);
    const char *renamed = plant_replay("my-favourite.yaml", text, 1);
    const char *newer = plant_replay("20200101-000000-snake-0badcafe.yaml", "version: 2\n", 1);
    const char *paths[REPLAYS_KEPT + 5];
    for (int i = 0; i < REPLAYS_KEPT + 5; i++)
        paths[i] = plant_replay(scratch_format("20200101-000000-snake-%08x.yaml", i), text, 10 + i);
    const char *aside = scratch_write(SCRATCH_SCORES ".damaged-2", "");
    replays_prune(&(struct scores){0});
    unlink(aside);
    replays_prune(load());
    assert_true(scratch_exists(scored) && scratch_exists(renamed) && scratch_exists(newer));
    for (int i = 0; i < REPLAYS_KEPT + 5; i++)
        assert_int_equal(scratch_exists(paths[i]), i >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_ranks_and_progress),
        SCRATCH_TEST(test_of_equal_scores_the_first_added_stays_ahead_whatever_the_clock),
        SCRATCH_TEST(test_a_full_table_drops_its_last),
        SCRATCH_TEST(test_only_changed_rules_set_a_table_apart),
        SCRATCH_TEST(test_fifty_copies_at_once_lose_no_score),
        SCRATCH_TEST(test_a_damaged_file_is_set_aside_and_a_newer_one_left),
        SCRATCH_TEST(test_pruning_spares_what_is_behind_a_score_or_not_ours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
