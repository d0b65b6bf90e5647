#include "support/gomoku_game.h"

#include <string.h>

#include "store/level_file.h"

static void release(void *session) {
    session_free(session);
}

struct session *gomoku_game_start(const char *keys) {
    const char *text = scratch_format("game: gomoku\n%s\n", keys);
    struct level level;
    struct fault fault;
    if (!level_file_parse("level", text, strlen(text), &level, &fault))
        fail_msg("%s", fault.problem.message);
    struct session *session = session_start(&level, 1, &fault.problem);
    level_free(&level);
    return scratch_defer(session, release);
}
