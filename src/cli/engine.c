// The commands of the Gomocup protocol. Each returns NULL, or what was wrong with it.
#include "cli/engine.h"

#include "base/numbers.h"
#include "cli/gomocup_player.h"

#include <stdio.h>
#include <string.h>

enum {
    RULE_EXACT_FIVE = 1,
    RULE_RENJU = 4,
};

struct server {
    struct gomocup_input input;
    struct gomocup_player player;
    bool rule_refused, finished;
};

struct command {
    const char *name;
    const char *(*run)(struct server *server, const char *operands);
};

static const char *const no_game = "no game yet: send START first";
static const char *const bad_rule =
    "unsupported rule: use 0 (freestyle), 1 (exactly five) or 4 (renju)";

static const struct command *find_command(const char *line, const char **operands);

// Reads exactly `count` whole numbers with commas between them.
static bool read_numbers(const char *text, int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text)
            return false;
        text = end + strspn(end, " ");
        if (*text++ != (i + 1 < count ? ',' : '\0'))
            return false;
    }
    return true;
}

static const char *find_point(const struct gomocup_game *game, const int64_t *numbers,
                              struct point *at) {
    const int size = game->stones.size;
    if (size == 0)
        return no_game;
    if (numbers[0] < 0 || numbers[1] < 0 || numbers[0] >= size || numbers[1] >= size)
        return "that point is off the board";
    *at = (struct point){(int)numbers[0], (int)numbers[1]};
    return NULL;
}

static const char *read_point(const struct gomocup_game *game, const char *text, struct point *at) {
    int64_t numbers[2];
    return read_numbers(text, numbers, 2) ? find_point(game, numbers, at) : "expected a point, x,y";
}

static const char *add_stone(struct gomocup_game *game, struct point at, enum stone owner) {
    if (goban_at(&game->stones, at) != STONE_NONE)
        return "that point is taken";
    gomocup_place(game, at, owner);
    return NULL;
}

// Makes `game` the game in play, and moves in it.
static const char *move_in(struct server *server, const struct gomocup_game *game) {
    if (game->stones.size == 0)
        return no_game;
    if (server->rule_refused)
        return bad_rule;
    server->player.game = *game;
    struct brain_choice choice;
    if (!gomocup_player_move(&server->player, &server->input, &choice))
        return "there is no legal move";
    printf("%d,%d\n", choice.move.x, choice.move.y);
    return NULL;
}

static const char *start_game(struct server *server, int size) {
    goban_init(&server->player.game.stones, size, GOBAN_FREESTYLE);
    // What an earlier game left on the clock is no longer true; what INFO just said is.
    if (server->player.moved_since_clock)
        server->player.limits.time_left = GOMOCUP_UNSET;
    puts("OK");
    return NULL;
}

static const char *run_start(struct server *server, const char *operands) {
    int64_t size = 0;
    if (!read_numbers(operands, &size, 1) || size < GOBAN_MIN_SIZE || size > GOBAN_MAX_SIZE)
        return "unsupported size: use 5 to 25";
    return start_game(server, (int)size);
}

static const char *run_restart(struct server *server, const char *operands) {
    (void)operands;
    const int size = server->player.game.stones.size;
    return size ? start_game(server, size) : no_game;
}

static const char *run_begin(struct server *server, const char *operands) {
    (void)operands;
    return move_in(server, &server->player.game);
}

static const char *run_turn(struct server *server, const char *operands) {
    struct gomocup_game game = server->player.game;
    struct point at;
    const char *error = read_point(&game, operands, &at);
    if (!error)
        error = add_stone(&game, at, GOMOCUP_OPPONENT);
    return error ? error : move_in(server, &game);
}

static const char *read_stone(struct gomocup_game *game, const char *line) {
    int64_t numbers[3];
    if (!read_numbers(line, numbers, 3) || (numbers[2] != 1 && numbers[2] != 2))
        return "expected x,y,1 (own stone), x,y,2 (opponent's) or DONE";
    struct point at;
    const char *error = find_point(game, numbers, &at);
    return error ? error : add_stone(game, at, numbers[2] == 1 ? GOMOCUP_OWN : GOMOCUP_OPPONENT);
}

