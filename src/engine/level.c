#include "engine/level.h"

#include "engine/game.h"
#include "engine/session.h"

struct level level_defaults(const struct game *game) {
    return (struct level){.game = game, .settings = settings_defaults(game->options)};
}

struct level level_copy(const struct level *level) {
    return (struct level){
        .game = level->game,
        .name = text_copy(level->name),
        .author = text_copy(level->author),
        .description = text_copy(level->description),
        .settings = settings_copy(&level->settings),
    };
}

void level_free(struct level *level) {
    free(level->name);
    free(level->author);
    free(level->description);
    settings_free(&level->settings);
    *level = (struct level){0};
}

const char *level_title(const struct level *level) {
    return level->name && *level->name ? level->name : "Free play";
}

bool level_check(const struct level *level, struct problem *problem) {
    struct session *session = session_start(level, 1, problem);
    if (!session)
        return false;
    const struct rules *rules = level->game->rules;
    const bool sound = !rules->inspect || rules->inspect(session->state, problem);
    session_free(session);
    return sound;
}
