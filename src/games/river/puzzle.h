// The arithmetic of the crossing: who stands where, and whether the priests are safe. People of one
// kind are alike, so a group is two numbers.
#pragma once

#include <stdbool.h>

enum {
    RIVER_MOST_OF_A_KIND = 12,
    RIVER_MOST_SEATS = 6,
};

struct party {
    int priests, devils;
};

// Everyone starts on the left.
enum bank {
    BANK_LEFT,
    BANK_RIGHT,
};

struct puzzle {
    struct party everyone;
    int seats;
};

// Whoever arrives counts as being on the bank, so between crossings the boat is empty.
struct ferry {
    struct party left;
    enum bank boat;
};

// Where devils outnumber priests.
enum peril {
    PERIL_NONE,
    PERIL_BOAT,
    PERIL_LEFT_BANK,
    PERIL_RIGHT_BANK,
};

// Every load of the largest boat: 2 + 3 + ... + 7.
enum { RIVER_MOST_LOADS = (RIVER_MOST_SEATS + 3) * RIVER_MOST_SEATS / 2 };

struct loads {
    struct party items[RIVER_MOST_LOADS];
    int count;
};

struct party_words {
    char text[32];
};

static inline int party_size(struct party party) {
    return party.priests + party.devils;
}

static inline bool party_equal(struct party a, struct party b) {
    return a.priests == b.priests && a.devils == b.devils;
}

static inline enum bank bank_opposite(enum bank bank) {
    return bank == BANK_LEFT ? BANK_RIGHT : BANK_LEFT;
}

// "2 priests and 1 devil".
struct party_words party_in_words(struct party party);

struct party puzzle_on_bank(const struct puzzle *puzzle, struct ferry ferry, enum bank bank);

// Whether the load is at the boat's bank, fits in it and has someone to row. It may still be fatal.
bool puzzle_can_carry(const struct puzzle *puzzle, struct ferry ferry, struct party load);
struct loads puzzle_loads(const struct puzzle *puzzle, struct ferry ferry);

// Of the position that `load` has just brought about.
enum peril puzzle_peril(const struct puzzle *puzzle, struct ferry ferry, struct party load);

struct ferry ferry_cross(struct ferry ferry, struct party load);

static inline bool ferry_is_done(struct ferry ferry) {
    return party_size(ferry.left) == 0;
}
