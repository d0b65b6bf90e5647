#include "cli/gomocup_player.h"

#include "base/clock.h"

#include <string.h>

enum {
    DEFAULT_TURN_MS = 2000,
    MOVES_TO_PLAN_FOR = 14,
    RESERVE_MS = 15, // kept in hand for the pipe and the scheduler, with a twentieth of the turn
    MAX_RESERVE_MS = 200,
    MATCH_RESERVE_MS = 250, // enough to fill the largest board at once, should the clock run down
    ENDLESS_MS = INT32_MAX, // the protocol's time_left in a match with no limit
    END_GRACE_MS = 500,     // a script may send END without waiting for the move
    TABLE_BYTES_A_MS = 24 << 10,
    MIN_MEMORY = 8 << 20,
    MAX_MEMORY = 260 << 20,
    PROGRAM_BYTES = 5 << 20,
};

struct stopwatch {
    struct gomocup_input *input;
    bool counted; // the manager has set a limit in nodes
    int64_t start, allowed, checked;
};

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static bool is_set(int64_t limit) {
    return limit > 0 && limit != GOMOCUP_UNSET;
}

void gomocup_player_init(struct gomocup_player *player) {
    *player = (struct gomocup_player){
        .limits = {GOMOCUP_UNSET, GOMOCUP_UNSET, GOMOCUP_UNSET, GOMOCUP_UNSET, GOMOCUP_UNSET}};
}

void gomocup_player_release(struct gomocup_player *player) {
    brain_destroy(player->brain);
}

int64_t gomocup_thinking_time(const struct gomocup_limits *limits) {
    const int64_t match = least(limits->timeout_match, limits->time_left);
    int64_t turn = limits->timeout_turn;
    if (limits->timeout_match != 0 && match < ENDLESS_MS)
        turn = least(turn, (most(match, MATCH_RESERVE_MS) - MATCH_RESERVE_MS) / MOVES_TO_PLAN_FOR);
    if (turn == GOMOCUP_UNSET)
        return is_set(limits->max_node) ? GOMOCUP_UNSET : DEFAULT_TURN_MS;
    const int64_t reserve = least(least(RESERVE_MS + turn / 20, MAX_RESERVE_MS), turn / 2);
    return most(0, turn - reserve);
}

// No more than a turn can fill: a table that fits in the cache is quicker.
size_t gomocup_memory(const struct gomocup_limits *limits) {
    const int64_t turn =
        limits->timeout_turn == GOMOCUP_UNSET ? DEFAULT_TURN_MS : limits->timeout_turn;
    const int64_t useful = least(most(turn, 0), MAX_MEMORY / TABLE_BYTES_A_MS) * TABLE_BYTES_A_MS;
    const int64_t allowed = is_set(limits->max_memory) ? limits->max_memory : GOMOCUP_UNSET;
    return (size_t)most(0, least(most(useful, MIN_MEMORY), allowed - PROGRAM_BYTES));
}

void gomocup_place(struct gomocup_game *game, struct point at, enum stone owner) {
    if (game->stones.stones == 0)
        game->opener = owner;
    goban_set(&game->stones, at, owner);
}

// The counts of stones tell the engine's colour, unless a side has passed; then their order does.
static enum stone own_colour(const struct gomocup_game *game) {
    int own = 0;
    for (int cell = 0; cell < GOBAN_CELLS; cell++)
        own += game->stones.cells[cell] == GOMOCUP_OWN;
    const int behind = game->stones.stones - 2 * own;
    const bool black = behind == 0 || (behind != 1 && game->opener == GOMOCUP_OWN);
    return black ? STONE_BLACK : STONE_WHITE;
}

static struct goban in_true_colours(const struct gomocup_player *player) {
    struct goban goban = player->game.stones;
    goban.rule = player->rule;
    goban.to_move = own_colour(&player->game);
    for (int cell = 0; cell < GOBAN_CELLS && goban.to_move != GOMOCUP_OWN; cell++)
        if (goban.cells[cell] < STONE_NONE)
            goban.cells[cell] = (uint8_t)stone_other((enum stone)goban.cells[cell]);
    return goban;
}

// Input that ends without END may mean a dead manager. A count of nodes is still seen through,
// since it promises the same move each time.
static void heed_manager(struct stopwatch *watch, int64_t spent) {
    const char *next = gomocup_input_look_ahead(watch->input);
    if (next && gomocup_after_word(next, "yxstop"))
        watch->allowed = 0;
    else if (next ? gomocup_after_word(next, "end") != NULL
                  : watch->input->ended && !watch->counted)
        watch->allowed = least(watch->allowed, spent + END_GRACE_MS);
}

static bool should_stop(void *context) {
    struct stopwatch *watch = context;
    const int64_t spent = clock_now_ms() - watch->start;
    if (spent != watch->checked)
        heed_manager(watch, spent);
    watch->checked = spent;
    return spent >= watch->allowed;
}

static void fit_brain(struct gomocup_player *player) {
    const size_t memory = gomocup_memory(&player->limits);
    if (player->brain && player->brain_memory == memory)
        return;
    brain_destroy(player->brain);
    player->brain = brain_create(memory);
    player->brain_memory = memory;
}

bool gomocup_player_move(struct gomocup_player *player, struct gomocup_input *input,
                         struct brain_choice *choice) {
    struct gomocup_limits *limits = &player->limits;
    const bool counted = is_set(limits->max_node);
    struct stopwatch watch = {input, counted, clock_now_ms(), gomocup_thinking_time(limits), -1};
    fit_brain(player);
    // Under a node limit the engine repeats itself, as testers expect; on the clock it varies.
    struct rng rng = rng_seeded(counted ? 0 : clock_seed(), RNG_AI);
    const struct brain_limits budget = {counted ? (uint64_t)limits->max_node : UINT64_MAX,
                                        should_stop, &watch};
    const struct goban goban = in_true_colours(player);
    if (!brain_choose(player->brain, &goban, BRAIN_STRONGEST, &rng, budget, choice))
        return false;
    gomocup_place(&player->game, choice->move, GOMOCUP_OWN);
    player->moved_since_clock = true;
    // A manager need not send time_left before every move.
    const int64_t left = least(limits->timeout_match, limits->time_left);
    if (limits->timeout_match != 0 && left > 0 && left < ENDLESS_MS)
        limits->time_left = left - (clock_now_ms() - watch.start);
    return true;
}
