#include "base/numbers.h"
#include "support/gomoku_lab.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

static const struct point centre = {4, 4};

// A 9x9 board with Black to move, and this as its middle row.
static struct goban with_row(const char *row, enum goban_rule rule) {
    char rows[128];
    text_fill(rows, sizeof rows, "........./........./........./........./%s", row);
    return lab_goban(rows, rule, STONE_BLACK);
}

static void check_row(int size, struct point start, struct point step) {
    struct goban goban;
    goban_init(&goban, size, GOBAN_STANDARD);
    if (goban_at(&goban, (struct point){start.x + 4 * step.x, start.y + 4 * step.y}) == STONE_EDGE)
        return;
    struct goban_row row = {0};
    for (int i = 0; i < 5; i++) {
        const struct point at = {start.x + i * step.x, start.y + i * step.y};
        assert_int_equal(goban_wins(&goban, at, STONE_WHITE, &row), i == 4);
        assert_false(goban_wins(&goban, at, STONE_BLACK, NULL));
        goban_set(&goban, at, STONE_WHITE);
    }
    assert_true(point_equal(row.start, start) && point_equal(row.step, step));
    assert_int_equal(row.length, 5);
}

static void test_every_five_wins(void **state) {
    (void)state;
    static const struct point steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (int size = GOBAN_MIN_SIZE; size <= GOBAN_MAX_SIZE; size += 10)
        for (int i = 0; i < size * size * GOBAN_AXES; i++)
            check_row(size, grid_point((struct size){size, size}, i / GOBAN_AXES),
                      steps[i % GOBAN_AXES]);
}

static void test_six_wins_only_where_the_rule_allows(void **state) {
    (void)state;
    static const bool wins[][2] = {[GOBAN_FREESTYLE] = {true, true},
                                   [GOBAN_STANDARD] = {false, false},
                                   [GOBAN_RENJU] = {false, true}};
    for (enum goban_rule rule = GOBAN_FREESTYLE; rule <= GOBAN_RENJU; rule++) {
        const struct goban black = with_row(".XXX.XX..", rule);
        const struct goban white = with_row(".OOO.OO..", rule);
        assert_int_equal(goban_wins(&black, centre, STONE_BLACK, NULL), wins[rule][STONE_BLACK]);
        assert_int_equal(goban_wins(&white, centre, STONE_WHITE, NULL), wins[rule][STONE_WHITE]);
    }
}

static void test_fouls_and_threats_are_named(void **state) {
    (void)state;
    static const struct {
        const char *row;
        int above; // Black stones straight above the centre
        enum goban_foul foul;
        enum threat threat; // in freestyle
    } cases[] = {
        {"...X.....", 0, FOUL_NONE, THREAT_NONE},
        {".OXX.....", 0, FOUL_NONE, THREAT_NONE},
        {"..XX.....", 0, FOUL_NONE, THREAT_THREE},
        {"..XX.....", 2, FOUL_DOUBLE_THREE, THREAT_DOUBLE_THREE},
        {"OXXX.....", 0, FOUL_NONE, THREAT_FOUR},
        {"OXXX.....", 2, FOUL_NONE, THREAT_FOUR_THREE},
        {".XXX.....", 0, FOUL_NONE, THREAT_OPEN_FOUR},
        {"OXXX.....", 3, FOUL_DOUBLE_FOUR, THREAT_OPEN_FOUR},
        {".X.X.X.X.", 0, FOUL_DOUBLE_FOUR, THREAT_OPEN_FOUR},
        {".XXX.XX..", 0, FOUL_OVERLINE, THREAT_FIVE},
        {".XXX.XX..", 4, FOUL_NONE, THREAT_FIVE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct goban goban = with_row(cases[i].row, GOBAN_RENJU);
        for (int up = 1; up <= cases[i].above; up++)
            goban_set(&goban, (struct point){centre.x, centre.y - up}, STONE_BLACK);
        assert_int_equal(goban_foul(&goban, centre, STONE_BLACK), cases[i].foul);
        assert_int_equal(goban_foul(&goban, centre, STONE_WHITE), FOUL_NONE);
        goban.rule = GOBAN_FREESTYLE;
        assert_int_equal(goban_threat(&goban, centre, STONE_BLACK), cases[i].threat);
    }
}

// Gomocup's judge and Rapfi agree on every point of these positions.
static void test_forbidden_points_match_the_reference(void **state) {
    (void)state;
    FILE *file = fopen("tests/data/renju-forbidden.tsv", "r");
    assert_non_null(file);
    int positions = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        if (strncmp(line, "board", 5) == 0)
            continue;
        const struct goban goban = lab_goban(line, GOBAN_RENJU, STONE_BLACK);
        char listed[1024];
        const char *points = strchr(line, '\t') + 1;
        text_fill(listed, sizeof listed, ",%.*s,", (int)strcspn(points, "\n"), points);
        for (int i = 0; i < 15 * 15; i++) {
            const struct point at = {i % 15, i / 15};
            char name[16];
            text_fill(name, sizeof name, ",%c%d,", 'a' + at.x, 15 - at.y);
            assert_int_equal(goban_foul(&goban, at, STONE_BLACK) != FOUL_NONE,
                             strstr(listed, name) != NULL);
        }
        positions++;
    }
    fclose(file);
    assert_int_equal(positions, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_five_wins),
        cmocka_unit_test(test_six_wins_only_where_the_rule_allows),
        cmocka_unit_test(test_fouls_and_threats_are_named),
        cmocka_unit_test(test_forbidden_points_match_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
