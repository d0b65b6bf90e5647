#include "engine/theme.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

static const char *const colour_names[] = {
    "black",        "red",           "green",       "yellow",         "blue",
    "magenta",      "cyan",          "white",       "grey",           "bright-red",
    "bright-green", "bright-yellow", "bright-blue", "bright-magenta", "bright-cyan",
    "bright-white",
};

// The three low bits of a named colour are its red, green and blue.
static struct colour named_colour(int index) {
    const bool bright = index >= 8;
    struct colour colour = {COLOUR_NAMED, index};
    for (int channel = 0; channel < 3; channel++)
        colour.rgb[channel] = (uint8_t)((index >> channel & 1) * 175 + bright * 80);
    return colour;
}

static bool parse_colour(const char *text, struct colour *colour) {
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        const unsigned long bits = strtoul(text + 1, NULL, 16);
        *colour = (struct colour){
            COLOUR_EXACT, 0, {(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits}};
        return true;
    }
    for (int i = 0; i < COUNT_OF(colour_names); i++) {
        if (strcasecmp(text, colour_names[i]) == 0) {
            *colour = named_colour(i);
            return true;
        }
    }
    *colour = (struct colour){COLOUR_DEFAULT, 0, {128, 128, 128}};
    return strcasecmp(text, "default") == 0;
}

static bool is_colour(const char *text) {
    return parse_colour(text, &(struct colour){0});
}

#define COLOUR(name, colour, description)                                                     \
    {                                                                                         \
        .key = (name), .type = OPTION_TEXT, .help = (description), .fallback_text = (colour), \
        .accepts = is_colour,                                                                 \
        .accepted = "\"#rrggbb\" in quotes, a name such as red or bright-blue, or default"    \
    }

#define HUE(number, colour) \
    COLOUR("hue_" #number, colour, "Colour " #number " of six for keys, doors, sparks and stripes.")

// Middle tones, which can be read on a dark terminal and on a light one.
const struct option theme_options[] = {
    [ROLE_PLAIN] = COLOUR("text", "default", "Ordinary text."),
    [ROLE_MUTED] = COLOUR("muted", "#808080", "Labels and other quiet text."),
    [ROLE_FAINT] = COLOUR("faint", "#626262", "What is only just there: grid dots, an unlit LED."),
    [ROLE_ACCENT] = COLOUR("accent", "#00afaf", "Titles, keys and the selection."),
    [ROLE_GOOD] = COLOUR("good", "#00af5f", "A win, or a good move."),
    [ROLE_WARNING] = COLOUR("warning", "#d78700", "Stars and warnings."),
    [ROLE_BAD] = COLOUR("bad", "#ff5f5f", "A loss, an error or a threat."),
    [ROLE_FRAME] = COLOUR("frame", "#5f5f87", "The lines round boards and boxes."),
    [ROLE_WALL] = COLOUR("wall", "#5f5faf", "Walls."),
    [ROLE_FLOOR] = COLOUR("floor", "#3a3a3a", "A painted floor, such as the table of the 3D view."),
    [ROLE_PLAYER] = COLOUR("player", "#00af5f", "The snake's body."),
    [ROLE_HEAD] = COLOUR("head", "#5faf00", "The snake's head."),
    [ROLE_FOOD] = COLOUR("food", "#ff005f", "Apples."),
    [ROLE_PLAN] = COLOUR("plan", "#0087d7", "What the AI or a hint intends."),
    [ROLE_WALKER] = COLOUR("walker", "#ff8700", "The player in a maze."),
    [ROLE_TRAIL] = COLOUR("trail", "#00afaf", "The way that the walker has come."),
    [ROLE_DEAD_END] = COLOUR("dead_end", "#875f5f", "Dead ends."),
    [ROLE_EXIT] = COLOUR("exit", "#00af00", "The maze's exit."),
    [ROLE_MONSTER] = COLOUR("monster", "#d75fd7", "Monsters."),
    [ROLE_ITEM] = COLOUR("item", "#d7af00", "Treasure."),
    [ROLE_LED] = COLOUR("led", "#ff0000", "Microsnake's lights."),
    [ROLE_BOARD] = COLOUR("board", "#d7af5f", "The gomoku board."),
    [ROLE_BOARD_LINE] = COLOUR("board_line", "#875f00", "The lines on it."),
    [ROLE_BLACK_STONE] = COLOUR("black_stone", "#080808", "Black's stones."),
    [ROLE_WHITE_STONE] = COLOUR("white_stone", "#ffffff", "White's stones."),
    [ROLE_CURSOR] = COLOUR("cursor", "#005fd7", "The cursor on the board."),
    [ROLE_WATER] = COLOUR("water", "#0087d7", "The river."),
    [ROLE_BANK] = COLOUR("bank", "#5f8700", "Its banks."),
    [ROLE_BOAT] = COLOUR("boat", "#af5f00", "The boat."),
    [ROLE_PRIEST] = COLOUR("priest", "#d7af00", "Priests."),
    [ROLE_DEVIL] = COLOUR("devil", "#ff005f", "Devils."),
    [ROLE_HUE + 0] = HUE(1, "#ff5f5f"),
    [ROLE_HUE + 1] = HUE(2, "#d7af00"),
    [ROLE_HUE + 2] = HUE(3, "#00af5f"),
    [ROLE_HUE + 3] = HUE(4, "#0087ff"),
    [ROLE_HUE + 4] = HUE(5, "#d75fd7"),
    [ROLE_HUE + 5] = HUE(6, "#00afaf"),
    [THEME_BACKGROUND] = COLOUR("background", "default", "The background."),
    [THEME_DESCRIPTION] = {"description", OPTION_TEXT, "A line about the theme."},
    {0},
};

static struct colour colour_of(const struct settings *settings, int option) {
    const char *text = settings->values[option].text;
    struct colour colour;
    parse_colour(text ? text : theme_options[option].fallback_text, &colour);
    return colour;
}

struct theme theme_from(const struct settings *settings) {
    struct theme theme = {.background = colour_of(settings, THEME_BACKGROUND)};
    for (int role = 0; role < ROLE_COUNT; role++)
        theme.roles[role] = colour_of(settings, role);
    return theme;
}
