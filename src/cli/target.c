#include "cli/target.h"

#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "engine/preferences.h"
#include "games/games.h"
#include "store/catalogue.h"
#include "store/daily.h"
#include "store/files.h"
#include "store/level_file.h"
#include "store/wording.h"

int target_override(const struct arguments *arguments, struct config *config,
                    const struct game *game) {
    struct problem problem;
    for (int i = 0; i < arguments->assignment_count; i++)
        if (!config_override(config, game, arguments->assignments[i], &problem))
            return command_fail(EXIT_USAGE, "--set %s: %s", arguments->assignments[i],
                                problem.message);
    if (arguments->theme)
        settings_put(&config->program, PREFER_THEME,
                     (struct value){.text = text_copy(arguments->theme)});
    if (arguments->ascii)
        settings_put(&config->program, PREFER_ASCII, (struct value){.number = true});
    return EXIT_SUCCESS;
}

int target_refuse_game(const char *name) {
    struct phrase known = {0};
    for (int i = 0; games[i]; i++)
        phrase_add(&known, "%s%s", i ? ", " : "", games[i]->id);
    return command_fail(EXIT_USAGE, "there is no game called '%s'; the games are %s", name,
                        known.text);
}

int target_refuse(const struct target *target, const struct problem *problem) {
    if (!target->path || !problem->place.line)
        return command_fail(target->path ? EXIT_FAILURE : EXIT_USAGE, "%s", problem->message);
    struct fault fault = {.problem = *problem};
    text_fill(fault.file, sizeof fault.file, "%s", target->path);
    fault_print(&fault, stderr);
    return EXIT_FAILURE;
}

static int load_file(struct target *target, const struct arguments *arguments, const char *path) {
    if (files_missing(path) && !strpbrk(path, "./"))
        return target_refuse_game(path);
    if (arguments->level)
        return command_fail(EXIT_USAGE, "--level goes with a game, not with a file");
    if (arguments->kiosk)
        return command_fail(EXIT_USAGE, "--kiosk opens no files");
    struct fault fault;
    target->path = path;
    if (level_file_load(path, &target->level, &fault))
        return EXIT_SUCCESS;
    fault_print(&fault, stderr);
    return EXIT_FAILURE;
}

static int load_named(struct target *target, const struct arguments *arguments,
                      const struct game *game) {
    struct catalogue catalogue = catalogue_load(game, !arguments->kiosk);
    const struct catalogue_entry *entry = catalogue_find(&catalogue, arguments->level);
    int status = EXIT_SUCCESS;
    if (entry && entry->fault) {
        fault_print(entry->fault, stderr);
        status = EXIT_FAILURE;
    } else if (entry) {
        target->level = level_copy(&entry->level);
        target->campaign = !entry->path;
    } else if (strcasecmp(arguments->level, DAILY_ID) == 0 && arguments->seed_given) {
        status = command_fail(EXIT_USAGE,
                              "the daily level takes its seed from the date; leave out --seed");
    } else if (strcasecmp(arguments->level, DAILY_ID) == 0) {
        target->level = daily_level(game, &target->seed);
        target->seed_is_fixed = true;
    } else {
        status =
            command_fail(EXIT_USAGE, "%s has no level called '%s'; `ttyarcade list %s` names them",
                         game->id, arguments->level, game->id);
    }
    catalogue_free(&catalogue);
    return status;
}

int target_load(struct target *target, const struct arguments *arguments, struct config *config) {
    *target = (struct target){.seed = arguments->seed, .seed_is_fixed = arguments->seed_given};
    const struct game *game = games_find(arguments->operands[0]);
    int status = EXIT_SUCCESS;
    if (!game)
        status = load_file(target, arguments, arguments->operands[0]);
    else if (arguments->level)
        status = load_named(target, arguments, game);
    if (status == EXIT_SUCCESS)
        status = target_override(arguments, config, game ? game : target->level.game);

    struct problem problem;
    if (status == EXIT_SUCCESS && !target->level.game)
        target->level = config_free_play(config, game);
    else if (status == EXIT_SUCCESS && !config_apply(config, &target->level, &problem))
        status = command_fail(EXIT_USAGE, "%s", problem.message);
    if (status != EXIT_SUCCESS)
        level_free(&target->level);
    return status;
}
