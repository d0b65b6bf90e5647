#include "cli/commands.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/numbers.h"
#include "cli/engine.h"
#include "cli/target.h"
#include "games/games.h"
#include "store/guest.h"

enum settings_use {
    SETTINGS_NONE,
    SETTINGS_LOADED, // the command applies `--set` itself, once it knows the game
    SETTINGS_OVERRIDDEN,
};

struct command {
    const char *name, *operands, *summary;
    int (*run)(const struct arguments *arguments, struct config *config);
    int least, most; // operands
    enum settings_use settings;
    bool for_guests;
};

static int command_engine(const struct arguments *arguments, struct config *config) {
    (void)arguments;
    (void)config;
    return engine_serve();
}

static const struct command menu = {"", "", "", command_menu, 0, 0, SETTINGS_OVERRIDDEN, true};

static const struct command commands[] = {
    {"play", "GAME|FILE", "play at once; --resume goes on with a saved game", command_play, 1, 1,
     SETTINGS_LOADED, true},
    {"demo", "[GAME|FILE]", "watch the AI; with no game, it tours them all", command_demo, 0, 1,
     SETTINGS_LOADED, true},
    {"solve", "GAME|FILE", "run the AI unseen: --runs N, --json, --trace", command_solve, 1, 1,
     SETTINGS_LOADED},
    {"check", "FILE...", "find mistakes in levels, settings and themes", command_check, 1, INT_MAX,
     SETTINGS_NONE},
    {"edit", "FILE", "the level editor; a new file needs --game GAME", command_edit, 1, 1,
     SETTINGS_OVERRIDDEN},
    {"replay", "FILE", "watch a record, or --verify it, or --export FILE", command_replay, 1, 1,
     SETTINGS_OVERRIDDEN},
    {"list", "[GAME|themes]", "name the games and levels, or the themes", command_list, 0, 1,
     SETTINGS_NONE},
    {"scores", "[GAME]", "print the high scores", command_scores, 0, 1, SETTINGS_OVERRIDDEN},
    {"config", "", "print the settings in force, or their --schema", command_config, 0, 0,
     SETTINGS_OVERRIDDEN},
    {"engine", "", "play gomoku on the Gomocup protocol", command_engine, 0, 0, SETTINGS_NONE},
};

int command_fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = text_vformat(format, arguments);
    va_end(arguments);
    fputs("ttyarcade: ", stderr);
    text_print_safely(message, stderr);
    fputc('\n', stderr);
    free(message);
    return status;
}

static void print_help(void) {
    fputs("Usage: ttyarcade [COMMAND] [OPTION...]     With no command, the menu opens.\nGAME is",
          stdout);
    for (int i = 0; games[i]; i++)
        printf("%s %s", games[i + 1] ? (i ? "," : "") : " or", games[i]->id);
    fputs(". See also: man ttyarcade\nCommands:\n", stdout);
    for (int i = 0; i < COUNT_OF(commands); i++)
        printf("  %s %-*s%s\n", commands[i].name, 20 - (int)strlen(commands[i].name),
               commands[i].operands, commands[i].summary);
    fputs("Options:\n"
          "  --level NAME         one of the game's levels, or daily\n"
          "  --seed N             the same seed gives the same game\n"
          "  --set KEY=VALUE      change any setting; may be repeated\n"
          "  --config FILE        read this settings file instead of your own\n"
          "  --theme NAME         choose the colours\n"
          "  --ascii              draw with plain ASCII only\n"
          "  --kiosk              safe for guests, as an SSH ForceCommand\n"
          "  --help               show this\n"
          "  --version            show the version\n",
          stdout);
}

static const struct command *find_command(const char *name) {
    if (!name)
        return &menu;
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

static int run_with_settings(const struct command *command, const struct arguments *arguments) {
    struct config config;
    struct fault fault;
    int status = EXIT_SUCCESS;
    if (!config_load(&config, arguments->config, &fault)) {
        fault_print(&fault, stderr);
        status = EXIT_FAILURE;
    } else if (command->settings == SETTINGS_OVERRIDDEN) {
        status = target_override(arguments, &config, NULL);
    }
    if (status == EXIT_SUCCESS) {
        if (arguments->kiosk)
            guest_arrive();
        status = command->run(arguments, &config);
        if (arguments->kiosk)
            guest_leave();
    }
    config_free(&config);
    return status;
}

static int dispatch(const struct arguments *arguments) {
    const char *name = arguments->command;
    if (arguments->help || (name && strcmp(name, "help") == 0)) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (arguments->version) {
        puts("ttyarcade " TTYARCADE_VERSION);
        return EXIT_SUCCESS;
    }
    const struct command *command = find_command(name);
    if (!command && games_find(name))
        return command_fail(EXIT_USAGE, "%s is a game; try: ttyarcade play %s", name, name);
    if (!command)
        return command_fail(EXIT_USAGE, "there is no command '%s'; see ttyarcade --help", name);
    if (arguments->operand_count < command->least || arguments->operand_count > command->most)
        return command_fail(EXIT_USAGE, "usage: ttyarcade %s %s", command->name, command->operands);
    if (arguments->kiosk && !command->for_guests)
        return command_fail(EXIT_USAGE, "--kiosk only goes with the menu, play and demo");
    return command->settings == SETTINGS_NONE ? command->run(arguments, NULL)
                                              : run_with_settings(command, arguments);
}

int commands_main(int argc, char **argv) {
    struct arguments arguments;
    int status = arguments_parse(&arguments, argc, argv);
    if (status == EXIT_SUCCESS)
        status = dispatch(&arguments);
    arguments_free(&arguments);
    if (fflush(stdout) != 0 || ferror(stdout))
        return command_fail(EXIT_FAILURE, "cannot write the output: %s", strerror(errno));
    return status;
}
