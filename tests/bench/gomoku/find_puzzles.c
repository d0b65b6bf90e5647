// Finds "win in N" puzzles and prints them as levels.
//
//     find_puzzles RULE SIZE N FIRST_SEED GAMES
//
// Weak players leave forced wins on the board, so two of them play each game. A position is kept
// if the side to move wins in exactly N, and only one first move does it.
#include <inttypes.h>
#include <string.h>

#include "games/gomoku/brain/brain.h"
#include "games/gomoku/gomoku.h"

enum {
    PLAYER_STRENGTH = 3,
    MOST_STONES = 44,
    PROOF_NODES = 300000,
};

static const struct brain_limits limits = {.nodes = PROOF_NODES};

// Whether every reply to this move loses within `moves` more.
static bool wins_after(struct brain *brain, const struct goban *start, struct point first,
                       int moves) {
    const struct size grid = {start->size, start->size};
    struct goban played = *start;
    goban_play(&played, first);
    for (int i = 0; i < (int)grid_area(grid); i++) {
        const struct point reply = grid_point(grid, i);
        if (!goban_legal(&played, reply))
            continue;
        struct goban answered = played;
        goban_play(&answered, reply);
        if (goban_wins(&played, reply, played.to_move, NULL) ||
            !brain_prove(brain, &answered, moves, limits, &(struct brain_choice){0}))
            return false;
    }
    return true;
}

static bool is_only_way(struct brain *brain, const struct goban *goban,
                        const struct brain_choice *proof) {
    const struct size grid = {goban->size, goban->size};
    for (int i = 0; i < (int)grid_area(grid); i++) {
        const struct point other = grid_point(grid, i);
        if (!point_equal(other, proof->move) &&
            goban_threat(goban, other, goban->to_move) != THREAT_NONE &&
            wins_after(brain, goban, other, proof->win_in - 1))
            return false;
    }
    return true;
}

static void print_level(const struct goban *goban, const struct brain_choice *proof,
                        uint64_t seed) {
    const struct gomoku game = {.goban = *goban};
    const char *side = gomoku_game.options[GOMOKU_TO_MOVE].choices[goban->to_move];
    printf("---\n# seed %" PRIu64 ", %d stones:", seed, goban->stones);
    for (int i = 0; i < proof->line_length; i++)
        printf(" %s", gomoku_spell(gomoku_action(&game, proof->line[i])).text);
    printf("\ngame: gomoku\nrule: %s\nplayer: %s\nto_move: %s\ngoal: %d\nmap: |\n",
           gomoku_game.options[GOMOKU_RULE].choices[goban->rule], side, side, proof->win_in);
    for (int y = 0; y < goban->size; y++) {
        fputs("  ", stdout);
        for (int x = 0; x < goban->size; x++) {
            const enum stone stone = goban_at(goban, (struct point){x, y});
            putchar(stone == STONE_NONE ? MAP_FLOOR : gomoku_tile(stone));
        }
        putchar('\n');
    }
}

static void search_game(struct brain *brain, struct goban goban, int moves, uint64_t seed) {
    struct rng rng = rng_seeded(seed, RNG_AI);
    struct brain_choice choice;
    while (goban.stones <= MOST_STONES) {
        if (brain_prove(brain, &goban, moves, limits, &choice) && choice.win_in == moves &&
            is_only_way(brain, &goban, &choice)) {
            print_level(&goban, &choice, seed);
            return;
        }
        if (!brain_choose(brain, &goban, PLAYER_STRENGTH, &rng, (struct brain_limits){0},
                          &choice) ||
            goban_wins(&goban, choice.move, goban.to_move, NULL))
            return;
        goban_play(&goban, choice.move);
    }
}

int main(int argc, char **argv) {
    enum { SIZE, MOVES, SEED, GAMES, NUMBER_COUNT };
    uint64_t numbers[NUMBER_COUNT] = {0};
    bool sound = argc == NUMBER_COUNT + 2;
    for (int i = 0; sound && i < NUMBER_COUNT; i++)
        sound = text_to_unsigned(argv[i + 2], &numbers[i]);
    const char *const *rules = gomoku_game.options[GOMOKU_RULE].choices;
    int rule = 0;
    while (sound && rules[rule] && strcmp(rules[rule], argv[1]) != 0)
        rule++;
    if (!sound || !rules[rule] || numbers[SIZE] < GOBAN_MIN_SIZE ||
        numbers[SIZE] > GOBAN_MAX_SIZE || numbers[MOVES] > BRAIN_MAX_LINE / 2) {
        fputs("usage: find_puzzles RULE SIZE N FIRST_SEED GAMES\n", stderr);
        return 2;
    }

    struct brain *brain = brain_create(BRAIN_DEFAULT_MEMORY);
    struct goban empty;
    goban_init(&empty, (int)numbers[SIZE], (enum goban_rule)rule);
    for (uint64_t i = 0; i < numbers[GAMES]; i++)
        search_game(brain, empty, (int)numbers[MOVES], numbers[SEED] + i);
    brain_destroy(brain);
    return 0;
}
