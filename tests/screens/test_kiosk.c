#include "support/scratch.h"

#include "screens/kiosk.h"

static void test_a_guest_who_never_lets_up_gets_a_quarter_of_a_core(void **state) {
    (void)state;
    struct kiosk_account account = {0};
    int64_t now_ms = 0;
    int64_t work_ms = 0;
    while (now_ms < 1000000) {
        work_ms += 100;
        now_ms += 100;
        now_ms += kiosk_rest_ms(&account, now_ms, work_ms);
    }
    assert_in_range(work_ms, 250000, 256000);
}

static void test_a_long_thought_now_and_then_costs_no_rest(void **state) {
    (void)state;
    struct kiosk_account account = {0};
    for (int64_t minute = 1; minute < 100; minute++)
        assert_int_equal(kiosk_rest_ms(&account, minute * 60000, minute * 4000), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_guest_who_never_lets_up_gets_a_quarter_of_a_core),
        cmocka_unit_test(test_a_long_thought_now_and_then_costs_no_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
