#include "screens/effects.h"
#include "support/exhibit.h"

static const struct rect board = {10, 2, 30, 20};

static struct canvas canvas_of(uint32_t glyph) {
    struct canvas canvas = canvas_create((struct size){80, 24}, RICH_LOOK);
    scratch_defer(canvas.cells, free);
    canvas_fill(&canvas, canvas_bounds(&canvas), glyph, style_of(ROLE_PLAIN));
    return canvas;
}

static int count_glyphs(const struct canvas *canvas, uint32_t glyph) {
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].glyph == glyph;
    return count;
}

static void test_a_crash_flashes_shakes_and_leaves_no_trace(void **state) {
    (void)state;
    struct canvas canvas = canvas_of(' ');
    assert_true(effects_crash(&canvas, board, 0));
    assert_int_equal(canvas_cell(&canvas, 10, 2)->style.flags, STYLE_REVERSE);
    assert_int_equal(canvas_cell(&canvas, 9, 2)->style.flags, 0);

    canvas_put(&canvas, 20, 5, 'x', style_of(ROLE_HEAD));
    assert_true(effects_crash(&canvas, board, 80));
    assert_int_equal(canvas_cell(&canvas, 22, 5)->glyph, 'x');
    assert_false(effects_crash(&canvas, board, 300));
    assert_int_equal(canvas_cell(&canvas, 22, 5)->glyph, 'x');
}

static void test_fireworks_hide_no_text_and_end(void **state) {
    (void)state;
    for (int ms = 100; ms <= 3000; ms += 100) {
        struct canvas blank = canvas_of(' ');
        struct canvas full = canvas_of('x');
        const bool running = effects_fireworks(&blank, ms, 5);
        effects_fireworks(&full, ms, 5);
        assert_int_equal(running, ms <= 2800);
        assert_int_equal(count_glyphs(&blank, ' ') < 80 * 24, running);
        assert_int_equal(count_glyphs(&full, 'x'), 80 * 24);
    }
}

static void test_a_transition_starts_readable_and_only_reveals(void **state) {
    (void)state;
    int shown = 80 * 24 * 7 / 10;
    for (int ms = 0; ms <= 150; ms += 10) {
        struct canvas canvas = canvas_of('x');
        const bool running = effects_transition(&canvas, ms);
        assert_in_range(count_glyphs(&canvas, 'x'), shown, 80 * 24);
        shown = count_glyphs(&canvas, 'x');
        assert_int_equal(running, shown < 80 * 24);
    }
    assert_int_equal(shown, 80 * 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_crash_flashes_shakes_and_leaves_no_trace),
        SCRATCH_TEST(test_fireworks_hide_no_text_and_end),
        SCRATCH_TEST(test_a_transition_starts_readable_and_only_reveals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
