#include "support/patch_level.h"

#include "engine/game.h"
#include "store/level_file.h"
#include "store/map_size.h"
#include "store/yaml/patch.h"

char *patch_level(const char *text, size_t length, const struct level *level,
                  struct problem *problem) {
    struct option *options = level_file_options(level->game);
    struct settings wanted = {0};
    struct fault fault;
    char *patched = NULL;
    if (document_load("", text, length, options, &wanted, &fault)) {
        const char *const texts[] = {level->game->id, level->name, level->author,
                                     level->description};
        for (int key = LEVEL_GAME + wanted.values[LEVEL_GAME].given; key < LEVEL_KEY_COUNT; key++)
            settings_put(&wanted, key, (struct value){.text = text_copy(texts[key - LEVEL_GAME])});
        for (int i = 0; level->game->options[i].key; i++) {
            struct value *value = &wanted.values[LEVEL_KEY_COUNT + i];
            value_free(value);
            *value = value_copy(level_value(level, i));
            value->given &= !map_size_contradicts(&level->settings, i);
        }
        patched = patch_settings(text, length, &wanted, problem);
    } else {
        *problem = fault.problem;
    }
    settings_free(&wanted);
    free(options);
    return patched;
}
