#include "support/scratch.h"

#include "base/numbers.h"
#include "base/path.h"
#include "base/reals.h"
#include "base/rng.h"

// The first outputs of SplitMix64 from a state of 0. Every stored game depends on them.
static void test_the_random_sequence_never_changes(void **state) {
    (void)state;
    struct rng rng = {0};
    assert_true(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(rng_next(&rng) == UINT64_C(0x6e789e6aa1b965f4));
    assert_true(rng_seeded(0, RNG_RULES).state == rng_mix(1));
    assert_true(rng_seeded(7, RNG_RULES).state != rng_seeded(7, RNG_AI).state);
}

static void test_draws_are_even(void **state) {
    (void)state;
    int counts[7] = {0};
    struct rng rng = rng_seeded(1, RNG_RULES);
    for (int i = 0; i < 70000; i++)
        counts[rng_below(&rng, COUNT_OF(counts))]++;
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 9600, 10400);
}

static void test_text_is_decoded_and_stray_bytes_are_marked(void **state) {
    (void)state;
    const char *text = "aé━😀\xff\xe2\x94z";
    const uint32_t expected[] = {'a', 0xe9, 0x2501, 0x1f600, TEXT_REPLACEMENT, TEXT_REPLACEMENT,
                                 'z'};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(text_next(&text), expected[i]);
    assert_int_equal(*text, 0);
}

static void test_only_whole_numbers_are_read(void **state) {
    (void)state;
    uint64_t number = 0;
    assert_true(text_to_unsigned("010", &number));
    assert_int_equal(number, 10);
    assert_true(text_to_unsigned("18446744073709551615", &number));
    const char *const wrong[] = {"", "-1", "12abc", " 1", "1.5", "18446744073709551616"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(text_to_unsigned(wrong[i], &number));
}

static void test_distances_go_round_walls_and_edges(void **state) {
    (void)state;
    const bool blocked[] = {0, 1, 0, 0, 1, 0, 0, 0, 0};
    int distances[COUNT_OF(blocked)];
    struct path_grid grid = {{3, 3}, false, blocked};
    assert_int_equal(path_distances(&grid, 0, distances), 7);
    assert_int_equal(distances[2], 6);
    assert_int_equal(distances[1], PATH_UNREACHED);
    grid.wraps = true;
    path_distances(&grid, 0, distances);
    assert_int_equal(distances[2], 1);
}

static void test_reals_agree_with_the_maths_library(void **state) {
    (void)state;
    for (int eighths = -800; eighths <= 800; eighths++) {
        const float value = (float)eighths / 8;
        assert_int_equal(floor_int(value), (int)floorf(value));
        assert_int_equal(ceiling_int(value), (int)ceilf(value));
        assert_int_equal(round_int(value), lroundf(value));
        assert_true(fabsf(bearing_of(value).cosine - cosf(value)) < 2e-5F);
        assert_true(fabsf(bearing_of(value).sine - sinf(value)) < 2e-5F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_random_sequence_never_changes),
        cmocka_unit_test(test_draws_are_even),
        cmocka_unit_test(test_text_is_decoded_and_stray_bytes_are_marked),
        cmocka_unit_test(test_only_whole_numbers_are_read),
        cmocka_unit_test(test_reals_agree_with_the_maths_library),
        cmocka_unit_test(test_distances_go_round_walls_and_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
