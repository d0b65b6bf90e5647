// The picture and the controls, with no terminal.
#include "base/memory.h"
#include "base/numbers.h"
#include "games/river/view/chart.h"
#include "games/river/view/tableau.h"
#include "support/river_puzzle.h"

static const struct look looks[] = {{true, COLOURS_256}, {true, COLOURS_8}, {false, COLOURS_NONE}};

// What the stage leaves for the board on 40x20, 80x24 and 160x48.
static const struct size rooms[] = {{40, 17}, {60, 22}, {140, 46}};

static struct drawing draw(void *memory, const struct session *session, const struct scene *scene,
                           struct size room, struct look look) {
    struct canvas canvas = canvas_create(room, look);
    const struct drawing drawing = river_view.draw(memory, session->state, scene, &canvas);
    canvas_free(&canvas);
    return drawing;
}

static void *new_memory(void) {
    return scratch_defer(memory_zeroed(1, river_view.memory_size), free);
}

static void assert_everyone_can_be_clicked(const struct river *river, struct size room,
                                           struct look look) {
    room = (struct size){room.width - 2, room.height - 2};
    const struct shore shore = shore_plan(&river->puzzle, room, look);
    assert_true(shore.size.width <= room.width && shore.size.height <= room.height);
    struct cast cast = {0};
    cast_follow(&cast, river);
    for (int i = 0; i < cast.count; i++) {
        cast.actors[i].bank = i % 2 ? BANK_LEFT : BANK_RIGHT;
        const struct point at = shore_place(&shore, &cast.actors[i], cast.actors[i].bank);
        const struct point middle = {at.x + shore.costume->size.width / 2, at.y / 2};
        assert_true(grid_contains(shore.size, middle));
        assert_int_equal(tableau_actor_at(&shore, &cast, middle), i);
    }
}

static void test_every_size_fits_every_screen(void **state) {
    (void)state;
    for (int priests = 1; priests <= RIVER_MOST_OF_A_KIND; priests++) {
        for (int devils = 0; devils <= RIVER_MOST_OF_A_KIND; devils++) {
            for (int seats = 1; seats <= RIVER_MOST_SEATS; seats++) {
                const struct session *session = river_puzzle(priests, devils, seats);
                for (int i = 0; i < COUNT_OF(rooms) * COUNT_OF(looks); i++)
                    assert_everyone_can_be_clicked(session->state, rooms[i / 3], looks[i % 3]);
            }
        }
    }
}

static void test_a_crossing_is_acted_out_and_then_all_is_still(void **state) {
    (void)state;
    struct session *session = river_puzzle(3, 3, 2);
    void *memory = new_memory();
    struct scene scene = {.motion = true, .now_ms = 5000, .since_action_ms = 100};
    assert_int_equal(draw(memory, session, &scene, rooms[1], looks[0]).redraw_ms, 0);

    session_act(session, river_action((struct party){1, 1}));
    assert_true(draw(memory, session, &scene, rooms[1], looks[0]).busy);
    scene.motion = false;
    assert_false(draw(memory, session, &scene, rooms[1], looks[0]).busy);
    scene = (struct scene){.motion = true, .now_ms = 7000, .since_action_ms = 2000};
    const struct drawing drawing = draw(memory, session, &scene, rooms[1], looks[0]);
    assert_false(drawing.busy);
    assert_int_equal(drawing.redraw_ms, 0);
}

static void test_the_graph_scrolls_to_show_the_position(void **state) {
    (void)state;
    struct session *session = river_puzzle(12, 6, 3);
    session_solve(session);
    for (size_t step = 0; step <= session->record.actions.count; step++) {
        session_seek(session, step);
        const struct river *river = session->state;
        struct chart chart;
        chart_plan(&chart, river, (struct size){38, 15});
        const struct rect between_title_and_legend = {0, 1, 38, 12};
        assert_true(
            rect_contains(between_title_and_legend, chart.places[graph_node(river->ferry)]));
    }
}

static struct input random_input(struct rng *rng, struct size room) {
    static const enum input_kind kinds[] = {INPUT_UP,    INPUT_DOWN,  INPUT_LEFT,  INPUT_RIGHT,
                                            INPUT_LEFT,  INPUT_RIGHT, INPUT_ACT,   INPUT_ACT,
                                            INPUT_CLICK, INPUT_CLICK, INPUT_ERASE, INPUT_VIEW};
    const enum input_kind kind = kinds[rng_below(rng, COUNT_OF(kinds))];
    const int x = rng_below(rng, room.width);
    return (struct input){kind, 0, {x, rng_below(rng, room.height)}};
}

static void test_any_keys_and_clicks_make_only_legal_crossings(void **state) {
    (void)state;
    struct rng rng = rng_seeded(1, RNG_COSMETIC);
    int crossings = 0;
    for (int game = 0; game < 30; game++) {
        const int priests = 1 + game % RIVER_MOST_OF_A_KIND;
        struct session *session =
            river_puzzle(priests, rng_below(&rng, priests + 2) % 13, 1 + game % 6);
        void *memory = new_memory();
        const struct size room = rooms[game % 2];
        for (int turn = 0; turn < 200; turn++) {
            const struct scene scene = {.motion = true, .since_action_ms = rng_below(&rng, 2500)};
            const struct size size = draw(memory, session, &scene, room, looks[game % 3]).size;
            assert_true(size.width <= room.width && size.height <= room.height);
            const struct input input = random_input(&rng, room);
            struct actions actions = {0};
            river_view.press(memory, session->state, &input, &scene, &actions);
            for (size_t i = 0; i < actions.count; i++, crossings++)
                assert_true(session_act(session, actions.items[i]));
            actions_free(&actions);
            if (session_standing(session).outcome != OUTCOME_PLAYING && rng_percent(&rng, 30))
                session_seek(session, session->steps / 2);
        }
    }
    assert_true(crossings > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_size_fits_every_screen),
        SCRATCH_TEST(test_a_crossing_is_acted_out_and_then_all_is_still),
        SCRATCH_TEST(test_the_graph_scrolls_to_show_the_position),
        SCRATCH_TEST(test_any_keys_and_clicks_make_only_legal_crossings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
