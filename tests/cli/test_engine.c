// The Gomocup protocol, through the real program.
#include "base/numbers.h"
#include "cli/gomocup_player.h"
#include "support/launch.h"

#include <string.h>

#define QUICK "INFO max_node 500\n"
#define FOUR_OF(owner) "0,0," owner "\n1,0," owner "\n2,0," owner "\n3,0," owner "\n"

static const char *talk(const char *input) {
    const struct output output =
        launch_run(&(struct launch){.arguments = WORDS("engine"), .input = input});
    assert_int_equal(output.status, 0);
    assert_string_equal(output.err, "");
    return output.out;
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void test_conversations(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", ""},
        {"START 15\nBEGIN\nEND\nSTART 15\n", "OK\n7,7\n"},
        {"\r\n start\t20 \r\n\r\nBegin", "OK\n10,10\n"},
        {"INFO folder /a b\nINFO\nYXSTOP\nSTART 5\n", "OK\n"},
        {"START 9\nBEGIN\nRESTART\nBEGIN\nTAKEBACK 4,4\nBEGIN\n", "OK\n4,4\nOK\n4,4\nOK\n4,4\n"},
        {QUICK "START 15\nBOARD\n" FOUR_OF("1") "DONE\n", "OK\n4,0\n"},
        {QUICK "START 15\nBOARD\n" FOUR_OF("2") "DONE\n", "OK\n4,0\n"},
        {"\xef\xbb\xbfSTART 15\rBEGIN\r", "OK\n7,7\n"},
        {"INFO timeout_turn soon\nSTART 15\n",
         "MESSAGE ERROR in INFO timeout_turn soon: that key takes a whole number\nOK\n"},
        {"STARTED\n\x1b[2J\xff\n", "UNKNOWN started\nUNKNOWN ?[2j?\n"},
        {"START 15\nBOARD\n1,1,1\nSTART 15\n", "OK\nERROR BOARD needs DONE\nOK\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(talk(cases[i][0]), cases[i][1]);
    assert_contains(talk("ABOUT\n"), "name=\"ttyarcade\", version=\"");
}

static void test_it_answers_to_its_tournament_name(void **state) {
    (void)state;
    const char *program = launch_program();
    const int folder = (int)(strlen(program) - strlen("ttyarcade"));
    const struct launch launch = {
        .program = scratch_format("%.*spbrain-ttyarcade", folder, program), .input = "START 15\n"};
    assert_string_equal(launch_run(&launch).out, "OK\n");
}

static void test_each_fault_gets_one_error_and_changes_nothing(void **state) {
    (void)state;
    static const char *const faults[] = {
        "START",
        "START 4",
        "START 26",
        "START 15x",
        "TURN",
        "TURN 1",
        "TURN 1,2,3",
        "TURN -1,0",
        "TURN 15,0",
        "TURN 99999999999999999999999,4294967296",
        "TAKEBACK 3,3",
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "BOARD\n1,1,3\nnonsense\n2,2,1\nDONE",
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *out = talk(scratch_format("START 15\n%s\nBEGIN\n", faults[i]));
        assert_int_equal(count_lines(out), 3);
        assert_contains(out, "OK\nERROR ");
        assert_contains(out, "\n7,7\n");
    }
    assert_int_equal(count_lines(talk("BEGIN\nTURN 1,1\nBOARD\nDONE\nRESTART\nTAKEBACK 1,1\n")), 5);
    assert_int_equal(count_lines(talk(scratch_format("%020000d\nSTART 15\n", 0))), 2);
}

static void test_an_unsupported_rule_is_refused_until_changed(void **state) {
    (void)state;
    const char *out = talk("START 15\nINFO rule 8\nBEGIN\nINFO rule 1\nBEGIN\n");
    assert_contains(out, "OK\nMESSAGE ");
    assert_contains(out, "renju)\nERROR unsupported rule");
    assert_contains(out, "renju)\n7,7\n");
}

// 4,0 makes six for the engine, and 4,9 blocks the opponent's five.
static const char *move_under(int rule, const char *extra) {
    return talk(scratch_format(QUICK "INFO rule %d\nSTART 15\nBOARD\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n"
                                     "14,14,2\n" FOUR_OF("1") "5,0,1\n%sDONE\n",
                               rule, extra));
}

static void test_rules_and_colours(void **state) {
    (void)state;
    assert_string_equal(move_under(0, ""), "OK\n4,0\n");
    assert_string_equal(move_under(1, ""), "OK\n4,9\n");
    assert_string_equal(move_under(4, ""), "OK\n4,9\n");
    assert_string_equal(move_under(4, "14,0,2\n"), "OK\n4,0\n"); // a stone behind, so White
}

static void test_a_long_think_can_be_cut_short(void **state) {
    (void)state;
    const char *start = "START 15\nINFO timeout_turn 900000\nTURN 7,7\n";
    static const char *const endings[] = {"YXSTOP\n", "END\n", "",
                                          "INFO evaluate 3,3\nYXSTOP\nINFO\n",
                                          "INFO evaluate 3,3\nEND\nABOUT\n"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        assert_int_equal(count_lines(talk(scratch_format("%s%s", start, endings[i]))), 2);
}

static void test_a_script_longer_than_the_queue_is_answered_in_full(void **state) {
    (void)state;
    enum { GAMES = 3 * GOMOCUP_QUEUE_SIZE / GOMOCUP_LINE_SIZE };
    const char *script = QUICK;
    for (int game = 0; game < GAMES; game++)
        script = scratch_format("%sSTART 15\nTURN 7,7\nINFO folder %0*d\n", script,
                                GOMOCUP_LINE_SIZE - GAMES / 2 + game - 12, 0);
    const char *out = talk(script);
    assert_int_equal(count_lines(out), 2 * GAMES);
    assert_null(strpbrk(out, "EU"));
}

static void test_time_and_memory_stay_within_the_limits(void **state) {
    (void)state;
    const int64_t unset = GOMOCUP_UNSET;
    const struct {
        struct gomocup_limits limits;
        int64_t least, most;
    } cases[] = {
        {{unset, unset, unset, unset, unset}, 1000, 5000},
        {{unset, unset, unset, unset, 1000}, unset, unset},
        {{unset, unset, INT32_MAX, unset, unset}, 1000, 5000},
        {{5000, 1000, 200, unset, unset}, 0, 0},
        {{0, unset, unset, unset, unset}, 0, 0},
        {{100, 0, -5, unset, unset}, 80, 95},
        {{5000, 180000, -5, unset, unset}, 0, 0},
        {{5000, 180000, 1000, unset, unset}, 20, 200},
        {{30000, 10000, unset, unset, unset}, 200, 2000},
        {{INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN}, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_in_range(gomocup_thinking_time(&cases[i].limits), cases[i].least, cases[i].most);
    const struct gomocup_limits tight = {.timeout_turn = 30000, .max_memory = 20 << 20};
    assert_in_range(gomocup_memory(&tight), 8 << 20, 16 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_conversations),
        SCRATCH_TEST(test_it_answers_to_its_tournament_name),
        SCRATCH_TEST(test_each_fault_gets_one_error_and_changes_nothing),
        SCRATCH_TEST(test_an_unsupported_rule_is_refused_until_changed),
        SCRATCH_TEST(test_rules_and_colours),
        SCRATCH_TEST(test_a_long_think_can_be_cut_short),
        SCRATCH_TEST(test_a_script_longer_than_the_queue_is_answered_in_full),
        SCRATCH_TEST(test_time_and_memory_stay_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
