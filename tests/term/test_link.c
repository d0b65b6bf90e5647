// The link's judgement, on a simulated line that a program wants to flood.
#include "support/scratch.h"

#include "base/numbers.h"
#include "term/link.h"

enum { FRAME_GAP_MS = 30, GREEDY_FRAME = 6000, RUN_MS = 20000 };

struct line {
    int bytes_per_second, round_trip_ms;
    double free_at_ms;
    double answers_ms[RUN_MS];
    int asked, answered;

    int worst_queue_ms;
    int64_t carried;
};

static void send_frame(struct line *line, struct link *link, int bytes, int now_ms) {
    if (line->free_at_ms < now_ms)
        line->free_at_ms = now_ms;
    line->free_at_ms += 1000.0 * bytes / line->bytes_per_second;
    line->carried += bytes;
    if (link_note_frame(link, bytes, now_ms))
        line->answers_ms[line->asked++] = line->free_at_ms + line->round_trip_ms;
}

static void flood(struct line *line, struct link *link, int from_ms, int until_ms) {
    line->worst_queue_ms = 0;
    line->carried = 0;
    for (int now_ms = from_ms; now_ms < until_ms; now_ms++) {
        for (; line->answered < line->asked && line->answers_ms[line->answered] <= now_ms;
             line->answered++)
            link_note_answer(link, now_ms);
        const int bytes =
            min_int(link_allowance(link, now_ms, URGENCY_PLAY), link->sent ? GREEDY_FRAME : 1500);
        if (now_ms % FRAME_GAP_MS == 0 && bytes)
            send_frame(line, link, bytes, now_ms);
        line->worst_queue_ms = max_int(line->worst_queue_ms, (int)line->free_at_ms - now_ms);
    }
}

static void open_line(struct line *line, struct link *link) {
    send_frame(line, link, 0, 0);
    flood(line, link, 0, 4000);
}

static void test_a_slow_line_is_kept_busy_with_a_short_queue(void **state) {
    (void)state;
    static struct line line = {960, 400};
    struct link link = {0};
    open_line(&line, &link);
    flood(&line, &link, 4000, 14000);
    assert_true(link_is_slow(&link, 0));
    assert_in_range(line.worst_queue_ms, 0, 250);
    assert_in_range(line.carried, 7000, 10000);
}

static void test_a_fast_but_distant_line_is_not_held_back(void **state) {
    (void)state;
    static struct line line = {5000000, 200};
    struct link link = {0};
    open_line(&line, &link);
    flood(&line, &link, 4020, 7020);
    assert_false(link_is_slow(&link, 0));
    assert_int_equal(line.carried, 3000 / FRAME_GAP_MS * GREEDY_FRAME);
}

static void test_a_terminal_that_never_answers_is_not_waited_for(void **state) {
    (void)state;
    struct link link = {0};
    assert_true(link_note_frame(&link, 0, 0));
    link_note_frame(&link, 3000, 0);
    assert_int_equal(link_allowance(&link, 10, URGENCY_KEY), LINK_UNLIMITED);
    assert_int_equal(link_allowance(&link, 2000, URGENCY_PLAY), LINK_UNLIMITED);
    assert_in_range(link_allowance(&link, 2300, URGENCY_TORRENT), 1, 200);
    assert_false(link_note_frame(&link, 3000, 2000));
    assert_int_equal(link_patience_ms(&link, 2000), 0);
}

static void test_a_show_that_cannot_be_measured_keeps_whole_frames_but_fewer(void **state) {
    (void)state;
    struct link link = {.mute = true};
    assert_true(link_is_slow(&link, 0));
    assert_int_equal(link_allowance(&link, 0, URGENCY_SHOW), LINK_UNLIMITED);
    link_note_frame(&link, 800, 0);
    assert_int_equal(link_allowance(&link, 500, URGENCY_SHOW), 0);
    assert_int_equal(link_allowance(&link, 500, URGENCY_PLAY), LINK_UNLIMITED);
    assert_int_equal(link_allowance(&link, 1000, URGENCY_SHOW), LINK_UNLIMITED);
}

static void test_a_torrent_makes_up_for_a_large_frame_that_cannot_be_measured(void **state) {
    (void)state;
    static struct line line = {960, 400};
    struct link link = {.mute = true};
    send_frame(&line, &link, 5000, 0);
    for (int now_ms = 0; now_ms < 8000; now_ms += FRAME_GAP_MS) {
        const int bytes = link_allowance(&link, now_ms, URGENCY_TORRENT);
        if (bytes)
            send_frame(&line, &link, bytes, now_ms);
    }
    assert_in_range(line.free_at_ms, 7600, 8250);
    assert_in_range(line.carried, 6000, 8000);
}

static void test_a_wire_that_names_its_speed_is_paced_without_answers(void **state) {
    (void)state;
    for (int baud = 2400; baud <= 19200; baud *= 2) {
        static struct line line;
        struct link link = {.mute = true, .distant = true, .baud = baud};
        line = (struct line){baud / 10};
        flood(&line, &link, 0, 10000);
        assert_in_range(line.worst_queue_ms, 0, 150);
        assert_in_range(line.carried, baud * 3 / 4, baud);
        const int for_key = link_allowance(&link, 10000, URGENCY_KEY);
        assert_in_range(for_key, 300, 600);
        link_note_frame(&link, 2 * for_key, 10000);
        assert_int_equal(link_allowance(&link, 10000, URGENCY_KEY), 0);
    }
}

static void test_only_a_distant_terminal_has_its_first_frame_paced(void **state) {
    (void)state;
    struct link near = {0};
    struct link far = {.distant = true};
    link_note_frame(&near, 0, 0);
    link_note_frame(&far, 0, 0);
    assert_int_equal(link_allowance(&near, 0, URGENCY_KEY), LINK_UNLIMITED);
    assert_int_equal(link_allowance(&far, 0, URGENCY_KEY), 600);
    link_note_frame(&far, 600, 0);
    assert_int_equal(link_allowance(&far, 1000, URGENCY_PLAY), 0);
    assert_int_equal(link_allowance(&far, 1000, URGENCY_KEY), 300);
    assert_int_equal(link_allowance(&far, 2000, URGENCY_PLAY), LINK_UNLIMITED);
}

static void test_any_slow_line_is_well_used_from_its_first_frame(void **state) {
    (void)state;
    for (int speed = 480; speed < 6000; speed *= 2) {
        for (int round_trip_ms = 10; round_trip_ms <= 400; round_trip_ms += 130) {
            static struct line line;
            struct link link = {.distant = true};
            line = (struct line){speed, round_trip_ms};
            open_line(&line, &link);
            flood(&line, &link, 4000, 19000);
            assert_in_range(line.worst_queue_ms, 0, 350);
            assert_in_range(line.carried / 15, speed * 9 / 10, speed * 21 / 20);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_slow_line_is_kept_busy_with_a_short_queue),
        cmocka_unit_test(test_any_slow_line_is_well_used_from_its_first_frame),
        cmocka_unit_test(test_a_fast_but_distant_line_is_not_held_back),
        cmocka_unit_test(test_a_terminal_that_never_answers_is_not_waited_for),
        cmocka_unit_test(test_a_show_that_cannot_be_measured_keeps_whole_frames_but_fewer),
        cmocka_unit_test(test_a_torrent_makes_up_for_a_large_frame_that_cannot_be_measured),
        cmocka_unit_test(test_a_wire_that_names_its_speed_is_paced_without_answers),
        cmocka_unit_test(test_only_a_distant_terminal_has_its_first_frame_paced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
