#include <string.h>

#include "base/numbers.h"
#include "games/games.h"
#include "store/catalogue.h"
#include "store/record_file.h"
#include "store/yaml/emit.h"
#include "support/launch.h"
#include "support/wander.h"

static struct fault fault;

static const char *text_of(const struct session *session) {
    struct record_label label = record_label_of(session, "some rules", "Ada");
    struct draft draft;
    draft_open(&draft);
    record_file_emit(draft.stream, &session->record, &label);
    record_label_free(&label);
    return scratch_defer(draft_close(&draft), free);
}

static void release_session(void *session) {
    session_free(session);
}

// NULL if it is refused.
static struct session *load(const char *text, size_t length) {
    struct session *session = NULL;
    struct record_label label;
    const char *exact = scratch_format("%.*s", (int)length, text);
    if (record_file_parse("file", exact, length, &session, &label, &fault) != READING_GOOD)
        return NULL;
    record_label_free(&label);
    return scratch_defer(session, release_session);
}

static struct session *must_load(const char *text) {
    struct session *session = load(text, strlen(text));
    if (!session)
        fail_msg("line %d: %s\n%s", fault.problem.place.line, fault.problem.message, text);
    return session;
}

static void assert_survives(const struct level *level, uint64_t seed) {
    struct session *session = session_start(level, seed, &fault.problem);
    assert_non_null(session);
    wander(session, &(struct rng){seed}, 60);
    const char *text = text_of(session);
    const struct session *again = must_load(text);
    assert_string_equal(wander_trace(again), wander_trace(session));
    assert_string_equal(strstr(text_of(again), "seed:"), strstr(text, "seed:"));
    session_free(session);
}

static void test_every_game_and_level_comes_back_the_same(void **state) {
    (void)state;
    for (int game = 0; games[game]; game++) {
        struct level free_play = level_defaults(games[game]);
        assert_survives(&free_play, UINT64_MAX);
        level_free(&free_play);
        struct catalogue catalogue = catalogue_load(games[game], false);
        for (int i = 0; i < catalogue.count; i++)
            assert_survives(&catalogue.entries[i].level, (uint64_t)i);
        catalogue_free(&catalogue);
    }
}

static void test_peoples_text_stays_text(void **state) {
    (void)state;
    static const char *const names[] = {"null",         "# x",    "a: b",   "\"q\" \\ 'é' 蛇",
                                        "x\nseed: 1\n", "  pad ", "[1, {a", "x\nversion: 9"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct session *session = wander_start("gomoku", NULL, 1);
        session->record.level.name = text_copy(names[i]);
        const char *path = scratch_write("record.yaml", text_of(session));
        assert_string_equal(must_load(scratch_read(path))->record.level.name, names[i]);
        struct record_label label;
        assert_int_equal(record_file_peek(path, &label, &fault), READING_GOOD);
        assert_string_equal(label.title, names[i]);
        record_label_free(&label);
        session_free(session);
    }
}

static const char *gomoku_with(const char *moves) {
    return scratch_format("version: 1\nresult: playing\ngame: gomoku\nseed: 1\n"
                          "defaults:\n  size: 9\nmoves: |\n  %s\n",
                          moves);
}

static void test_the_defaults_of_the_day_are_used(void **state) {
    (void)state;
    const struct level *level = &must_load(gomoku_with("e5"))->record.level;
    const struct value *size = level_value(level, options_find(level->game->options, "size"));
    assert_int_equal(size->number, 9);
    assert_false(size->given);
}

static void test_moves_are_taken_back_and_repeated(void **state) {
    (void)state;
    assert_contains(wander_trace(must_load(gomoku_with("a1 b2 c3\n  -2 d4*1"))), "[\"a1\",\"d4\"]");
    struct session *session = wander_start("snake", WORDS("wrap=true"), 1);
    for (int i = 0; i < 500; i++)
        assert_true(session_act(session, RIGHT));
    assert_contains(text_of(session), "moves: |\n  R*500\n");
    session_free(session);
}

static void test_bad_moves_are_refused_at_their_place(void **state) {
    (void)state;
    static const char *const words[] = {"zz",
                                        "a1*",
                                        "a1*0",
                                        "a1*x",
                                        "a1*100000001",
                                        "-",
                                        "-3",
                                        "-0",
                                        "*2",
                                        "a1*99999999999999999999999",
                                        "é",
                                        "a1a1a1a1a1a1a1a1a1a1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        const char *text = gomoku_with(scratch_format("b2\n  c3 %s", words[i]));
        assert_null(load(text, strlen(text)));
        assert_int_equal(fault.problem.place.line, 9);
        assert_int_equal(fault.problem.place.column, 6);
    }
    const char *text = gomoku_with("b2 b2");
    assert_null(load(text, strlen(text)));
    assert_contains(fault.problem.message, "move 2 (b2)");
}

static void test_a_file_cut_short_is_never_another_game(void **state) {
    (void)state;
    struct session *session = wander_start("gomoku", WORDS("size=9"), 1);
    wander(session, &(struct rng){1}, 81);
    const char *text = text_of(session);
    for (size_t length = 0; length + 1 < strlen(text); length++)
        assert_null(load(text, length));
    session_free(session);
}

static void test_a_later_version_or_game_is_not_called_damaged(void **state) {
    (void)state;
    struct record_label label;
    const char *path = scratch_write("a.yaml", "version: 2\nwho: *knows [\n");
    assert_int_equal(record_file_peek(path, &label, &fault), READING_NEWER);
    path = scratch_write("b.yaml", "version: 1\nresult: won\ngame: chess\nseed: 1\n");
    assert_int_equal(record_file_peek(path, &label, &fault), READING_NEWER);
    path = scratch_write("c.yaml", "game: snake\n");
    assert_int_equal(record_file_peek(path, &label, &fault), READING_DAMAGED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_game_and_level_comes_back_the_same),
        SCRATCH_TEST(test_peoples_text_stays_text),
        SCRATCH_TEST(test_the_defaults_of_the_day_are_used),
        SCRATCH_TEST(test_moves_are_taken_back_and_repeated),
        SCRATCH_TEST(test_bad_moves_are_refused_at_their_place),
        SCRATCH_TEST(test_a_file_cut_short_is_never_another_game),
        SCRATCH_TEST(test_a_later_version_or_game_is_not_called_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
