#include "games/river/puzzle.h"

#include "base/text.h"

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

struct party_words party_in_words(struct party party) {
    struct party_words words;
    if (party.priests && party.devils)
        text_fill(words.text, sizeof words.text, "%d priest%s and %d devil%s", party.priests,
                  plural(party.priests), party.devils, plural(party.devils));
    else
        text_fill(words.text, sizeof words.text, "%d %s%s", party_size(party),
                  party.devils ? "devil" : "priest", plural(party_size(party)));
    return words;
}

struct party puzzle_on_bank(const struct puzzle *puzzle, struct ferry ferry, enum bank bank) {
    if (bank == BANK_LEFT)
        return ferry.left;
    return (struct party){puzzle->everyone.priests - ferry.left.priests,
                          puzzle->everyone.devils - ferry.left.devils};
}

bool puzzle_can_carry(const struct puzzle *puzzle, struct ferry ferry, struct party load) {
    const struct party waiting = puzzle_on_bank(puzzle, ferry, ferry.boat);
    return party_size(load) >= 1 && party_size(load) <= puzzle->seats &&
           load.priests <= waiting.priests && load.devils <= waiting.devils;
}

struct loads puzzle_loads(const struct puzzle *puzzle, struct ferry ferry) {
    struct loads loads = {0};
    for (struct party load = {0, 0}; load.priests <= puzzle->seats; load.priests++)
        for (load.devils = 0; party_size(load) <= puzzle->seats; load.devils++)
            if (puzzle_can_carry(puzzle, ferry, load))
                loads.items[loads.count++] = load;
    return loads;
}

static bool is_outnumbered(struct party party) {
    return party.priests > 0 && party.devils > party.priests;
}

enum peril puzzle_peril(const struct puzzle *puzzle, struct ferry ferry, struct party load) {
    if (is_outnumbered(load))
        return PERIL_BOAT;
    if (is_outnumbered(ferry.left))
        return PERIL_LEFT_BANK;
    if (is_outnumbered(puzzle_on_bank(puzzle, ferry, BANK_RIGHT)))
        return PERIL_RIGHT_BANK;
    return PERIL_NONE;
}

struct ferry ferry_cross(struct ferry ferry, struct party load) {
    const int sign = ferry.boat == BANK_LEFT ? -1 : 1;
    ferry.left.priests += sign * load.priests;
    ferry.left.devils += sign * load.devils;
    ferry.boat = bank_opposite(ferry.boat);
    return ferry;
}
