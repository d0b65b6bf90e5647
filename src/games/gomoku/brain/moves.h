// Which moves are worth trying in a position, and what its threats settle without any search.
// Lists may hold points that renju forbids: ask position_allows() before playing one.
#pragma once

#include "games/gomoku/brain/position.h"

struct moves {
    int count;
    uint16_t cells[GOBAN_MAX_POINTS + 1];
};

// The points on which `side` makes a four or better.
void moves_list_fours(const struct position *position, enum stone side, struct moves *moves);

// The empty points near a stone.
void moves_list_near(const struct position *position, struct moves *moves);

// Every reply to the other side's three that does not lose at once: the points that leave it no
// open four, and one's own fours.
void moves_list_defences(const struct position *position, struct moves *moves);

// The defences against a three if there is one, else the points near a stone.
void moves_list(const struct position *position, struct moves *moves);

// A point with exactly this force, which is a four or better, for `side`; or CELL_NONE.
int moves_find(const struct position *position, enum stone side, enum force force);

// The force of the points on which the side to move wins whatever the reply, or FORCE_NONE.
enum force moves_winning_force(const struct position *position);

// The plies to a five that nothing can stop, negative if it is the other side's, or 0.
int moves_verdict(const struct position *position);

// Whether the side to move faces a four.
static inline bool moves_must_block(const struct position *position) {
    return position_count(position, stone_other(position->goban.to_move), FORCE_FIVE) > 0;
}

static inline int moves_block(const struct position *position) {
    return moves_find(position, stone_other(position->goban.to_move), FORCE_FIVE);
}

// Whether the side to move faces a three.
static inline bool moves_must_defend(const struct position *position) {
    return position_count(position, stone_other(position->goban.to_move), FORCE_OPEN_FOUR) > 0;
}

// Whether two cells share a line of five.
static inline bool moves_in_line(int a, int b) {
    const int across = abs(a % GOBAN_STRIDE - b % GOBAN_STRIDE);
    const int down = abs(a / GOBAN_STRIDE - b / GOBAN_STRIDE);
    return across <= PATTERN_REACH && down <= PATTERN_REACH &&
           (across == 0 || down == 0 || across == down);
}
