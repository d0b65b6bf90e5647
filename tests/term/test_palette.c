#include "support/scratch.h"

#include "base/numbers.h"
#include "store/themes.h"
#include "term/glyphs.h"
#include "term/palette.h"

static struct theme load(const char *name) {
    struct theme theme;
    struct fault fault;
    assert_true(themes_load(name, &theme, &fault));
    return theme;
}

static void test_a_colour_suits_each_kind_of_terminal(void **state) {
    (void)state;
    scratch_write(".config/ttyarcade/themes/mine.yaml",
                  "food: \"#ff0000\"\nwall: Bright-Blue\nmuted: \"#808080\"\n");
    const struct theme theme = load("Mine");
    assert_int_equal(palette_pen(&theme, 256, style_of(ROLE_FOOD)).ink, 196);
    assert_int_equal(palette_pen(&theme, PALETTE_DIRECT, style_of(ROLE_FOOD)).ink, 0xff0000);
    assert_int_equal(palette_pen(&theme, 8, style_of(ROLE_FOOD)).ink, 1);
    assert_int_equal(palette_pen(&theme, 0, style_of(ROLE_FOOD)).ink, PEN_DEFAULT);
    assert_int_equal(palette_pen(&theme, 256, style_of(ROLE_WALL)).ink, 12);
    assert_int_equal(palette_pen(&theme, 8, style_of(ROLE_WALL)).ink, 4);
    assert_int_equal(palette_pen(&theme, 256, style_of(ROLE_MUTED)).ink, 244);
    assert_int_equal(palette_pen(&theme, 8, style_of(ROLE_MUTED)).ink, PEN_DEFAULT);
    assert_int_equal(
        palette_pen(&theme, 256, (struct style){.ink = paint_shaded(ROLE_FOOD, -SHADE_LIMIT)}).ink,
        16);
}

static void assert_visible(const struct theme *theme, int colours, enum role ink, enum role paper) {
    const struct pen pen = palette_pen(theme, colours, style_on(ink, paper));
    assert_true(pen.ink != pen.paper || pen.ink == PEN_DEFAULT);
}

static void test_nothing_vanishes_in_any_shipped_theme(void **state) {
    (void)state;
    char **names = themes_list();
    int count = 0;
    for (; names[count]; count++) {
        const struct theme theme = load(names[count]);
        for (int colours = 8; colours <= 256; colours += 248) {
            for (enum role role = ROLE_PLAIN; role < ROLE_BOARD; role++)
                assert_visible(&theme, colours, role, ROLE_PLAIN);
            for (enum role role = ROLE_BOARD_LINE; role <= ROLE_CURSOR; role++)
                assert_visible(&theme, colours, role, ROLE_BOARD);
            assert_int_not_equal(
                palette_pen(&theme, colours, style_on(ROLE_BLACK_STONE, ROLE_BOARD)).ink,
                palette_pen(&theme, colours, style_on(ROLE_WHITE_STONE, ROLE_BOARD)).ink);
        }
    }
    assert_true(count >= 6);
    themes_list_free(names);
}

static void test_text_on_a_green_background_is_black_in_eight_colours(void **state) {
    (void)state;
    const struct theme theme = load("lcd");
    for (enum role role = ROLE_PLAIN; role <= ROLE_ACCENT; role++) {
        const struct pen pen =
            palette_pen(&theme, 8, (struct style){style_of(role).ink, .flags = STYLE_BOLD});
        assert_int_equal(pen.paper, 2);
        assert_int_equal(pen.ink, 0);
        assert_false(pen.flags & STYLE_BOLD);
    }
    assert_int_equal(palette_pen(&theme, 8, style_on(ROLE_PLAN, ROLE_BOARD)).ink, 0);
}

static void test_every_glyph_has_a_printable_stand_in(void **state) {
    (void)state;
    for (uint32_t glyph = 0xa0; glyph < 0x3000; glyph++)
        assert_in_range(glyphs_to_ascii(glyph), ' ', '~');
    assert_int_equal(glyphs_to_ascii(U'╭'), '+');
    assert_int_equal(glyphs_to_ascii(U'━'), '-');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_colour_suits_each_kind_of_terminal),
        SCRATCH_TEST(test_nothing_vanishes_in_any_shipped_theme),
        SCRATCH_TEST(test_text_on_a_green_background_is_black_in_eight_colours),
        cmocka_unit_test(test_every_glyph_has_a_printable_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
