#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "games/maze/generate/generate.h"
#include "support/maze_lab.h"

static const struct maze *generated(int generator, struct size rooms, int loops, int seed) {
    const char *settings = scratch_format("generator: %s\nwidth: %d\nheight: %d\nloops: %d",
                                          maze_options[MAZE_GENERATOR].choices[generator],
                                          rooms.width, rooms.height, loops);
    return maze_lab_start(NULL, settings, (uint64_t)seed)->state;
}

// Checks that the maze is closed, laid out in rooms and all connected, and counts its loops.
static int loops_of(const struct maze *maze, struct size rooms) {
    const struct size size = maze->map.size;
    assert_int_equal(size.width, 2 * rooms.width + 1);
    assert_int_equal(size.height, 2 * rooms.height + 1);
    bool *blocked = scratch_defer(memory_zeroed(grid_area(size), sizeof(bool)), free);
    int *distances = scratch_defer(memory_zeroed(grid_area(size), sizeof(int)), free);
    int floor = 0;
    for (int i = 0; i < (int)grid_area(size); i++) {
        const struct point at = grid_point(size, i);
        blocked[i] = maze->map.tiles[i] == MAP_WALL;
        floor += !blocked[i];
        if (!rect_contains((struct rect){1, 1, size.width - 2, size.height - 2}, at))
            assert_true(blocked[i]);
        else if (at.x % 2 == at.y % 2)
            assert_int_equal(blocked[i], at.x % 2 == 0);
    }
    const struct path_grid grid = {size, false, blocked};
    assert_int_equal(path_distances(&grid, grid_index(size, maze->start), distances), floor);
    assert_int_equal(maze->shortest.count, distances[grid_index(size, maze->exit)]);
    return floor - (2 * (int)grid_area(rooms) - 1);
}

static void test_every_generator_makes_exactly_one_route(void **state) {
    (void)state;
    struct rng rng = rng_seeded(1, RNG_GENERATOR);
    for (int generator = 0; generator < GENERATOR_COUNT; generator++) {
        for (int seed = 0; seed < 60; seed++) {
            const struct size rooms = {2 + rng_below(&rng, seed + 1), 2 + rng_below(&rng, 12)};
            assert_int_equal(loops_of(generated(generator, rooms, 0, seed), rooms), 0);
        }
    }
}

static void test_long_thin_and_large_mazes_are_sound(void **state) {
    (void)state;
    static const struct size shapes[] = {{2, 2000}, {2000, 2}, {150, 150}};
    for (int generator = 0; generator < GENERATOR_COUNT; generator++)
        for (int i = 0; i < 3; i++)
            assert_int_equal(loops_of(generated(generator, shapes[i], 0, 1), shapes[i]), 0);
}

static void test_loops_opens_that_share_of_the_walls(void **state) {
    (void)state;
    const struct size rooms = {11, 21}; // a tree leaves 200 inner walls
    for (int generator = 0; generator < GENERATOR_COUNT; generator++)
        for (int percent = 1; percent <= 100; percent += 33)
            assert_int_equal(loops_of(generated(generator, rooms, percent, 1), rooms), 2 * percent);
}

static void test_the_seed_and_the_generator_decide_the_maze(void **state) {
    (void)state;
    const struct size rooms = {9, 9};
    for (int generator = 0; generator < GENERATOR_COUNT; generator++) {
        const struct map map = generated(generator, rooms, 0, 7)->map;
        const size_t area = grid_area(map.size);
        assert_memory_equal(map.tiles, generated(generator, rooms, 0, 7)->map.tiles, area);
        assert_memory_not_equal(map.tiles, generated(generator, rooms, 0, 8)->map.tiles, area);
        for (int other = 0; other < generator; other++)
            assert_memory_not_equal(map.tiles, generated(other, rooms, 0, 7)->map.tiles, area);
    }
}

// Three rooms by two have fifteen spanning trees.
static void test_wilson_makes_every_maze_equally_often(void **state) {
    (void)state;
    const struct level *level = generated(GENERATOR_WILSON, (struct size){3, 2}, 0, 1)->level;
    static const int walls[] = {9, 11, 15, 17, 19, 23, 25};
    struct rng rng = rng_seeded(1, RNG_GENERATOR);
    int counts[1 << 7] = {0};
    for (int i = 0; i < 15000; i++) {
        struct map map = maze_carve(level, &rng, NULL);
        int shape = 0;
        for (int wall = 0; wall < 7; wall++)
            shape = 2 * shape + (map.tiles[walls[wall]] == MAP_WALL);
        counts[shape]++;
        map_free(&map);
    }
    for (int shape = 0; shape < 1 << 7; shape++)
        if (counts[shape])
            assert_in_range(counts[shape], 880, 1120);
}

static void test_monsters_come_only_when_asked_for(void **state) {
    (void)state;
    const struct maze *plain = maze_lab_start(NULL, "", 1)->state;
    const struct maze *lair = maze_lab_start(NULL, "monster_count: 5", 1)->state;
    const struct maze *tuned =
        maze_lab_start(NULL, "monsters: [{kind: guard, health: 7}]", 1)->state;
    assert_false(plain->furnished);
    assert_int_equal(lair->monster_count, 5);
    assert_int_equal(tuned->monster_count, 1);
    assert_int_equal(tuned->monsters[0].health, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_generator_makes_exactly_one_route),
        SCRATCH_TEST(test_long_thin_and_large_mazes_are_sound),
        SCRATCH_TEST(test_loops_opens_that_share_of_the_walls),
        SCRATCH_TEST(test_the_seed_and_the_generator_decide_the_maze),
        SCRATCH_TEST(test_wilson_makes_every_maze_equally_often),
        SCRATCH_TEST(test_monsters_come_only_when_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
