// A whole game in one page, added through engine/game.h alone. This program is the arcade with
// that game as its list, when it is given arguments, and otherwise the tests of that arcade.
#include "support/console.h"

#include "base/memory.h"
#include "cli/commands.h"
#include "games/games.h"

// Countdown: take one or two from a pile, and empty it in as few moves as can be.
struct pile {
    int left, moves;
};

enum { TAKE_ONE, TAKE_TWO, TAKE_COUNT };
enum { OPTION_PILE };

static const struct option options[] = {
    [OPTION_PILE] = {"pile", OPTION_INTEGER, "Sticks at the start.", .fallback = 7, .min = 1,
                     .max = 30},
    {0},
};

static void *copy(const void *state) {
    return memory_copy(state, 1, sizeof(struct pile));
}

static void *init(const struct level *level, struct rng *rng, struct problem *problem) {
    (void)rng;
    (void)problem;
    return copy(&(struct pile){level_number(level, OPTION_PILE)});
}

static bool update(void *state, action_id action, struct rng *rng) {
    (void)rng;
    struct pile *pile = state;
    if (action >= pile->left)
        return false;
    *pile = (struct pile){pile->left - action - 1, pile->moves + 1};
    return true;
}

static struct standing standing(const void *state) {
    const struct pile *pile = state;
    return (struct standing){pile->left ? OUTCOME_PLAYING : OUTCOME_WON, "The pile is empty.",
                             .score = pile->moves, .move_ms = 20};
}

static struct word spell(action_id action) {
    return action == TAKE_ONE ? (struct word){"A"} : (struct word){"B"};
}

static void think(void **mind, const void *state, const struct request *request,
                  struct plan *plan) {
    (void)mind;
    (void)request;
    actions_add(&plan->actions, ((const struct pile *)state)->left > 1 ? TAKE_TWO : TAKE_ONE);
    plan->method = "Greed";
}

static bool press(void *memory, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions) {
    (void)memory;
    (void)state;
    (void)scene;
    if (input_is_direction(input))
        actions_add(actions, input->kind == INPUT_LEFT ? TAKE_ONE : TAKE_TWO);
    return input_is_direction(input);
}

static struct drawing draw(void *memory, const void *state, const struct scene *scene,
                           struct canvas *canvas) {
    (void)memory;
    (void)scene;
    canvas_frame(canvas, (struct rect){0, 0, 34, 3}, style_of(ROLE_FRAME));
    canvas_fill(canvas, (struct rect){2, 1, ((const struct pile *)state)->left, 1}, '!',
                style_of(ROLE_ITEM));
    return (struct drawing){{34, 3}};
}

static void describe(const void *memory, const void *state, const struct scene *scene,
                     struct panel *panel) {
    (void)memory;
    (void)scene;
    text_fill(panel->message, sizeof panel->message, "%d sticks left",
              ((const struct pile *)state)->left);
}

static void report(struct report *report, const void *state, const struct record *trace) {
    report_number(report, "left", ((const struct pile *)state)->left);
    if (trace)
        report_moves_joined(report, trace);
}

static const struct game countdown = {
    .id = "countdown",
    .title = "Countdown",
    .summary = "Empty the pile",
    .help = "Take one stick or two.",
    .score_unit = "moves",
    .fewer_is_better = true,
    .options = options,
    .rules = &(const struct rules){.init = init,
                                   .update = update,
                                   .standing = standing,
                                   .copy = copy,
                                   .destroy = free,
                                   .spell = spell,
                                   .action_count = TAKE_COUNT},
    .ai = &(const struct ai){think},
    .view = &(const struct view){0, press, draw, describe,
                                 (const struct key_hint[]){{"←→", "take"}, {0}}},
    .report = report,
};

const struct game *const games[] = {&countdown, NULL};

static void test_the_commands_know_it(void **state) {
    (void)state;
    assert_string_equal(
        RUN("solve", "countdown", "--seed", "1", "--set", "pile=5", "--json", "--trace").out,
        "{\"game\":\"countdown\",\"seed\":1,\"result\":\"won\",\"steps\":3,\"left\":0,\"moves\":"
        "\"BBA\"}\n");
    assert_contains(RUN("config").out, "pile: 7");
    const struct output check =
        RUN("check", scratch_write("big.yaml", "game: countdown\npile: 31\n"));
    assert_int_equal(check.status, 1);
    assert_contains(check.err, "big.yaml:2:7: ");
}

static void test_it_is_played_saved_scored_and_replayed(void **state) {
    (void)state;
    struct console *console = CONSOLE("--seed", "1");
    console_expect(console, "Empty the pile");
    console_send(console, ENTER_KEY ENTER_KEY RIGHT_KEY);
    console_expect(console, "5 sticks left");
    assert_int_equal(console_quit(console), 0);

    console = CONSOLE("play", "countdown", "--resume");
    console_expect(console, "5 sticks left");
    console_send(console, RIGHT_KEY RIGHT_KEY LEFT_KEY);
    console_expect(console, "The pile is empty.");
    assert_int_equal(console_quit(console), 0);
    assert_contains(RUN("scores").out, "Countdown");
    assert_contains(RUN("replay", scratch_newest(SCRATCH_REPLAYS, ".yaml"), "--verify").out,
                    "won, steps 4");
}

static void test_it_has_a_demo(void **state) {
    (void)state;
    struct console *console = CONSOLE("demo");
    console_expect(console, "The AI won");
    assert_int_equal(console_quit(console), 0);
}

int main(int argc, char **argv) {
    if (argc > 1)
        return commands_main(argc, argv);
    setenv("TTYARCADE", argv[0], 1);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_the_commands_know_it),
        SCRATCH_TEST(test_it_is_played_saved_scored_and_replayed),
        SCRATCH_TEST(test_it_has_a_demo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
