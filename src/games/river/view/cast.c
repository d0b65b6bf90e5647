#include "games/river/view/cast.h"

static void recruit(struct cast *cast, struct party everyone) {
    for (enum kind kind = KIND_PRIEST; kind <= KIND_DEVIL; kind++)
        for (int number = 0; number < party_count(everyone, kind); number++)
            cast->actors[cast->count++] = (struct actor){.kind = kind, .number = number};
}

static int count_on_left(const struct cast *cast, enum kind kind) {
    int count = 0;
    for (int i = 0; i < cast->count; i++)
        count += cast->actors[i].kind == kind && cast->actors[i].bank == BANK_LEFT;
    return count;
}

struct actor *cast_next(struct cast *cast, enum kind kind, enum bank bank, bool aboard) {
    // Last in, first out, so that both banks stay free of gaps.
    const bool from_end = (bank == BANK_LEFT) != aboard;
    for (int i = 0; i < cast->count; i++) {
        struct actor *actor = &cast->actors[from_end ? cast->count - 1 - i : i];
        if (actor->kind == kind && actor->bank == bank && actor->aboard == aboard)
            return actor;
    }
    return NULL;
}

struct party cast_aboard(const struct cast *cast) {
    int counts[KIND_COUNT] = {0};
    for (int i = 0; i < cast->count; i++)
        counts[cast->actors[i].kind] += cast->actors[i].aboard;
    return (struct party){counts[KIND_PRIEST], counts[KIND_DEVIL]};
}

static bool is_taken(const struct cast *cast, int seat) {
    for (int i = 0; i < cast->count; i++)
        if (cast->actors[i].aboard && cast->actors[i].seat == seat)
            return true;
    return false;
}

void cast_board(struct cast *cast, struct actor *actor, int64_t now_ms) {
    int seat = 0;
    while (is_taken(cast, seat))
        seat++;
    actor->seat = seat;
    actor->aboard = true;
    actor->hop_ends_ms = now_ms + CAST_HOP_MS;
}

void cast_step_out(struct actor *actor, int64_t now_ms) {
    actor->aboard = false;
    actor->hop_ends_ms = now_ms + CAST_HOP_MS;
}

void cast_empty_boat(struct cast *cast, int64_t now_ms) {
    for (int i = 0; i < cast->count; i++)
        if (cast->actors[i].aboard)
            cast_step_out(&cast->actors[i], now_ms);
}

// Puts everyone where they were before the last crossing, with its load aboard.
static void restage(struct cast *cast, const struct river *river) {
    const struct ferry before = ferry_cross(river->ferry, river->last_load);
    cast_empty_boat(cast, 0);
    for (enum kind kind = KIND_PRIEST; kind <= KIND_DEVIL; kind++) {
        while (count_on_left(cast, kind) > party_count(before.left, kind))
            cast_next(cast, kind, BANK_LEFT, false)->bank = BANK_RIGHT;
        while (count_on_left(cast, kind) < party_count(before.left, kind))
            cast_next(cast, kind, BANK_RIGHT, false)->bank = BANK_LEFT;
        for (int i = 0; i < party_count(river->last_load, kind); i++)
            cast_board(cast, cast_next(cast, kind, before.boat, false), 0);
    }
}

void cast_follow(struct cast *cast, const struct river *river) {
    if (cast->count == 0)
        recruit(cast, river->puzzle.everyone);
    const struct party left = {count_on_left(cast, KIND_PRIEST), count_on_left(cast, KIND_DEVIL)};
    if (cast->crossings == river->crossings && party_equal(left, river->ferry.left))
        return;

    cast->was_boarded = river->crossings == cast->crossings + 1 &&
                        party_equal(left, ferry_cross(river->ferry, river->last_load).left) &&
                        party_equal(cast_aboard(cast), river->last_load);
    if (!cast->was_boarded)
        restage(cast, river);
    for (int i = 0; i < cast->count; i++) {
        struct actor *actor = &cast->actors[i];
        actor->crossed = actor->aboard;
        if (actor->crossed)
            actor->bank = river->ferry.boat;
        actor->aboard = false;
        actor->hop_ends_ms = 0;
    }
    cast->crossings = river->crossings;
}
