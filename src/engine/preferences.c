#include "engine/preferences.h"

#include <strings.h>

#include "engine/input.h"

uint32_t preference_key_character(const char *word) {
    if (strcasecmp(word, "space") == 0)
        return ' ';
    if (strcasecmp(word, "tab") == 0)
        return '\t';
    const uint32_t character = *word ? text_next(&word) : 0;
    return *word || text_is_control(character) ? 0 : character;
}

static bool is_key(const char *word) {
    return preference_key_character(word) != 0;
}

#define BINDING(name, keys, description)                                                     \
    {                                                                                        \
        .key = (name), .type = OPTION_WORDS, .help = (description), .fallback_text = (keys), \
        .max = 16, .accepts = is_key, .accepted = "one character, space or tab"              \
    }

static const struct option key_options[INPUT_BINDABLE_COUNT + 1] = {
    [INPUT_UP] = BINDING("up", "w k", "Move up, as the up arrow always does."),
    [INPUT_RIGHT] = BINDING("right", "d l", "Move right, as the right arrow always does."),
    [INPUT_DOWN] = BINDING("down", "s j", "Move down, as the down arrow always does."),
    [INPUT_LEFT] = BINDING("left", "a h", "Move left, as the left arrow always does."),
    [INPUT_ACT] = BINDING("act", "space", "Act or choose, as Enter always does."),
    [INPUT_PAUSE] = BINDING("pause", "p", "Pause, as Esc always does."),
    [INPUT_HELP] = BINDING("help", "?", "Show the rules and the keys."),
    [INPUT_RESTART] = BINDING("restart", "r", "Start the level again."),
    [INPUT_UNDO] = BINDING("undo", "u", "Take a move back."),
    [INPUT_REDO] = BINDING("redo", "U y", "Play an undone move again."),
    [INPUT_HINT] = BINDING("hint", "i", "Ask the AI for a hint."),
    [INPUT_AUTOPILOT] = BINDING("autopilot", "tab", "Hand the game to the AI, or take it back."),
    [INPUT_FASTER] = BINDING("faster", "+ =", "Speed the AI up."),
    [INPUT_SLOWER] = BINDING("slower", "- _", "Slow the AI down."),
    [INPUT_VIEW] = BINDING("view", "v", "Change the view."),
    [INPUT_BACK] = BINDING("back", "q", "Go back, or quit."),
};

const struct option preference_options[] = {
    [PREFER_THEME] = {"theme", OPTION_TEXT, "The colour theme.", .fallback_text = "default"},
    [PREFER_ASCII] = {"ascii", OPTION_BOOLEAN, "Draw with plain ASCII characters only."},
    [PREFER_MOTION] = {"motion", OPTION_BOOLEAN,
                       "Show effects and smooth motion. A slow link turns them off by itself.",
                       .fallback = true},
    [PREFER_SOUND] = {"sound", OPTION_BOOLEAN, "Ring the terminal's bell on a score or an end."},
    [PREFER_MOUSE] = {"mouse", OPTION_BOOLEAN, "Take clicks from the mouse.", .fallback = true},
    [PREFER_NAME] = {"player_name", OPTION_TEXT,
                     "The name on your high scores; your login name if it is empty."},
    [PREFER_IDLE_LIMIT] = {"kiosk_idle", OPTION_INTEGER,
                           "With --kiosk, the seconds without a key after which a session ends.",
                           .fallback = 600, .min = 1, .max = 86400},
    [PREFER_KEYS] = {"keys", OPTION_GROUP, "The keys for each command.", .members = key_options},
    {0},
};
