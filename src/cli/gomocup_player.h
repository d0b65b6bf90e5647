// The engine's side of a Gomocup game: the stones, the manager's limits, and how time and memory
// are spent within them.
#pragma once

#include "cli/gomocup_input.h"
#include "games/gomoku/brain/brain.h"

#define GOMOCUP_UNSET INT64_MAX

// The values of INFO. Times are in milliseconds.
struct gomocup_limits {
    int64_t timeout_turn, timeout_match, time_left, max_memory, max_node;
};

// The protocol speaks of the engine's stones and the opponent's, not of colours. They are kept as
// if the engine were Black.
#define GOMOCUP_OWN STONE_BLACK
#define GOMOCUP_OPPONENT STONE_WHITE

struct gomocup_game {
    struct goban stones; // its size is 0 before the first START
    enum stone opener;   // whose stone came first
};

struct gomocup_player {
    struct gomocup_game game;
    struct gomocup_limits limits;
    bool moved_since_clock; // since the manager last sent time_left
    enum goban_rule rule;
    struct brain *brain; // made for the first move, when the limits are known
    size_t brain_memory;
};

void gomocup_player_init(struct gomocup_player *player);
void gomocup_player_release(struct gomocup_player *player);

// The milliseconds to think about one move, or GOMOCUP_UNSET for no limit.
int64_t gomocup_thinking_time(const struct gomocup_limits *limits);

// The bytes to give the brain.
size_t gomocup_memory(const struct gomocup_limits *limits);

void gomocup_place(struct gomocup_game *game, struct point at, enum stone owner);

// Chooses a move and places it, watching `input` for a command to stop. Returns false if there is
// no legal move.
bool gomocup_player_move(struct gomocup_player *player, struct gomocup_input *input,
                         struct brain_choice *choice);
