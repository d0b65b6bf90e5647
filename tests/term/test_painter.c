// The order in which the painter sends what a slow line cannot carry at once.
#include "support/scratch.h"

#include <curses.h>
#include <stdio.h>

#include "term/painter.h"

static void test_a_key_that_found_no_room_is_next_in_turn(void **state) {
    (void)state;
    FILE *nowhere = fopen("/dev/null", "r+");
    SCREEN *screen = newterm("vt100", nowhere, nowhere);
    assert_non_null(screen);
    resize_term(24, 80);
    struct painter painter = {0};
    painter_reset(&painter, (struct look){0});
    struct canvas frame = canvas_create((struct size){80, 24}, (struct look){0});
    for (int i = 0; i < 80 * 24; i++)
        canvas_cell(&frame, i % 80, i / 80)->glyph = '#';
    painter_paint(&painter, &frame, 400, false);

    canvas_cell(&frame, 5, 1)->glyph = 'k';
    assert_int_equal(painter_paint(&painter, &frame, 0, true), 0);
    painter_paint(&painter, &frame, 20, false);
    assert_int_equal(mvwinch(curscr, 1, 5), 'k');
    assert_true(painter.behind);

    canvas_free(&frame);
    painter_free(&painter);
    endwin();
    delscreen(screen);
    fclose(nowhere);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_key_that_found_no_room_is_next_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
