#include <string.h>

#include "base/numbers.h"
#include "games/games.h"
#include "screens/editor/map_pane.h"
#include "store/level_file.h"
#include "support/scratch.h"

struct bench {
    struct level_buffer buffer;
    struct history history;
    struct map_pane pane;
};

static void release(void *thing) {
    struct bench *bench = thing;
    map_pane_close(&bench->pane);
    history_free(&bench->history);
    level_buffer_close(&bench->buffer);
    free(bench);
}

static struct bench *open_text(const char *text) {
    struct bench *bench = scratch_defer(calloc(1, sizeof *bench), release);
    assert_true(level_buffer_open(&bench->buffer, scratch_write("level.yaml", text), NULL, NULL,
                                  &(struct fault){0}));
    bench->history.settings = &bench->buffer.values;
    assert_true(map_pane_open(&bench->pane, &bench->buffer, &bench->history));
    return bench;
}

// "^>v<" are the arrows, and a space acts.
static void press(struct bench *bench, const char *keys) {
    static const char arrows[] = "^>v< ";
    for (; *keys; keys++) {
        const char *arrow = strchr(arrows, *keys);
        const struct input input = arrow ? (struct input){(enum input_kind)(arrow - arrows)}
                                         : (struct input){INPUT_CHARACTER, (uint32_t)*keys};
        struct map_pane *pane = &bench->pane;
        map_pane_press(pane, &input);
        if (pane->fill_wanted)
            map_pane_replace(pane,
                             shape_flooded(map_pane_map(pane), pane->cursor, pane->fill_wanted));
        pane->fill_wanted = 0;
    }
}

static const char *rows_of(struct bench *bench) {
    const struct map *map = map_pane_map(&bench->pane);
    const char *rows = "";
    for (struct point at = {0, 0}; at.y < map->size.height; at.y++)
        rows = scratch_format("%s%s%.*s", rows, at.y ? "/" : "", map->size.width,
                              map->tiles + grid_index(map->size, at));
    return rows;
}

static const char *saved_text(struct bench *bench) {
    struct level_save save = level_save_begin(&bench->buffer, bench->buffer.path);
    level_save_write(&save);
    assert_true(level_save_end(&save, &bench->buffer));
    return scratch_read("level.yaml");
}

static void replace(struct bench *bench, struct map map) {
    history_begin(&bench->history);
    map_pane_replace(&bench->pane, map);
}

static void mirror(struct bench *bench, enum mirror kind) {
    history_begin(&bench->history);
    map_pane_mirror(&bench->pane, kind);
}

static void resize(struct bench *bench, int width, int height) {
    replace(bench, shape_resized(map_pane_map(&bench->pane), (struct size){width, height}));
}

static const char field[] = "game: microsnake\nmap: |\n  @....\n  .....\n  .....\n  .....\n";

static void test_lines_boxes_and_fills(void **state) {
    (void)state;
    struct bench *bench = open_text(field);
    press(bench, ">b >>>vv ");
    assert_string_equal(rows_of(bench), "@####/.#..#/.####/.....");
    press(bench, "<^f ");
    assert_string_equal(rows_of(bench), "@####/.####/.####/.....");
    press(bench, "0n^ <<vv ");
    assert_string_equal(rows_of(bench), "@##.#/.#.##/..###/.....");
}

static void test_a_start_is_moved_and_never_doubled(void **state) {
    (void)state;
    struct bench *bench = open_text(field);
    press(bench, "v>@b >v ");
    assert_string_equal(rows_of(bench), "...../...../..@../.....");
    assert_true(history_undo(&bench->history));
    assert_string_equal(rows_of(bench), "...../.@.../...../.....");
    press(bench, "1n^ <<< ");
    assert_string_equal(rows_of(bench), "...../#@#../...../.....");
}

static void test_mirrors(void **state) {
    (void)state;
    static const char *const images[MIRROR_COUNT] = {"@#.#./#...#/.....", "@#.../#..../.#...",
                                                     "...#@/....#/.....", "...../#..../@#..."};
    struct bench *bench = open_text("game: microsnake\nmap: |\n  @#...\n  #....\n  .....\n");
    for (enum mirror kind = 0; kind < MIRROR_COUNT; kind++) {
        mirror(bench, kind);
        assert_string_equal(rows_of(bench), images[kind]);
        history_undo(&bench->history);
    }
}

static void test_resizing_moves_the_outer_wall_and_the_stated_width(void **state) {
    (void)state;
    struct bench *bench =
        open_text("game: microsnake\nwidth: 3 # across\nmap: |\n  ###\n  #@#\n  ###\n");
    resize(bench, 4, 4);
    assert_string_equal(saved_text(bench), "game: microsnake\nwidth: 4 # across\nmap: |\n"
                                           "  ####\n  #@.#\n  #..#\n  ####\n");
}

static void test_a_level_gets_a_map_only_when_it_is_painted(void **state) {
    (void)state;
    const char *text = "# Small.\ngame: gomoku\nsize: 5\n";
    struct bench *bench = open_text(text);
    press(bench, "<>");
    assert_string_equal(saved_text(bench), text);
    press(bench, "X>O");
    assert_string_equal(
        saved_text(bench),
        scratch_format("%smap: |\n  .....\n  .....\n  ..XO.\n  .....\n  .....\n", text));
    assert_true(history_undo(&bench->history) && history_undo(&bench->history));
    assert_string_equal(saved_text(bench), text);
}

// The evader has a mark and the guard only a row. The last row names no tile.
#define EVADER(x, y) \
    "  - kind: evader # thief\n    x: " #x " # across\n    y: " #y "\n    carries: a\n"
