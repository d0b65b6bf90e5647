// The folder of unfinished games, for Continue and `play GAME --resume`.
#pragma once

#include <time.h>

#include "store/save.h"

struct saves_entry {
    char *path;
    const struct game *game;
    char *title; // of its level
    int score;
    time_t played; // when it was last saved
};

struct saves {
    struct saves_entry *entries;
    int count;
    int held;     // how many more were passed over because they are being played
    char *notice; // for the player, about a damaged or newer file that was passed over; or NULL
};

// The newest `most` saves that nobody is playing, of one game or (NULL) of all. It reads only the
// first lines of those files.
struct saves saves_list(const struct game *game, int most);
void saves_free(struct saves *saves);

// Whether listing them may take more than a few milliseconds.
bool saves_are_many(void);

// Files it as a game that was given up (see filing.h). Returns what became of it, for the player,
// as a new string.
char *saves_dismiss(const char *path, const char *chosen_name);
