#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/session.h"
#include "games/gomoku/gomoku.h"
#include "store/psq.h"
#include "store/sgf.h"
#include "store/yaml/emit.h"
#include "support/scratch.h"

static bool parse(const char *text, size_t length, struct record *record, struct problem *problem) {
    return (psq_recognise(text, length) ? psq_parse : sgf_parse)(text, length, record, problem);
}

// "SIZE RULE: MOVES", or "LINE:COLUMN: PROBLEM".
static const char *reading_of(const char *text) {
    struct record record;
    struct problem problem;
    if (!parse(text, strlen(text), &record, &problem))
        return scratch_format("%d:%d: %s", problem.place.line, problem.place.column,
                              problem.message);
    const char *reading = scratch_format(
        "%d %s:", level_number(&record.level, GOMOKU_SIZE),
        gomoku_game.options[GOMOKU_RULE].choices[level_number(&record.level, GOMOKU_RULE)]);
    for (size_t i = 0; i < record.actions.count; i++)
        reading = scratch_format("%s %s", reading, gomoku_spell(record.actions.items[i]).text);
    record_free(&record);
    return reading;
}

static void test_psq_is_read_as_programs_write_it(void **state) {
    (void)state;
    assert_string_equal(reading_of("Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n1,1,0\r\n15,15,7\r\n"
                                   "pbrain-a.exe\r\n2nd engine\r\n-1\r\n"),
                        "15 freestyle: h8 a15 o1");
    assert_string_equal(reading_of("\xef\xbb\xbfPiskvorky 20x20, 11:11, 0\n\n 10, 10, 0 \n1,Renju"),
                        "20 renju: j11");
    assert_string_equal(reading_of("Piskvorky 15x15\r8,8,120\r1,1,0\r"), "15 freestyle: h8 a15");
}

static void test_a_damaged_psq_names_the_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Piskvorky 15, 0\n", "1:1: the header"},
        {"Piskvorky 15x20, 0\n", "1:11: the board is 15x20"},
        {"Piskvorky 15x15\n8,8,0\n8,x,0\n", "3:1: this is not a move"},
        {"Piskvorky 15x15\n8,8,0\n8,1", "3:1: this is not a move"},
        {"Piskvorky 15x15\n8,8,0\nrubbish\n9,9,0\n", "3:1: this is not a move"},
        {"Piskvorky 15x15\n8,8,0\n8,8,0\n", "3:1: move 2, h8, is already taken"},
        {"Piskvorky 15x15\n0,99999999999999999999,0\n", "2:1: move 1 is off the 15x15 board"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(reading_of(cases[i][0]), cases[i][1]);
}

static void test_sgf_follows_the_first_line_of_the_first_game(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"(;GM[4]SZ[9];B[aa];;W[ii](;B[ee];W[ef])(;B[aa]))(;GM[4];B[hh])",
         "9 freestyle: a9 i1 e5 e4"},
        {"\xef\xbb\xbf\r\n( ;GM[5]RU[Renju]C[\xff\\] ;W[aa\\\\]\r\n;Black [hh];W[])",
         "15 renju: h8"},
        {"(;GM[1];B[jj];W[tt])", "19 freestyle: j10"},
        {"(;SZ[20]GM[1];W[tt])", "20 freestyle: t1"},
        {"(;SZ[9]AB[aa:ca][ea][fa];B[da];W[ee])", "9 standard: d9 e5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(reading_of(cases[i][0]), cases[i][1]);
}

static void test_a_damaged_sgf_names_the_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"(;GM[4]\n;B[hh", "2:3: this [ is never closed"},
        {"(;GM[4]\n;B[hh]", "2:7: the file ends"},
        {"(;GM[3])", "1:5: this is a record of another game"},
        {"(;SZ[15x])", "1:5: SZ needs a number"},
        {"(;SZ[40])", "1:5: the board is 40x40"},
        {"(;B[h])", "1:4: B needs a point"},
        {"(;B[hh];B[ii])", "1:10: Black moves twice"},
        {"(;B[hh];W[hh])", "1:10: move 2, h8, is already taken"},
        {"(;SZ[9];B[jj])", "1:10: move 1 is off the 9x9 board"},
        {"(;AB[jj]SZ[9])", "1:5: this stone is off the 9x9 board"},
        {"(;AB[cc:aa])", "1:5: a rectangle runs from its top left"},
        {"(;B[hh];AW[aa])", "1:11: AW changes the board"},
        {"(;B[hh] 7)", "1:9: expected a property"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(reading_of(cases[i][0]), cases[i][1]);
}

