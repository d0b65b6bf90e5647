// High scores. There is a table for each game, level and set of rules, and games that were helped
// by the AI, a hint or undo have tables of their own. Stars earned in the campaign are kept here.
#pragma once

#include "engine/game.h"
#include "store/fault.h"

enum {
    SCORES_PER_TABLE = 100,
    SCORES_LIMIT = 20000,
};

// It owns its strings, and none is NULL.
struct score {
    const struct game *game;
    char *level; // its title
    char *rules;
    bool assisted;

    int score, stars;
    enum outcome outcome;
    char *name;
    char *date;   // "2027-01-02 13:54", in local time
    char *replay; // a file's name in the folder of replays
};

// Sorted by table, and best first within each.
struct scores {
    struct score *entries;
    int count;
    char *notice; // for the player, about a damaged or newer file; or NULL
};

// It cannot fail: a file that cannot be used gives no entries, and a notice.
struct scores scores_load(void);
void scores_free(struct scores *scores);

// Whether loading them may take more than a few milliseconds.
bool scores_are_many(void);

// What sets a level's table apart, as a new string: each rule that is not at its default, such as
// "speed 12, wrap". Pass the level as it was before anything was generated.
char *scores_rules(const struct level *level);

// For people, as a new string: "with help, speed 12". The hashes of maps and lists are left out.
char *scores_variant(const char *rules, bool assisted);

// The same for the table that starts at this entry. A named level's rules are spelled out only
// where it has been played under others too.
char *scores_table_variant(const struct scores *scores, int first);

struct progress {
    bool played; // unaided, to a result that counts; without it `best` and `stars` are 0
    int best, stars;
    bool won_with_help;
};

struct progress scores_progress(const struct scores *scores, const struct level *level);
struct progress scores_progress_under(const struct scores *scores, const struct game *game,
                                      const char *title, const char *rules);

// The game's unit to follow that number: "apples", or "apple" after 1.
struct word scores_unit(const struct game *game, int score);

// Whether `a` is the better score in this game.
bool scores_beats(const struct game *game, int a, int b);

// How many entries, from this one on, are in the same table.
int scores_table_length(const struct scores *scores, int first);

enum {
    SCORES_FAILED = -1,  // it may work another time
    SCORES_REFUSED = -2, // the file is a newer version's
};

// Adds a copy under a lock that all running copies share, in place of any entry for the same
// replay. `after` gets the scores as they then are, even on failure. Returns the place in the
// table from 1, 0 if it is too low to be kept, or one of the above and the fault.
int scores_add(const struct score *score, struct scores *after, struct fault *fault);
