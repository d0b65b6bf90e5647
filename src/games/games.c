#include "games/games.h"

#include <strings.h>

int games_count(void) {
    return games_index(NULL);
}

const struct game *games_find(const char *id) {
    int i = 0;
    while (games[i] && strcasecmp(games[i]->id, id) != 0)
        i++;
    return games[i];
}

int games_index(const struct game *game) {
    int i = 0;
    while (games[i] && games[i] != game)
        i++;
    return i;
}
