#include "support/scratch.h"

#include <locale.h>

#include "base/rng.h"
#include "engine/viewport.h"

static const struct look rich = {true, COLOURS_256};

static void assert_row(const struct canvas *canvas, int y, const char *expected) {
    for (int x = 0; *expected; x++)
        assert_int_equal(canvas_cell(canvas, x, y)->glyph, text_next(&expected));
}

static void test_text_cannot_steer_the_terminal(void **state) {
    (void)state;
    struct canvas canvas = canvas_create((struct size){8, 1}, rich);
    canvas_text(&canvas, 0, 0, style_of(ROLE_PLAIN), "a\033[2J\xc2\x9b\n");
    assert_row(&canvas, 0, "a\uFFFD[2J\uFFFD  ");
    canvas_free(&canvas);
}

static void test_half_a_wide_character_is_blanked(void **state) {
    (void)state;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    struct canvas canvas = canvas_create((struct size){6, 1}, rich);
    canvas_text(&canvas, 0, 0, style_of(ROLE_PLAIN), "五目並");
    canvas_text(&canvas, 1, 0, style_of(ROLE_PLAIN), "ab");
    canvas_drop_halves(&canvas);
    assert_row(&canvas, 0, " ab 並");
    assert_int_equal(canvas_cell(&canvas, 5, 0)->glyph, 0);
    canvas_free(&canvas);
}

static void test_text_wraps_and_is_cut_short(void **state) {
    (void)state;
    struct canvas canvas = canvas_create((struct size){7, 5}, rich);
    const struct style plain = style_of(ROLE_PLAIN);
    assert_int_equal(
        canvas_paragraph(&canvas, (struct rect){0, 0, 7, 3}, plain, "one two three\nunbreakable"),
        4);
    canvas_text_within(&canvas, 0, 4, 5, plain, "labyrinth");
    assert_row(&canvas, 0, "one two");
    assert_row(&canvas, 1, "three  ");
    assert_row(&canvas, 2, "unbreak");
    assert_row(&canvas, 3, "       ");
    assert_row(&canvas, 4, "laby…  ");
    canvas_free(&canvas);
}

static void test_a_part_clips(void **state) {
    (void)state;
    struct canvas canvas = canvas_create((struct size){5, 2}, rich);
    struct canvas part = canvas_part(&canvas, (struct rect){1, 1, 3, 9});
    canvas_fill(&part, (struct rect){-9, -9, 99, 99}, 'x', style_of(ROLE_PLAIN));
    assert_row(&canvas, 0, "     ");
    assert_row(&canvas, 1, " xxx ");
    canvas_free(&canvas);
}

static void test_two_pixels_share_a_cell(void **state) {
    (void)state;
    struct canvas canvas = canvas_create((struct size){1, 1}, rich);
    const struct cell *cell = canvas.cells;
    canvas_pixel(&canvas, 0, 1, paint_of(ROLE_WALL));
    assert_int_equal(cell->glyph, U'▄');
    canvas_pixel(&canvas, 0, 0, paint_of(ROLE_FOOD));
    assert_int_equal(cell->glyph, U'▀');
    assert_int_equal(cell->style.ink.role, ROLE_FOOD);
    assert_int_equal(cell->style.paper.role, ROLE_WALL);
    canvas_free(&canvas);
}

static void test_a_viewport_always_fits_and_shows_the_focus(void **state) {
    (void)state;
    struct rng rng = rng_seeded(1, RNG_COSMETIC);
    struct viewport viewport = {0};
    for (int i = 0; i < 5000; i++) {
        const struct size grid = {1 + rng_below(&rng, 90), 1 + rng_below(&rng, 90)};
        const struct size room = {2 + rng_below(&rng, 150), 1 + rng_below(&rng, 50)};
        const struct point focus = {rng_below(&rng, grid.width), rng_below(&rng, grid.height)};
        viewport_fit(&viewport, grid, room, (struct look){i % 2, COLOURS_256}, focus);
        const struct size size = viewport_size(&viewport);
        assert_true(size.width <= room.width && size.height <= room.height);
        assert_true(rect_contains(viewport.tiles, focus));
        const struct rect cells = viewport_tile(&viewport, focus);
        if (viewport.zoom)
            assert_true(
                point_equal(viewport_tile_at(&viewport, (struct point){cells.x, cells.y}), focus));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_text_cannot_steer_the_terminal),
        cmocka_unit_test(test_half_a_wide_character_is_blanked),
        cmocka_unit_test(test_text_wraps_and_is_cut_short),
        cmocka_unit_test(test_a_part_clips),
        cmocka_unit_test(test_two_pixels_share_a_cell),
        cmocka_unit_test(test_a_viewport_always_fits_and_shows_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
