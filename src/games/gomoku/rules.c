#include "games/gomoku/gomoku.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    WATCHING_MS = 700,
    POINTS_PER_STRENGTH = 100,
    THREE_STAR_MOVES = 15,
    TWO_STAR_MOVES = 25,
};

struct word gomoku_spell(action_id action) {
    struct word word;
    text_fill(word.text, sizeof word.text, "%c%d", 'a' + action % GOBAN_MAX_SIZE,
              1 + action / GOBAN_MAX_SIZE);
    return word;
}

bool gomoku_read_action(const char *name, action_id *action) {
    const int column = name[0] - (name[0] >= 'a' ? 'a' : 'A');
    uint64_t row = 0;
    if (column < 0 || column >= GOBAN_MAX_SIZE || !text_to_unsigned(name + 1, &row) || row < 1 ||
        row > GOBAN_MAX_SIZE)
        return false;
    *action = (action_id)(((int)row - 1) * GOBAN_MAX_SIZE + column);
    return true;
}

const char *gomoku_refusal(const struct gomoku *game, struct point at) {
    static const char *const fouls[] = {
        [FOUL_NONE] = NULL,
        [FOUL_OVERLINE] = "is forbidden: an overline, six or more in a row",
        [FOUL_DOUBLE_FOUR] = "is forbidden: a double four",
        [FOUL_DOUBLE_THREE] = "is forbidden: a double three",
    };
    const enum stone there = goban_at(&game->goban, at);
    if (there == STONE_EDGE)
        return "is off the board";
    if (there != STONE_NONE)
        return "is already taken";
    if (game->ending != GOMOKU_UNFINISHED)
        return "comes after the end of the game";
    return fouls[goban_foul(&game->goban, at, game->goban.to_move)];
}

int gomoku_moves_used(const struct gomoku *game) {
    return (game->move_count - game->preset_count + (game->seat == game->first)) / 2;
}

// In renju the last empty points may all be forbidden.
static bool has_room(const struct gomoku *game) {
    for (int i = 0; i < (int)grid_area(gomoku_grid(game)); i++)
        if (goban_legal(&game->goban, grid_point(gomoku_grid(game), i)))
            return true;
    return false;
}

static bool note_five(struct gomoku *game, struct point at) {
    const enum stone side = goban_at(&game->goban, at);
    if (side == STONE_NONE || !goban_wins(&game->goban, at, side, &game->row))
        return false;
    game->ending = GOMOKU_FIVE;
    game->winner = side;
    return true;
}

void gomoku_play(struct gomoku *game, struct point at) {
    game->moves[game->move_count++] = gomoku_action(game, at);
    goban_play(&game->goban, at);
    if (note_five(game, at))
        return;
    if (game->goal && gomoku_moves_used(game) >= game->goal)
        game->ending = GOMOKU_OUT_OF_MOVES;
    else if (!has_room(game))
        game->ending = GOMOKU_NO_ROOM;
}

static void place_stones(struct gomoku *game, const struct map *map) {
    for (int i = 0; map->tiles && i < (int)grid_area(map->size); i++)
        for (enum stone side = STONE_BLACK; side <= STONE_WHITE; side++)
            if (map->tiles[i] == gomoku_tile(side))
                goban_set(&game->goban, grid_point(map->size, i), side);
    for (int i = 0; i < (int)grid_area(map->size); i++)
        if (note_five(game, grid_point(map->size, i)))
            return;
    if (!has_room(game))
        game->ending = GOMOKU_NO_ROOM;
}

static bool play_preset_moves(struct gomoku *game, const struct value *moves,
                              struct problem *problem) {
    for (int i = 0; i < moves->count; i++) {
        const struct value *move = &moves->items[i];
        action_id action = 0;
        const char *refusal = gomoku_read_action(move->text, &action)
                                  ? gomoku_refusal(game, gomoku_point(game, action))
                                  : "is not a point such as h8";
        if (refusal)
            return problem_at(problem, move->place, "move %d, %s, %s", i + 1, move->text, refusal);
        gomoku_play(game, gomoku_point(game, action));
    }
    return true;
}

