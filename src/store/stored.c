#include "store/stored.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "games/games.h"

const char *const stored_outcomes[OUTCOME_COUNT + 1] = {
    [OUTCOME_PLAYING] = "playing",
    [OUTCOME_WON] = "won",
    [OUTCOME_LOST] = "lost",
    [OUTCOME_DRAWN] = "drawn",
    [OUTCOME_UNSOLVABLE] = "unsolvable",
    [OUTCOME_STALLED] = "stalled",
};

bool stored_is_newer(const char *text, int newest, struct problem *problem) {
    static const char key[] = "version:";
    text += strspn(text, "\xef\xbb\xbf"); // a byte order mark
    const char *found = strstr(text, key);
    while (found && found > text && found[-1] != '\n')
        found = strstr(found + 1, key);
    if (!found || strtol(found + strlen(key), NULL, 10) <= newest)
        return false;
    problem_at(problem, (struct place){0},
               "it is from a newer version of ttyarcade, and is left alone");
    return true;
}

const struct game *stored_game(const struct value *id, struct problem *problem) {
    const struct game *game = games_find(id->text);
    if (!game)
        problem_at(problem, id->place, "this version of ttyarcade has no such game");
    return game;
}

char *stored_take_text(struct value *value) {
    char *text = value->text ? value->text : text_copy("");
    value->text = NULL;
    return text;
}

char *stored_date(void) {
    char date[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){time(NULL)}, &local))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    return text_copy(date);
}

char *stored_fresh_name(const struct game *game) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm local = {0};
    localtime_r(&now.tv_sec, &local);
    char started[32];
    strftime(started, sizeof started, "%Y%m%d-%H%M%S", &local);
    const unsigned unique = (unsigned)rng_mix((uint64_t)getpid() << 32 | (uint64_t)now.tv_nsec);
    return text_format("%s-%s-%08x.yaml", started, game->id, unique);
}

const struct game *stored_game_of_name(const char *name) {
    char id[32];
    int length = 0;
    sscanf(name, "%*8[0-9]-%*6[0-9]-%31[a-z]-%*8[0-9a-f].yaml%n", id, &length);
    return length > 0 && !name[length] ? games_find(id) : NULL;
}

char *stored_complaint(const char *what, const struct fault *fault) {
    return text_format("%s: %s (%s)", what, fault->problem.message, fault->file);
}