#define GUARD(x, y) "  - {kind: guard, x: " #x ", y: " #y "}\n"
#define ANY_EVADER "  - {kind: evader, health: 9}\n"
#define DEN(rows) "game: maze\nmonsters:\n" rows "map: |\n"

static const char den[] = DEN(EVADER(1, 0) GUARD(3, 2) ANY_EVADER) "  @V...\n  .....\n  ....E\n";

static void test_monsters_are_flipped_with_the_map(void **state) {
    (void)state;
    struct bench *bench = open_text(den);
    mirror(bench, MIRROR_FLIP_ACROSS);
    assert_contains(saved_text(bench), DEN(EVADER(3, 0) GUARD(1, 2) ANY_EVADER) "  ...V@\n");
    mirror(bench, MIRROR_FLIP_DOWN);
    assert_contains(saved_text(bench), DEN(EVADER(3, 2) GUARD(1, 0) ANY_EVADER) "  E....\n");
    assert_true(history_undo(&bench->history) && history_undo(&bench->history));
    assert_string_equal(saved_text(bench), den);
}

static void test_monsters_are_copied_and_covered_with_their_half(void **state) {
    (void)state;
    struct bench *bench = open_text(den);
    mirror(bench, MIRROR_LEFT_TO_RIGHT);
    const char *text = saved_text(bench);
    assert_contains(text, EVADER(1, 0));
    assert_contains(text, "{kind: evader, health: 9}");
    assert_contains(text, "{kind: evader, x: 3, y: 0, carries: a}");
    assert_lacks(text, "guard");
}

static void test_monsters_go_with_their_tiles(void **state) {
    (void)state;
    struct bench *bench = open_text(den);
    resize(bench, 9, 9);
    assert_contains(saved_text(bench), DEN(EVADER(1, 0) GUARD(3, 2) ANY_EVADER));
    resize(bench, 3, 3);
    assert_contains(saved_text(bench), DEN(EVADER(1, 0) ANY_EVADER));

    bench = open_text(den);
    press(bench, ">Vvv>>G");
    assert_string_equal(saved_text(bench), den);
    press(bench, "x");
    assert_contains(saved_text(bench), DEN(EVADER(1, 0) ANY_EVADER));
    press(bench, "^^<<0f ");
    assert_contains(saved_text(bench), DEN(ANY_EVADER));

    bench = open_text(DEN(GUARD(1, 0)) "  @.E\n");
    press(bench, ">#");
    assert_string_equal(saved_text(bench), "game: maze\nmap: |\n  @#E\n");
}

static void test_opening_moves_stay_with_the_stones(void **state) {
    (void)state;
    struct bench *bench = open_text("game: gomoku\nsize: 7\nmoves: [b7,  G2, c5] # opening\n");
    mirror(bench, MIRROR_FLIP_DOWN);
    assert_contains(saved_text(bench), "moves: [b1,  g6, c3] # opening\n");
    history_undo(&bench->history);
    resize(bench, 9, 9);
    assert_contains(saved_text(bench), "moves: [b9,  g4, c7] # opening\n");
    resize(bench, 5, 5);
    assert_contains(saved_text(bench), "moves: [b5] # opening\n");
}

static void scribble(struct bench *bench, struct rng *rng) {
    static const char keys[] = "^>v<^>v<   enbf012x@#";
    if (rng_percent(rng, 3))
        resize(bench, 2 + rng_below(rng, 9), 2 + rng_below(rng, 9));
    else if (rng_percent(rng, 3))
        mirror(bench, (enum mirror)rng_below(rng, MIRROR_COUNT));
    else if (rng_percent(rng, 5))
        history_undo(&bench->history);
    else
        press(bench, (char[]){keys[rng_below(rng, sizeof keys - 1)], 0});
}

static void test_any_drawing_can_be_saved_reopened_undone_and_redone(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct rng rng = rng_seeded(seed, RNG_AI);
        const char *text = seed % 2 ? den : field;
        struct bench *bench = open_text(text);
        for (int i = 0; i < 300; i++)
            scribble(bench, &rng);
        const char *drawn = rows_of(bench);
        assert_string_equal(rows_of(open_text(saved_text(bench))), drawn);
        int steps = 0;
        while (history_undo(&bench->history))
            steps++;
        assert_string_equal(rows_of(open_text(saved_text(bench))), rows_of(open_text(text)));
        assert_true(text == den || strcmp(saved_text(bench), field) == 0);
        while (steps--)
            assert_true(history_redo(&bench->history));
        assert_string_equal(rows_of(bench), drawn);
    }
}

static void test_the_oldest_steps_of_a_huge_map_are_forgotten(void **state) {
    (void)state;
    struct bench *bench = open_text(field);
    const int count = 18;
    for (int i = 0; i < count; i++)
        replace(bench, map_filled((struct size){4001, 4001}, "#."[i % 2]));
    int steps = 0;
    while (history_undo(&bench->history))
        steps++;
    assert_int_equal(steps, 16);
    assert_int_not_equal(history_position(&bench->history), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_lines_boxes_and_fills),
        SCRATCH_TEST(test_a_start_is_moved_and_never_doubled),
        SCRATCH_TEST(test_mirrors),
        SCRATCH_TEST(test_resizing_moves_the_outer_wall_and_the_stated_width),
        SCRATCH_TEST(test_a_level_gets_a_map_only_when_it_is_painted),
        SCRATCH_TEST(test_monsters_are_flipped_with_the_map),
        SCRATCH_TEST(test_monsters_are_copied_and_covered_with_their_half),
        SCRATCH_TEST(test_monsters_go_with_their_tiles),
        SCRATCH_TEST(test_opening_moves_stay_with_the_stones),
        SCRATCH_TEST(test_any_drawing_can_be_saved_reopened_undone_and_redone),
        SCRATCH_TEST(test_the_oldest_steps_of_a_huge_map_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
