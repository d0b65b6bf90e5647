#include "support/maze_lab.h"

#include <string.h>

#include "base/memory.h"
#include "store/level_file.h"

const char *maze_lab_text(const char *rows, const char *settings) {
    const char *text = scratch_format("game: maze\n%s", rows ? "map: |\n" : "");
    while (rows && *rows) {
        const int length = (int)strcspn(rows, "/");
        text = scratch_format("%s  %.*s\n", text, length, rows);
        rows += length + (rows[length] == '/');
    }
    return scratch_format("%s%s\n", text, settings);
}

static void release(void *session) {
    session_free(session);
}

struct session *maze_lab_start(const char *rows, const char *settings, uint64_t seed) {
    const char *text = maze_lab_text(rows, settings);
    struct level level;
    struct fault fault;
    if (!level_file_parse("maze.yaml", text, strlen(text), &level, &fault))
        fail_msg("%s", fault.problem.message);
    struct session *session = session_start(&level, seed, &fault.problem);
    level_free(&level);
    assert_non_null(session);
    return scratch_defer(session, release);
}

const struct maze *maze_lab_play(struct session *session, const char *moves) {
    static const char letters[] = "URDLW";
    for (; *moves; moves++)
        assert_true(session_act(session, (action_id)(strchr(letters, *moves) - letters)));
    return session->state;
}

const char *maze_lab_solve(struct session *session) {
    session_solve(session);
    char *moves = scratch_defer(memory_zeroed(session->steps + 1, 1), free);
    for (size_t i = 0; i < session->steps; i++)
        moves[i] = maze_rules.spell(session->record.actions.items[i]).text[0];
    return moves;
}
