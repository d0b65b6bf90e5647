#include "store/map_size.h"

#include <string.h>

// The side of a map that an option would otherwise decide, or 0.
static int side_set_by(const struct option *option, const struct map *map) {
    if (strcmp(option->key, "height") == 0)
        return map->size.height;
    return !strcmp(option->key, "width") || !strcmp(option->key, "size") ? map->size.width : 0;
}

bool map_size_fits(const struct settings *settings, const struct map *map,
                   struct problem *problem) {
    for (int i = 0; settings->options[i].key; i++) {
        const struct option *option = &settings->options[i];
        const struct value *value = &settings->values[i];
        const int side = side_set_by(option, map);
        if (side && value->given && value->number != side)
            return problem_at(problem, value->place,
                              "%s cannot be %d, because the map (%d by %d tiles) decides the size; "
                              "use either %s or a map",
                              option->key, value->number, map->size.width, map->size.height,
                              option->key);
    }
    return true;
}

bool map_size_fits_own(const struct settings *settings, struct problem *problem) {
    return map_size_fits(settings, settings_map(settings), problem);
}

bool map_size_decides(const struct settings *settings, int option) {
    return side_set_by(&settings->options[option], settings_map(settings)) != 0;
}

bool map_size_contradicts(const struct settings *settings, int option) {
    const int side = side_set_by(&settings->options[option], settings_map(settings));
    return side && side != settings_number(settings, option);
}