// A faulty board gets one answer, at its end, and leaves the game as it was.
static const char *run_board(struct server *server, const char *operands) {
    struct gomocup_game game = {0};
    goban_init(&game.stones, server->player.game.stones.size, GOBAN_FREESTYLE);
    const char *error = NULL;
    for (;;) {
        const char *line = gomocup_input_peek(&server->input);
        if (!line || find_command(line, &operands))
            return "BOARD needs DONE";
        gomocup_input_drop(&server->input);
        if (gomocup_after_word(line, "done"))
            return error ? error : move_in(server, &game);
        if (!error)
            error = read_stone(&game, line);
    }
}

static const char *run_takeback(struct server *server, const char *operands) {
    struct gomocup_game *game = &server->player.game;
    struct point at;
    const char *error = read_point(game, operands, &at);
    if (error)
        return error;
    if (goban_at(&game->stones, at) == STONE_NONE)
        return "that point is empty";
    goban_set(&game->stones, at, STONE_NONE);
    puts("OK");
    return NULL;
}

static const char *set_rule(struct server *server, const char *text) {
    int64_t bits = 0;
    server->rule_refused =
        !read_numbers(text, &bits, 1) || (bits & ~(RULE_EXACT_FIVE | RULE_RENJU));
    if (server->rule_refused)
        return bad_rule;
    if (bits & RULE_RENJU)
        server->player.rule = GOBAN_RENJU;
    else
        server->player.rule = bits ? GOBAN_STANDARD : GOBAN_FREESTYLE;
    return NULL;
}

static const char *set_limit(struct gomocup_player *player, const char *setting) {
    struct gomocup_limits *limits = &player->limits;
    const struct {
        const char *key;
        int64_t *value;
    } keys[] = {
        {"timeout_turn", &limits->timeout_turn}, {"timeout_match", &limits->timeout_match},
        {"time_left", &limits->time_left},       {"max_memory", &limits->max_memory},
        {"max_node", &limits->max_node},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const char *text = gomocup_after_word(setting, keys[i].key);
        int64_t value = 0;
        if (!text)
            continue;
        if (!read_numbers(text, &value, 1))
            return "that key takes a whole number";
        *keys[i].value = value;
        if (keys[i].value == &limits->time_left)
            player->moved_since_clock = false;
    }
    return NULL;
}

// A manager expects no answer to INFO, and would take an ERROR for that of its next command.
static const char *run_info(struct server *server, const char *operands) {
    const char *rule = gomocup_after_word(operands, "rule");
    const char *error = rule ? set_rule(server, rule) : set_limit(&server->player, operands);
    if (error)
        printf("MESSAGE ERROR in INFO %.40s: %s\n", operands, error);
    return NULL;
}

static const char *run_about(struct server *server, const char *operands) {
    (void)server, (void)operands;
    puts("name=\"ttyarcade\", version=\"" TTYARCADE_VERSION "\", author=\"the ttyarcade project\"");
    return NULL;
}

static const char *run_end(struct server *server, const char *operands) {
    (void)operands;
    server->finished = true;
    return NULL;
}

// The search has seen it already, or there was nothing to stop.
static const char *run_stop(struct server *server, const char *operands) {
    (void)server, (void)operands;
    return NULL;
}

static const struct command *find_command(const char *line, const char **operands) {
    static const struct command commands[] = {
        {"start", run_start}, {"restart", run_restart}, {"begin", run_begin},
        {"turn", run_turn},   {"board", run_board},     {"takeback", run_takeback},
        {"info", run_info},   {"about", run_about},     {"end", run_end},
        {"yxstop", run_stop},
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        *operands = gomocup_after_word(line, commands[i].name);
        if (*operands)
            return &commands[i];
    }
    return NULL;
}

static void answer(struct server *server, const char *line) {
    const char *operands = NULL;
    const struct command *command = find_command(line, &operands);
    if (!command) {
        printf("UNKNOWN %.40s\n", line);
        return;
    }
    const char *error = command->run(server, operands);
    if (error)
        printf("ERROR %s\n", error);
}

int engine_serve(void) {
    struct server server = {0};
    gomocup_player_init(&server.player);
    bool written = true;
    while (written && !server.finished) {
        const char *line = gomocup_input_peek(&server.input);
        if (!line)
            break;
        gomocup_input_drop(&server.input);
        answer(&server, line);
        written = fflush(stdout) == 0;
    }
    gomocup_player_release(&server.player);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
