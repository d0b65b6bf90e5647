#include "games/gomoku/gomoku.h"

#include "games/gomoku/brain/brain.h"

enum {
    GUEST_STRONGEST = 8,
    DAILY_STONES = 4,
    DAILY_SPREAD = 5,
};

static const char *const rule_names[] = {"freestyle", "standard", "renju", NULL};
static const char *const player_names[] = {"black", "white", "both", NULL};
static const char *const side_names[] = {"black", "white", NULL};

static const struct mark marks[] = {
    {'X', "black stone", ROLE_BLACK_STONE, false},
    {'O', "white stone", ROLE_WHITE_STONE, false},
    {0},
};

static bool is_point(const char *text) {
    return gomoku_read_action(text, &(action_id){0});
}

static const struct option options[] = {
    [GOMOKU_SIZE] = {"size", OPTION_INTEGER, "Points along each side of the board.", .fallback = 15,
                     .min = GOBAN_MIN_SIZE, .max = GOBAN_MAX_SIZE},
    [GOMOKU_RULE] = {"rule", OPTION_CHOICE,
                     "Five or more win (freestyle), exactly five (standard), or renju.",
                     .choices = rule_names},
    [GOMOKU_STRENGTH] = {"strength", OPTION_INTEGER, "How well the computer plays.",
                         .fallback = BRAIN_DEFAULT_STRENGTH, .min = BRAIN_WEAKEST,
                         .max = BRAIN_STRONGEST, .guest_max = GUEST_STRONGEST},
    [GOMOKU_PLAYER] = {"player", OPTION_CHOICE, "Your colour, or both for two people.",
                       .choices = player_names},
    [GOMOKU_GOAL] = {"goal", OPTION_INTEGER, "Win within this many of your moves; 0 is no limit.",
                     .max = (GOBAN_MAX_POINTS + 1) / 2},
    [GOMOKU_MAP] = {"map", OPTION_MAP, "The board with stones on it: X is black and O is white.",
                    .min = GOBAN_MIN_SIZE, .max = GOBAN_MAX_SIZE, .marks = marks},
    [GOMOKU_TO_MOVE] = {"to_move", OPTION_CHOICE, "The side that places the first stone.",
                        .choices = side_names},
    [GOMOKU_MOVES] = {"moves", OPTION_WORDS, "Points that are played before the game begins.",
                      .max = GOBAN_MAX_POINTS, .accepts = is_point,
                      .accepted = "a point such as h8"},
    [GOMOKU_AUTOPILOT] = {"autopilot", OPTION_INTEGER,
                          "The strength of the AI in your seat; 0 is the same as the computer's.",
                          .preference = true, .max = BRAIN_STRONGEST, .guest_max = GUEST_STRONGEST},
    [GOMOKU_COACH] = {"coach", OPTION_BOOLEAN, "Mark threats and show the expected line.",
                      .preference = true},
    {0},
};

// A day's game starts from two stones a side, scattered round the centre.
static void vary(struct level *level, struct rng *rng) {
    const int size = level_number(level, GOMOKU_SIZE);
    const struct map map = map_filled((struct size){size, size}, MAP_FLOOR);
    for (int placed = 0; placed < DAILY_STONES;) {
        struct point at = grid_point((struct size){DAILY_SPREAD, DAILY_SPREAD},
                                     rng_below(rng, DAILY_SPREAD * DAILY_SPREAD));
        at = (struct point){at.x + (size - DAILY_SPREAD) / 2, at.y + (size - DAILY_SPREAD) / 2};
        if (map_tile(&map, at) == MAP_FLOOR)
            map.tiles[grid_index(map.size, at)] = gomoku_tile((enum stone)(placed++ % 2));
    }
    settings_put(&level->settings, GOMOKU_MAP, (struct value){.map = map});
}

static void report(struct report *report, const void *state, const struct record *trace) {
    (void)state;
    if (trace)
        report_moves_listed(report, trace);
}

const struct game gomoku_game = {
    .id = "gomoku",
    .title = "Gomoku",
    .summary = "Five in a row, against ten strengths or a friend.",
    .help = "Take turns to place a stone. Five in a row wins: across, down or diagonally. Under "
            "the standard rule six do not count. In renju Black may not make six, two fours or "
            "two open threes at once, and such points are crossed out.",
    .score_unit = "points",
    .options = options,
    .rules = &gomoku_rules,
    .ai = &gomoku_ai,
    .view = &gomoku_view,
    .vary = vary,
    .report = report,
};