static struct session *random_game(struct rng *rng) {
    struct level level = level_defaults(&gomoku_game);
    const int size = GOBAN_MIN_SIZE + rng_below(rng, GOBAN_MAX_SIZE - GOBAN_MIN_SIZE + 1);
    const struct map map = map_filled((struct size){size, size}, MAP_FLOOR);
    for (int i = 0; i < 4; i++)
        map.tiles[rng_below(rng, size * size)] = "XO"[i % 2];
    level.name = text_copy("a ] and a \\");
    settings_put(&level.settings, GOMOKU_MAP, (struct value){.map = map});
    settings_put(&level.settings, GOMOKU_RULE, (struct value){.number = rng_below(rng, 3)});
    settings_put(&level.settings, GOMOKU_TO_MOVE, (struct value){.number = rng_below(rng, 2)});
    struct session *session = session_start(&level, 1, &(struct problem){0});
    level_free(&level);
    for (int i = 0; i < 200; i++)
        session_act(session, (action_id)rng_below(rng, gomoku_rules.action_count));
    return session;
}

static char *sgf_of(const struct session *session) {
    struct draft draft;
    draft_open(&draft);
    assert_true(sgf_write(&session->record, draft.stream));
    return draft_close(&draft);
}

static void test_an_exported_game_comes_back_the_same(void **state) {
    (void)state;
    struct rng rng = rng_seeded(1, RNG_AI);
    for (int i = 0; i < 100; i++) {
        struct session *played = random_game(&rng);
        char *text = sgf_of(played);
        struct record record;
        struct problem problem;
        assert_true(sgf_parse(text, strlen(text), &record, &problem));
        struct session *read = session_restore(&record, &problem);
        const struct goban *before = &((struct gomoku *)played->state)->goban;
        assert_memory_equal(&((struct gomoku *)read->state)->goban, before, sizeof *before);
        assert_string_equal(read->record.level.name, played->record.level.name);
        free(text);
        session_free(read);
        session_free(played);
    }
}

static void test_any_damage_gives_a_sound_record_or_a_place(void **state) {
    (void)state;
    static const char *const sound[] = {
        "(;GM[4]SZ[9:9]RU[renju]PB[a]PW[b]AB[aa:bb]AE[ab]PL[W];W[ee](;B[ef]C[\\]];W[])(;B[cc]))",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n9,9,0\r\n10,8,3\r\none\r\n1,Standard\r\n",
    };
    static const char junk[] = "()[];:\\,x-19aBW\n\xff";
    struct rng rng = rng_seeded(2, RNG_AI);
    for (int i = 0; i < 20000; i++) {
        const int whole = (int)strlen(sound[i % 2]);
        const int length = rng_percent(&rng, 20) ? 1 + rng_below(&rng, whole) : whole;
        char *text = memory_copy(sound[i % 2], (size_t)length, 1);
        for (int hits = rng_below(&rng, 4); hits > 0; hits--)
            text[rng_below(&rng, length)] = junk[rng_below(&rng, sizeof junk)];
        struct record record;
        struct problem problem = {0};
        const bool parsed = parse(text, (size_t)length, &record, &problem);
        struct session *session = parsed ? session_restore(&record, &problem) : NULL;
        assert_true(parsed ? session != NULL : problem.place.line > 0);
        session_free(session);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_psq_is_read_as_programs_write_it),
        SCRATCH_TEST(test_a_damaged_psq_names_the_line),
        SCRATCH_TEST(test_sgf_follows_the_first_line_of_the_first_game),
        SCRATCH_TEST(test_a_damaged_sgf_names_the_place),
        SCRATCH_TEST(test_an_exported_game_comes_back_the_same),
        SCRATCH_TEST(test_any_damage_gives_a_sound_record_or_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