bool gomoku_set_up(struct gomoku *game, const struct level *level, struct problem *problem) {
    const struct value *map = level_value(level, GOMOKU_MAP);
    const struct size drawn = map->map.size;
    if (drawn.width != drawn.height)
        return problem_at(problem, map->place,
                          "the map is %d by %d points, but a board is square; write '.' for every "
                          "empty point",
                          drawn.width, drawn.height);
    *game = (struct gomoku){.first = (enum stone)level_number(level, GOMOKU_TO_MOVE),
                            .two_people = level_number(level, GOMOKU_PLAYER) == GOMOKU_BOTH,
                            .strength = level_number(level, GOMOKU_STRENGTH)};
    goban_init(&game->goban, map->map.tiles ? drawn.width : level_number(level, GOMOKU_SIZE),
               (enum goban_rule)level_number(level, GOMOKU_RULE));
    game->goban.to_move = game->first;
    place_stones(game, &map->map);
    if (!play_preset_moves(game, level_value(level, GOMOKU_MOVES), problem))
        return false;

    game->preset_count = game->move_count;
    if (game->ending == GOMOKU_UNFINISHED)
        game->first = game->goban.to_move;
    game->seat = game->two_people ? game->first : (enum stone)level_number(level, GOMOKU_PLAYER);
    game->goal = level_number(level, GOMOKU_GOAL);
    return true;
}

static void *copy(const void *state) {
    return memory_copy(state, 1, sizeof(struct gomoku));
}

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    (void)rng;
    struct gomoku game;
    return gomoku_set_up(&game, level, problem) ? copy(&game) : NULL;
}

// A list of moves may be a whole game, but a map on which the game is already over is a slip.
static bool inspect(const void *state, struct problem *problem) {
    const struct gomoku *game = state;
    if (game->ending == GOMOKU_UNFINISHED || game->move_count)
        return true;
    if (game->ending == GOMOKU_NO_ROOM)
        return problem_at(problem, (struct place){0}, "%s has no point to play; take a stone away",
                          gomoku_side_name(game->goban.to_move));
    return problem_at(
        problem, (struct place){0}, "%s already has five in a row from %s; take a stone away",
        gomoku_side_name(game->winner), gomoku_spell(gomoku_action(game, game->row.start)).text);
}

static bool update(void *state, action_id action, struct rng *rng) {
    (void)rng;
    struct gomoku *game = state;
    if (gomoku_refusal(game, gomoku_point(game, action)))
        return false;
    gomoku_play(game, gomoku_point(game, action));
    return true;
}

// A stronger opponent is always worth more than a quicker win.
static void reward(const struct gomoku *game, struct standing *standing) {
    const int used = gomoku_moves_used(game);
    standing->score = POINTS_PER_STRENGTH * game->strength + max_int(0, POINTS_PER_STRENGTH - used);
    standing->stars =
        game->goal ? STAR_LIMIT : 1 + (used <= TWO_STAR_MOVES) + (used <= THREE_STAR_MOVES);
}

static struct standing standing(const void *state) {
    const struct gomoku *game = state;
    // Where two people play, one of them has won.
    const bool shared_win = game->two_people && game->ending == GOMOKU_FIVE;
    const enum stone side = shared_win ? game->winner : game->seat;
    struct standing standing = {.move_ms = WATCHING_MS, .second_side = side != game->first};
    switch (game->ending) {
    case GOMOKU_UNFINISHED:
        standing.opponents_turn = !game->two_people && game->goban.to_move != side;
        break;
    case GOMOKU_FIVE:
        standing.outcome = game->winner == side ? OUTCOME_WON : OUTCOME_LOST;
        standing.reason = game->winner == STONE_BLACK ? "Black wins with five in a row."
                                                      : "White wins with five in a row.";
        if (game->two_people)
            standing.headline = game->winner == STONE_BLACK ? "Black wins" : "White wins";
        else if (standing.outcome == OUTCOME_WON)
            reward(game, &standing);
        break;
    case GOMOKU_NO_ROOM:
        standing.outcome = OUTCOME_DRAWN;
        standing.reason = goban_full(&game->goban) ? "The board is full."
                                                   : "Every point left is forbidden to Black.";
        break;
    case GOMOKU_OUT_OF_MOVES:
        standing.outcome = OUTCOME_LOST;
        standing.reason = "The moves ran out before five in a row.";
        break;
    }
    return standing;
}

const struct rules gomoku_rules = {
    .init = init,
    .inspect = inspect,
    .update = update,
    .standing = standing,
    .copy = copy,
    .destroy = free,
    .spell = gomoku_spell,
    .action_count = GOBAN_MAX_POINTS,
};
