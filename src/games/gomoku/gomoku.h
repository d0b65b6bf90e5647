// A game of gomoku: a goban, who sits at it, and the moves so far. The rules, the AI, the view and
// the readers of other programs' records share this state. It owns no memory, so copy it freely.
#pragma once

#include "engine/game.h"
#include "games/gomoku/brain/goban.h"

enum gomoku_option {
    GOMOKU_SIZE,
    GOMOKU_RULE, // an `enum goban_rule`
    GOMOKU_STRENGTH,
    GOMOKU_PLAYER, // an `enum stone`, or GOMOKU_BOTH
    GOMOKU_GOAL,
    GOMOKU_MAP,
    GOMOKU_TO_MOVE, // an `enum stone`
    GOMOKU_MOVES,
    GOMOKU_AUTOPILOT,
    GOMOKU_COACH,
};

enum { GOMOKU_BOTH = STONE_NONE };

enum gomoku_ending {
    GOMOKU_UNFINISHED,
    GOMOKU_FIVE,
    GOMOKU_NO_ROOM,
    GOMOKU_OUT_OF_MOVES, // a puzzle's goal was missed
};

struct gomoku {
    struct goban goban;
    enum stone first; // the side to move once the level was set up
    enum stone seat;  // the person's side; `first` where two people play
    bool two_people;
    int strength;
    int goal; // the most moves that `seat` may take to win, or 0

    action_id moves[GOBAN_MAX_POINTS]; // the level's own, then those played
    int move_count, preset_count;

    enum gomoku_ending ending;
    enum stone winner;    // of GOMOKU_FIVE
    struct goban_row row; // of GOMOKU_FIVE
};

extern const struct game gomoku_game;
extern const struct rules gomoku_rules;
extern const struct ai gomoku_ai;
extern const struct view gomoku_view;

// The position before the first action. False, and the problem, if the level is wrong.
bool gomoku_set_up(struct gomoku *game, const struct level *level, struct problem *problem);

// Why the side to move may not play there, to follow the point's name ("is taken"); or NULL.
const char *gomoku_refusal(const struct gomoku *game, struct point at);

// Plays a point that is not refused.
void gomoku_play(struct gomoku *game, struct point at);

// How many moves the person's side has played.
int gomoku_moves_used(const struct gomoku *game);

// Reads a name such as "h8", in either letter case.
bool gomoku_read_action(const char *name, action_id *action);
struct word gomoku_spell(action_id action);

// Actions count rows from the bottom, as names do, so that they are spelt alike on every board.
static inline action_id gomoku_action(const struct gomoku *game, struct point at) {
    return (action_id)((game->goban.size - 1 - at.y) * GOBAN_MAX_SIZE + at.x);
}

static inline struct point gomoku_point(const struct gomoku *game, action_id action) {
    return (struct point){action % GOBAN_MAX_SIZE, game->goban.size - 1 - action / GOBAN_MAX_SIZE};
}

static inline struct size gomoku_grid(const struct gomoku *game) {
    return (struct size){game->goban.size, game->goban.size};
}

// The side that played one of `moves`, or would play a later one.
static inline enum stone gomoku_mover(const struct gomoku *game, int move) {
    return (game->move_count - move) % 2 ? stone_other(game->goban.to_move) : game->goban.to_move;
}

static inline const char *gomoku_side_name(enum stone side) {
    return side == STONE_BLACK ? "Black" : "White";
}

// A stone's mark in a map.
static inline char gomoku_tile(enum stone side) {
    return side == STONE_BLACK ? 'X' : 'O';
}
