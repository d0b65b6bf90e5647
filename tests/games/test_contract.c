// What engine/game.h asks of every game, tried on each with random play.
#include "support/scratch.h"

#include <sched.h>
#include <string.h>

#include "base/numbers.h"
#include "engine/worker.h"
#include "games/games.h"
#include "screens/tour.h"

static void release_session(void *session) {
    session_free(session);
}

static struct session *start(const struct game *game, uint64_t seed) {
    struct level level = tour_showcase(game);
    struct session *session = session_start(&level, seed, &(struct problem){0});
    level_free(&level);
    assert_non_null(session);
    return scratch_defer(session, release_session);
}

static const char *trace_of(const struct session *session) {
    char *text = NULL;
    size_t length = 0;
    struct report report = {open_memstream(&text, &length), true};
    report_session(&report, session, true);
    fclose(report.stream);
    return scratch_defer(text, free);
}

static void test_actions_have_distinct_names(void **state) {
    (void)state;
    for (int g = 0; games[g]; g++) {
        const struct rules *rules = games[g]->rules;
        for (int a = 0; a < rules->action_count; a++)
            for (int b = 0; b < a; b++)
                assert_string_not_equal(rules->spell((action_id)a).text,
                                        rules->spell((action_id)b).text);
    }
}

static void test_refused_actions_leave_no_mark(void **state) {
    (void)state;
    for (int g = 0; games[g]; g++) {
        for (uint64_t seed = 0; seed < 20; seed++) {
            struct session *session = start(games[g], seed);
            struct rng rng = rng_seeded(seed, RNG_COSMETIC);
            for (int i = 0; i < 300; i++)
                session_act(session, (action_id)rng_below(&rng, games[g]->rules->action_count));
            const char *played = trace_of(session);
            session_seek(session, 0);
            session_seek(session, SIZE_MAX);
            assert_string_equal(trace_of(session), played);
        }
    }
}

static void ignore_rousing(void) {
}

static void test_the_worker_plays_the_game_that_solve_does(void **state) {
    (void)state;
    for (int g = 0; games[g]; g++) {
        struct session *solved = start(games[g], 3);
        session_solve(solved);
        struct session *session = start(games[g], 3);
        struct worker *worker = worker_create(session, ignore_rousing);
        struct plan plan = {0};
        while (session->steps < solved->steps && session->steps < 300) {
            worker_ask(worker, PURPOSE_PLAY);
            while (!worker_collect(worker, &plan))
                sched_yield();
            assert_true(plan.actions.count > 0);
            for (size_t i = 0; i < plan.actions.count; i++)
                assert_true(session_act(session, plan.actions.items[i]));
        }
        assert_memory_equal(session->record.actions.items, solved->record.actions.items,
                            session->steps * sizeof(action_id));
        plan_free(&plan);
        worker_free(worker);
    }
}

// Whatever is pressed, the board fits the smallest screen and the panel's facts fit their column.
static void check_view(const struct session *session, void *memory, const struct scene *scene,
                       struct rng *rng) {
    const struct view *view = session->game->view;
    const struct size room = {40 + rng_below(rng, 2) * rng_below(rng, 120),
                              17 + rng_below(rng, 2) * rng_below(rng, 30)};
    struct canvas canvas =
        canvas_create(room, (struct look){rng_percent(rng, 50), (enum colours)rng_below(rng, 3)});
    const struct drawing drawing = view->draw(memory, session->state, scene, &canvas);
    canvas_free(&canvas);
    assert_in_range(drawing.size.width, 1, room.width);
    assert_in_range(drawing.size.height, 1, room.height);

    struct panel panel = {0};
    view->describe(memory, session->state, scene, &panel);
    for (int i = 0; i < panel.fact_count; i++)
        assert_in_range(text_width(panel.facts[i].label) + text_width(panel.facts[i].value), 1, 17);
}

static void test_views_take_any_input_at_any_size(void **state) {
    (void)state;
    for (int g = 0; games[g]; g++) {
        const struct view *view = games[g]->view;
        struct session *session = start(games[g], 1);
        void *memory = scratch_defer(calloc(1, view->memory_size + 1), free);
        struct rng rng = rng_seeded(4, RNG_COSMETIC);
        for (int i = 0; i < 400; i++) {
            if (session_standing(session).outcome != OUTCOME_PLAYING && rng_percent(&rng, 20))
                session_seek(session, 0);
            const struct scene scene = {&session->record,
                                        session->steps,
                                        PHASE_PLAYING,
                                        .motion = true,
                                        .now_ms = (int64_t)i * 50,
                                        .since_action_ms = rng_below(&rng, 500),
                                        .move_ms = 100};
            const struct input input = {(enum input_kind)rng_below(&rng, INPUT_RESET + 1),
                                        (uint32_t)rng_below(&rng, 128),
                                        {rng_below(&rng, 90) - 5, rng_below(&rng, 40) - 5}};
            struct actions actions = {0};
            view->press(memory, session->state, &input, &scene, &actions);
            check_view(session, memory, &scene, &rng);
            for (size_t a = 0; a < actions.count; a++)
                session_act(session, actions.items[a]);
            actions_free(&actions);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_actions_have_distinct_names),
        SCRATCH_TEST(test_refused_actions_leave_no_mark),
        SCRATCH_TEST(test_the_worker_plays_the_game_that_solve_does),
        SCRATCH_TEST(test_views_take_any_input_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
