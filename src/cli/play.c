// The commands that open the screen on the menu, a game or the demo.
#include <limits.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/target.h"
#include "screens/menu.h"
#include "screens/play.h"
#include "screens/tour.h"
#include "store/saves.h"

int command_menu(const struct arguments *arguments, struct config *config) {
    return app_run(config, arguments->kiosk, menu_screen(arguments->seed, arguments->seed_given));
}

// Frees the target's level.
static int run(struct target *target, struct play_setup setup, const struct arguments *arguments,
               struct config *config) {
    setup.level = &target->level;
    setup.path = target->path;
    setup.campaign = target->campaign;
    setup.seed = target->seed;
    setup.seed_is_fixed = target->seed_is_fixed;
    struct problem problem;
    struct screen *screen = play_screen(&setup, &problem);
    level_free(&target->level);
    return screen ? app_run(config, arguments->kiosk, screen) : target_refuse(target, &problem);
}

// A level that was named narrows the choice to its own saves.
static const char *newest_save(const struct saves *saves, const struct target *target) {
    for (int i = 0; i < saves->count; i++)
        if (!target->level.name ||
            strcmp(saves->entries[i].title, level_title(&target->level)) == 0)
            return saves->entries[i].path;
    return NULL;
}

static int resume(struct target *target, const struct arguments *arguments, struct config *config) {
    struct saves saves = saves_list(target->level.game, target->level.name ? INT_MAX : 1);
    if (saves.notice)
        command_fail(EXIT_FAILURE, "%s", saves.notice);
    const char *path = newest_save(&saves, target);
    struct fault fault;
    struct screen *screen = path ? play_screen_resumed(path, &fault) : NULL;
    if (!path && saves.held)
        command_fail(EXIT_FAILURE, "the saved game of %s is open in another copy; quit that first",
                     target->level.game->id);
    else if (!path)
        command_fail(EXIT_FAILURE, "there is no saved game of %s to resume",
                     target->level.game->id);
    else if (!screen)
        fault_print(&fault, stderr);
    saves_free(&saves);
    level_free(&target->level);
    return screen ? app_run(config, arguments->kiosk, screen) : EXIT_FAILURE;
}

int command_play(const struct arguments *arguments, struct config *config) {
    struct target target;
    const int status = target_load(&target, arguments, config);
    if (status != EXIT_SUCCESS)
        return status;
    return arguments->resume ? resume(&target, arguments, config)
                             : run(&target, (struct play_setup){0}, arguments, config);
}

int command_demo(const struct arguments *arguments, struct config *config) {
    const bool tour = arguments->operand_count == 0;
    if (tour && arguments->level)
        return command_fail(EXIT_USAGE, "--level needs a game, as in: demo snake --level %s",
                            arguments->level);
    struct target target = {.seed = arguments->seed};
    const int status =
        tour ? target_override(arguments, config, NULL) : target_load(&target, arguments, config);
    if (status != EXIT_SUCCESS)
        return status;
    if (tour)
        target.level = tour_level(config, 0, target.seed);
    return run(&target, (struct play_setup){.demo = true, .tour = tour}, arguments, config);
}
