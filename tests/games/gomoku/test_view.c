#include "base/numbers.h"
#include "games/gomoku/view/view.h"
#include "support/gomoku_game.h"

// It fits, and a click on the last cell of each point that shows plays that point.
static void check_room(const struct session *session, struct size room, struct look look) {
    const struct scene scene = {&session->record};
    struct gomoku_memory memory = {0};
    struct canvas canvas = canvas_create(room, look);
    const struct drawing drawing = gomoku_view.draw(&memory, session->state, &scene, &canvas);
    canvas_free(&canvas);
    assert_in_range(drawing.size.width, 1, room.width);
    assert_in_range(drawing.size.height, 1, room.height);
    assert_int_equal(drawing.redraw_ms, 0);

    const struct board_layout layout = memory.layout;
    assert_true(rect_contains(layout.points, gomoku_cursor(&memory, session->state)));
    struct actions actions = {0};
    for (int i = 0; i < layout.points.width * layout.points.height; i++) {
        const struct point at =
            grid_point((struct size){layout.points.width, layout.points.height}, i);
        const struct input click = {INPUT_CLICK,
                                    .at = {layout.origin.x + (at.x + 1) * 2 * layout.zoom - 1,
                                           layout.origin.y + (at.y + 1) * layout.zoom - 1}};
        gomoku_view.press(&memory, session->state, &click, &scene, &actions);
        const struct point meant = {layout.points.x + at.x, layout.points.y + at.y};
        assert_int_equal(actions.count, i + 1);
        assert_int_equal(actions.items[i], gomoku_action(session->state, meant));
    }
    actions_free(&actions);
}

static void test_every_size_suits_every_screen(void **state) {
    (void)state;
    static const struct size rooms[] = {{40, 17}, {60, 22}, {100, 38}, {140, 46}};
    static const struct look looks[] = {{true, COLOURS_256}, {true, COLOURS_8}, {0}};
    for (int size = GOBAN_MIN_SIZE; size <= GOBAN_MAX_SIZE; size++) {
        const struct session *session = gomoku_game_start(scratch_format("size: %d", size));
        for (int i = 0; i < COUNT_OF(rooms) * COUNT_OF(looks); i++)
            check_room(session, rooms[i / COUNT_OF(looks)], looks[i % COUNT_OF(looks)]);
    }
}

// The coach's marks from the top left, such as "!e8 +j8".
static const char *coaching_of(const char *moves, const char *rule) {
    const struct session *session = gomoku_game_start(
        scratch_format("player: both\ncoach: true\nmoves: [%s]\nrule: %s", moves, rule));
    struct spots spots;
    gomoku_mark(&spots, &(struct gomoku_memory){0}, session->state,
                &(struct scene){&session->record});
    const char *marks = "";
    for (int i = 0; i < (int)grid_area(spots.grid); i++) {
        const enum spot_note note = spots.at[i].note;
        const action_id action = gomoku_action(session->state, grid_point(spots.grid, i));
        if (note == NOTE_CHANCE || note == NOTE_DANGER)
            marks = scratch_format("%s%s%c%s", marks, *marks ? " " : "",
                                   note == NOTE_CHANCE ? '+' : '!', gomoku_spell(action).text);
    }
    return marks;
}

static void test_the_coach_marks_only_what_is_in_time(void **state) {
    (void)state;
    assert_string_equal(coaching_of("h8, h9", "freestyle"), "");
    assert_string_equal(coaching_of("g8, g2, h8, h2, i8, i2", "freestyle"), "+f8 +j8 !f2 !j2");
    assert_string_equal(coaching_of("g8, g2, h8, h2, i8, i2, f2, j2", "freestyle"), "!k2");
}

static void test_white_is_shown_a_win_on_a_point_forbidden_to_black(void **state) {
    (void)state;
    assert_string_equal(coaching_of("h8, j4, i8, j5, k9, j6, l10, j7, j3", "renju"), "+j8");
}

static void test_the_expected_line_gives_way_to_the_coach(void **state) {
    (void)state;
    const struct session *session =
        gomoku_game_start("coach: true\nmoves: [g8, a1, h8, a3, i8, a5]");
    action_id line[2];
    assert_true(gomoku_read_action("f8", &line[0]) && gomoku_read_action("e8", &line[1]));
    const struct plan plan = {.outlook = {.items = line, .count = 2}};
    struct spots spots;
    gomoku_mark(&spots, &(struct gomoku_memory){0}, session->state,
                &(struct scene){&session->record, .autopilot = true, .plan = &plan});
    assert_int_equal(spots.at[7 * 15 + 5].note, NOTE_CHANCE);
    assert_int_equal(spots.at[7 * 15 + 4].order, 2);
}

static void test_only_a_typist_waits_and_only_for_columns_of_the_board(void **state) {
    (void)state;
    const struct session *session = gomoku_game_start("size: 17");
    const struct scene scene = {&session->record};
    static const struct {
        struct gomoku_memory memory;
        struct input key;
        bool waits;
    } cases[] = {
        {{0}, {INPUT_HINT, 'i'}, true},
        {{0}, {INPUT_BACK, 'q'}, false},
        {{.cursor_placed = true}, {INPUT_HINT, 'i'}, false},
        {{.typist = true}, {INPUT_BACK, 'q'}, true},
        {{.typist = true}, {INPUT_RESTART, 'r'}, false},
        {{.typist = true}, {INPUT_LEFT, 'h'}, false},
        {{.typist = true, .typing = true}, {INPUT_BACK, 'q'}, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(
            gomoku_awaits_digit(&cases[i].memory, session->state, &cases[i].key, &scene),
            cases[i].waits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_size_suits_every_screen),
        SCRATCH_TEST(test_the_coach_marks_only_what_is_in_time),
        SCRATCH_TEST(test_white_is_shown_a_win_on_a_point_forbidden_to_black),
        SCRATCH_TEST(test_the_expected_line_gives_way_to_the_coach),
        SCRATCH_TEST(test_only_a_typist_waits_and_only_for_columns_of_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
