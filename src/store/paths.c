#include "store/paths.h"

#include <stdlib.h>

#include "base/text.h"

struct base {
    const char *variable, *under_home;
};

static const struct base config = {"XDG_CONFIG_HOME", ".config"};
static const struct base data = {"XDG_DATA_HOME", ".local/share"};
static const struct base state = {"XDG_STATE_HOME", ".local/state"};

static const struct {
    const struct base *base;
    const char *tail;
} places[] = {
    [PATH_CONFIG_FILE] = {&config, "/config.yaml"},
    [PATH_OWN_THEMES] = {&config, "/themes"},
    [PATH_OWN_LEVELS] = {&data, "/levels"},
    [PATH_STATE] = {&state, ""},
    [PATH_SAVES] = {&state, "/saves"},
    [PATH_GUESTS] = {&state, "/guests"},
    [PATH_REPLAYS] = {&state, "/replays"},
    [PATH_SCORES_FILE] = {&state, "/scores.yaml"},
    [PATH_SCORES_LOCK] = {&state, "/.scores.lock"},
};

char *paths_get(enum path_kind kind) {
    const char *tail = places[kind].tail;
    const char *chosen = getenv(places[kind].base->variable);
    if (chosen && *chosen == '/') // the specification says to ignore a relative path
        return text_format("%s/ttyarcade%s", chosen, tail);
    const char *home = getenv("HOME");
    return text_format("%s/%s/ttyarcade%s", home && *home ? home : "/nonexistent",
                       places[kind].base->under_home, tail);
}
