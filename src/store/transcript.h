// A gomoku game as another program wrote it down. The readers of each format fill one in, and it
// is checked against the rules and turned into a record here.
#pragma once

#include "engine/record.h"
#include "games/gomoku/brain/goban.h"

struct transcript {
    int size;
    bool rule_is_known;
    enum goban_rule rule;
    enum stone first;
    char name[120];

    char stones[GOBAN_MAX_SIZE][GOBAN_MAX_SIZE]; // set out beforehand, as map marks, or 0
    struct {
        struct point at;
        struct place place;
    } moves[GOBAN_MAX_POINTS];
    int move_count;
};

// False, and the problem, unless the board is a square that we can play on.
bool transcript_set_size(struct transcript *transcript, long width, long height, struct place place,
                         struct problem *problem);

// Takes up the rule with this name or Gomocup number. False if there is none.
bool transcript_set_rule(struct transcript *transcript, const char *name);

bool transcript_add(struct transcript *transcript, struct point at, struct place place,
                    struct problem *problem);

// On success the caller owns the record.
bool transcript_record(const struct transcript *transcript, struct record *record,
                       struct problem *problem);
