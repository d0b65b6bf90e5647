#include <string.h>

#include "games/games.h"
#include "store/catalogue.h"
#include "support/patch_level.h"
#include "support/scratch.h"

static void test_shipped_levels_are_sound_and_patch_to_themselves(void **state) {
    (void)state;
    for (int game = 0; games[game]; game++) {
        struct catalogue catalogue = catalogue_load(games[game], false);
        for (int i = 0; i < catalogue.count; i++) {
            const struct catalogue_entry *entry = &catalogue.entries[i];
            struct problem problem;
            assert_null(entry->fault);
            assert_ptr_equal(entry->level.game, games[game]);
            assert_ptr_equal(catalogue_find(&catalogue, entry->id), entry);
            assert_ptr_equal(catalogue_find(&catalogue, entry->level.name), entry);
            assert_ptr_equal(catalogue_find(&catalogue, scratch_format("%d", i + 1)), entry);
            assert_true(level_check(&entry->level, &problem));
            char *same = patch_level(entry->text, strlen(entry->text), &entry->level, &problem);
            char *fresh = patch_level("", 0, &entry->level, &problem);
            assert_string_equal(scratch_defer(same, free), entry->text);
            assert_non_null(scratch_defer(fresh, free));
        }
        catalogue_free(&catalogue);
    }
}

static void test_a_broken_file_hides_no_other(void **state) {
    (void)state;
    scratch_write(SCRATCH_LEVELS "/a.yaml", "game: river\nboat: [");
    scratch_write(SCRATCH_LEVELS "/b.YML", "{game: river, name: Mine}");
    scratch_write(SCRATCH_LEVELS "/c.yaml", "game: snake\nspeed: 0\n");
    scratch_write(SCRATCH_LEVELS "/d.yaml", "\x89PNG");
    scratch_write(SCRATCH_LEVELS "/notes.txt", "to do");
    scratch_write(SCRATCH_LEVELS "/river/e.yaml", "GAME: 'River'\n");
    struct catalogue catalogue = catalogue_load(games_find("river"), true);
    assert_non_null(catalogue_find(&catalogue, "a")->fault);
    assert_string_equal(catalogue_find(&catalogue, "MINE")->id, "b");
    assert_null(catalogue_find(&catalogue, "c"));
    assert_null(catalogue_find(&catalogue, "0"));
    assert_null(catalogue_find(&catalogue, "999"));
    assert_non_null(catalogue_find(&catalogue, "d")->fault);
    assert_null(catalogue_find(&catalogue, "notes"));
    assert_string_equal(catalogue_find(&catalogue, "e")->level.name, "e");
    catalogue_free(&catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_shipped_levels_are_sound_and_patch_to_themselves),
        SCRATCH_TEST(test_a_broken_file_hides_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
