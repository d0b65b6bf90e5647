#include "games/gomoku/view/view.h"

#include <ctype.h>
#include <string.h>

struct point gomoku_cursor(const struct gomoku_memory *memory, const struct gomoku *game) {
    const int centre = game->goban.size / 2;
    return memory->cursor_placed ? memory->cursor : (struct point){centre, centre};
}

static void move_cursor(struct gomoku_memory *memory, const struct gomoku *game, struct point to) {
    if (!grid_contains(gomoku_grid(game), to))
        return;
    memory->cursor = memory->focus = to;
    memory->cursor_placed = true;
}

static void play(struct gomoku_memory *memory, const struct gomoku *game, action_id action,
                 struct actions *actions) {
    const char *refusal = gomoku_rules.standing(game).opponents_turn
                              ? "came before your turn"
                              : gomoku_refusal(game, gomoku_point(game, action));
    if (refusal)
        text_fill(memory->refusal, sizeof memory->refusal, "%s %s.", gomoku_spell(action).text,
                  refusal);
    else
        actions_add(actions, action);
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(uint32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

// False for a key that has no part in a point's name: it ends the typing and keeps its meaning.
static bool type(struct gomoku_memory *memory, const struct gomoku *game, const struct input *input,
                 struct actions *actions) {
    const size_t length = strlen(memory->typed);
    action_id action = 0;
    if (is_letter(input->character) && length == 0) {
        memory->typed[0] = (char)input->character;
    } else if (is_digit(input->character)) {
        if (length + 1 < sizeof memory->typed)
            memory->typed[length] = (char)input->character;
    } else if (input->kind == INPUT_ERASE && length > 0) {
        memory->typed[length - 1] = 0;
    } else if (input->kind == INPUT_ACT) {
        memory->typing = false;
        if (gomoku_read_action(memory->typed, &action))
            play(memory, game, action, actions);
        else
            text_fill(memory->refusal, sizeof memory->refusal,
                      "Type a column and a row, such as c3.");
    } else {
        memory->typing = false;
        return input->kind == INPUT_ESCAPE || input->kind == INPUT_ERASE;
    }
    if (gomoku_read_action(memory->typed, &action))
        move_cursor(memory, game, gomoku_point(game, action));
    return true;
}

// Most letters are commands, so a point is announced by a colon, or recognised by its first digit.
static bool start_typing(struct gomoku_memory *memory, const struct gomoku *game,
                         const struct input *input, char letter) {
    const bool announced = input->character == ':' || input->character == '/';
    if (input->kind != INPUT_CHARACTER || !(announced || (letter && is_digit(input->character))))
        return false;
    memory->typing = memory->typist = true;
    memset(memory->typed, 0, sizeof memory->typed);
    if (!announced) {
        memory->typed[0] = letter;
        type(memory, game, input, NULL);
    }
    return true;
}

// Those who point with the cursor never wait. Until it is clear how someone plays, only the hint
// does: its column is next to the centre, and it takes a moment anyway.
bool gomoku_awaits_digit(const void *view_memory, const void *state, const struct input *input,
                         const struct scene *scene) {
    const struct gomoku_memory *memory = view_memory;
    const struct gomoku *game = state;
    const bool is_command = input->kind > INPUT_ACT && input->kind < INPUT_BINDABLE_COUNT;
    const bool is_column =
        is_letter(input->character) && tolower((int)input->character) - 'a' < game->goban.size;
    const bool may_type = !memory->typing && !scene->autopilot && scene->phase < PHASE_PAUSED;
    return is_command && is_column && may_type &&
           (memory->typist || (input->kind == INPUT_HINT && !memory->cursor_placed));
}

static bool click(struct gomoku_memory *memory, const struct gomoku *game,
                  const struct input *input, struct actions *actions) {
    struct point at;
    if (!gomoku_board_point_at(&memory->layout, input->at, &at))
        return false;
    move_cursor(memory, game, at);
    if (input->kind == INPUT_CLICK)
        play(memory, game, gomoku_action(game, at), actions);
    return true;
}

bool gomoku_press(void *view_memory, const void *state, const struct input *input,
                  const struct scene *scene, struct actions *actions) {
    struct gomoku_memory *memory = view_memory;
    const struct gomoku *game = state;
    if (input->kind == INPUT_RELEASE || input->kind == INPUT_DRAG || input->kind == INPUT_TICK)
        return false;
    const char letter = memory->letter;
    memory->letter = (char)(is_letter(input->character) && !memory->typing ? input->character : 0);
    memory->refusal[0] = 0;
    if (input->kind == INPUT_RESET)
        memory->black_lead = 0;
    if (memory->typing && type(memory, game, input, actions))
        return true;
    if (input->kind == INPUT_VIEW) {
        memory->coach_toggled = !memory->coach_toggled;
        return true;
    }
    if (game->ending != GOMOKU_UNFINISHED || scene->occasion != OCCASION_PLAY)
        return false;

    const struct point cursor = gomoku_cursor(memory, game);
    if (input_is_mouse(input))
        return click(memory, game, input, actions);
    if (input_is_direction(input))
        move_cursor(memory, game, point_step(cursor, (enum direction)input->kind));
    else if (input->kind == INPUT_ACT)
        play(memory, game, gomoku_action(game, cursor), actions);
    else
        return start_typing(memory, game, input, letter);
    return true;
}
